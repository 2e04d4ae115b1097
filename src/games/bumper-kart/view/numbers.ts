// People's numbers in a shared race. They lie over the karts, and so step aside from them.
import { itemAt } from '../../../sim/list.ts';
import { clamp } from '../../../sim/math.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import { toScreen } from '../../kit/camera.ts';
import { drawSeatBadge } from '../../kit/seats.ts';
import { stamp } from '../../kit/stamp.ts';
import type { State } from '../rules/state.ts';
import type { Scene } from './scene.ts';
import { RING_RADIUS } from './sizes.ts';
import { stepFrom } from './tags.ts';

const RADIUS = 14;
const PASSES = 8;

function keepFrom(spot: Point, obstacle: Point, gap: number): Point {
  if (distance(spot, obstacle) >= gap) return spot;
  return stepFrom(obstacle, Math.atan2(spot.y - obstacle.y, spot.x - obstacle.x), gap);
}

/** Nudges each spot until it is `reach` from the karts and clear of the other numbers. */
export function spreadNumbers(
  wanted: readonly Point[],
  karts: readonly Point[],
  reach: number,
): Point[] {
  const spots = [...wanted];
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [index, start] of spots.entries()) {
      const offKarts = karts.reduce((spot, kart) => keepFrom(spot, kart, reach), start);
      spots[index] = spots
        .toSpliced(index, 1)
        .reduce((spot, other) => keepFrom(spot, other, 2 * RADIUS), offKarts);
    }
  }
  return spots;
}

/** Each trails behind its kart, where it cannot hide the way ahead. */
export function drawNumbers(scene: Scene, { karts, players, phase }: State, alpha: number): void {
  if (scene.followed !== undefined || phase.name === 'countdown') return;
  const { paint, viewport } = scene.stage;
  const camera = scene.camera(alpha);
  const reach = RING_RADIUS * scene.sizes.person * camera.scale + RADIUS / 2;
  const centres = karts.map(({ seat }) => toScreen(camera, scene.puppet(seat).at(1 - alpha)));
  const behind = players.map((seat) =>
    stepFrom(itemAt(centres, seat), scene.puppet(seat).headingAt(1 - alpha) + camera.turn, -reach),
  );
  for (const [index, spot] of spreadNumbers(behind, centres, reach).entries()) {
    const seat = itemAt(players, index);
    const at = {
      x: clamp(spot.x, RADIUS, viewport.width - RADIUS),
      y: clamp(spot.y, RADIUS, viewport.height - RADIUS),
    };
    stamp(paint, `bumper-kart/number/${seat}`, at, 32, (still) => {
      still.oval(0, 0, RADIUS, RADIUS, '#ffffff', 2);
      drawSeatBadge(still, seat, { x: 0, y: 0 });
    });
  }
}
