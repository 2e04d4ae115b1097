import type { Viewport } from '../../../framework/viewport.ts';
import { lerp } from '../../../sim/math.ts';
import { ROAD } from '../rules/tuning.ts';

/** The least that any window shows, in road units: the walls, and the player's fuel bar. */
const HALF_WIDTH = 230;
const BEHIND = 78;
/** The share of the window's height that is above a centred car. */
const CENTRED = 0.45;

/** The world's origin is on the centre line, level with the player, and its y runs down. */
export interface Camera {
  /** Interface units to a road unit. */
  readonly scale: number;
  /** The origin, in interface units. */
  readonly x: number;
  readonly y: number;
  /** What is in view, in road units. */
  readonly halfWidth: number;
  readonly behind: number;
}

/**
 * In play the top of the window is always `ROAD.ahead` away, and spare height goes below, under the
 * thumb. As `centring` goes to 1 the car rises to the middle, where it is better watched.
 */
export function frame({ width, height }: Viewport, centring = 0): Camera {
  const scale = Math.min(width / (2 * HALF_WIDTH), height / (ROAD.ahead + BEHIND));
  const y = lerp(ROAD.ahead * scale, Math.min(ROAD.ahead * scale, height * CENTRED), centring);
  return { scale, x: width / 2, y, halfWidth: width / 2 / scale, behind: (height - y) / scale };
}

/**
 * Calls `draw` for each stretch of road in view, with the stretch's number and the y of its near
 * end. `overhang` is how far what it draws may reach beyond its ends.
 */
export function eachStretch(
  camera: Camera,
  distance: number,
  { length, overhang }: { readonly length: number; readonly overhang: number },
  draw: (index: number, y: number) => void,
): void {
  const first = Math.floor((distance - camera.behind - overhang) / length);
  const last = Math.floor((distance + ROAD.ahead + overhang) / length);
  for (let index = last; index >= first; index--) draw(index, distance - index * length);
}
