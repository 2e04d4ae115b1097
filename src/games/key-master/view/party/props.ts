// The key, the door and the way between them, in world units.
import { arc, easeOut, easeOutBack } from '../../../../framework/ease.ts';
import { COLOR } from '../../../../framework/theme.ts';
import { lerp } from '../../../../sim/math.ts';
import type { Point } from '../../../../sim/vector.ts';
import { STEP, type Heading } from '../../../maze/rules/grid.ts';
import { findPath } from '../../../maze/rules/paths.ts';
import { TILE, toWorld } from '../../../maze/view/camera.ts';
import type { Paint } from '../../../view.ts';
import { carrierOf, type OneKeyState } from '../../rules/party/state.ts';

const SWAP_TICKS = 30;

/** The door, and the last one while it fades. */
export class Doors {
  private last: { readonly tile: Point; readonly isOpen: boolean } | undefined;
  private age = SWAP_TICKS;

  leave(tile: Point, isOpen: boolean): void {
    [this.last, this.age] = [{ tile, isOpen }, 0];
  }

  tick(): void {
    this.age++;
  }

  draw(paint: Paint, { door }: OneKeyState, clock: number): void {
    const { last, age } = this;
    if (last && age < SWAP_TICKS) {
      const gone = age / SWAP_TICKS;
      drawDoor(
        paint,
        last.tile,
        last.isOpen ? 1 - gone ** 4 : 1 - easeOut(gone * 3),
        last.isOpen,
        0,
      );
    }
    drawDoor(paint, door, easeOutBack(age / 16), false, clock);
  }
}

/** It is no taller than its wall and its step, so that it shows whole in the top row too. */
function drawDoor(paint: Paint, tile: Point, scale: number, isOpen: boolean, clock: number): void {
  const { x, y } = toWorld(tile);
  paint.at(x, y - 8, { scale: scale * (1 + Math.sin(clock * 0.12) * 0.03) }, () => {
    paint.sprite('key-master/glow', 0, -10, { scale: 1.5 });
    paint.panel({ x: -22, y: -6, w: 44, h: 32 }, COLOR.gold, 8, 3);
    paint.panel({ x: -29, y: -58, w: 58, h: 62 }, COLOR.cream, 22, 3);
    paint.icon('key-master/door', 0, -27, 64, { frame: isOpen ? 1 : 0 });
    if (!isOpen)
      paint.icon('key-master/padlock', 0, -18, 26, { rotation: Math.sin(clock * 0.2) * 0.2 });
  });
}

/** Dots along the carrier's shortest way, which shows them the door and the others where to wait. */
export function drawWay(paint: Paint, state: OneKeyState, clock: number): void {
  const carrier = carrierOf(state);
  const way = (carrier && findPath(state.maze, carrier, state.door)) ?? [];
  for (const [index, tile] of way.slice(0, -1).entries()) {
    const { x, y } = toWorld(tile);
    const radius = 5 + 2 * Math.sin(clock * 0.2 + way.length - index);
    paint.oval(x, y + 4, radius, radius, `${COLOR.gold}c0`);
  }
}

/** On the floor or in the air. A ring shows where it will land. */
export function drawLooseKey(
  paint: Paint,
  { key }: OneKeyState,
  alpha: number,
  clock: number,
): void {
  const { flight } = key;
  const [from, to] = [toWorld(flight?.from ?? key), toWorld(key)];
  const flown = flight ? 1 - (flight.ticksLeft - alpha) / flight.ticks : 1;
  const radius = lerp(46, 25, flown) + Math.sin(clock * 0.15) * 2;
  paint.oval(to.x, to.y + 8, radius, radius * 0.8, '#fff4dc44');
  paint.strokePath(COLOR.gold, 4);
  const x = lerp(from.x, to.x, flown);
  const y = Math.max(TILE / 2, lerp(from.y, to.y, flown) - arc(flown) * 2 * TILE) + 4;
  paint.sprite('key-master/glow', x, y);
  const rotation = flown * 4 * Math.PI + Math.sin(clock * 0.06) * 0.18;
  paint.sprite('key-master/key', x, y, { scale: 1.1 + arc(flown) * 0.4, rotation });
}

/** Trailed behind the carrier at `at`, so that it hides neither their face nor their way. */
export function drawHeldKey(paint: Paint, heading: Heading, at: Point, clock: number): void {
  const side = STEP[heading].x || -1;
  const rotation = Math.sin(clock * 0.25) * 0.15;
  paint.sprite('key-master/key', at.x - side * 30, at.y, { scale: 0.9, scaleX: side, rotation });
}
