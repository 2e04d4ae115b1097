// The follow camera fills the screen, so read-outs and thumb controls lie over the track. Each one
// fades while something that the player must see is beneath it.
import type { Rect } from '../../../framework/rect.ts';
import { itemAt } from '../../../sim/list.ts';
import { clamp, lerp, progress } from '../../../sim/math.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import { toScreen, type Camera } from '../../kit/camera.ts';
import type { Paint } from '../../view.ts';
import { courseOf } from '../rules/courses.ts';
import { wayAhead } from '../rules/progress.ts';
import type { State } from '../rules/state.ts';

/** About a second of road at top speed. */
const AHEAD = [70, 140, 210, 280];
/** The fade is complete at a kart's own reach from its middle, and begins well before. */
const FADE = { from: 90, to: 36, faintest: 0.25 };

/** Where on the screen the karts are, and the road ahead of the followed one. */
export function sightsOf(camera: Camera, state: State, followed: number): Point[] {
  const kart = itemAt(state.karts, followed);
  const isDriving = state.phase.name === 'racing' && kart.finishedAt === null;
  const road = isDriving ? AHEAD.map((ahead) => wayAhead(courseOf(state), kart, ahead)) : [];
  return [...state.karts, ...road].map((point) => toScreen(camera, point));
}

function gapTo({ x, y, w, h }: Rect, point: Point): number {
  return distance(point, { x: clamp(point.x, x, x + w), y: clamp(point.y, y, y + h) });
}

/** Runs `draw`, which covers `rect`, as faintly as the sights near it call for. */
export function drawYielding(
  paint: Paint,
  sights: readonly Point[],
  rect: Rect,
  draw: () => void,
): void {
  const gap = Math.min(...sights.map((sight) => gapTo(rect, sight)));
  paint.at(0, 0, { alpha: lerp(FADE.faintest, 1, progress(gap, FADE.to, FADE.from)) }, draw);
}
