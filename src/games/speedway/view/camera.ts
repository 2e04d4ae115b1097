import type { Viewport } from '../../../framework/viewport.ts';
import { ROAD } from '../rules/tuning.ts';

/** The least that any window shows, in road units: the walls, and the player's fuel bar. */
const HALF_WIDTH = 230;
const BEHIND = 78;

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

/** The top of the window is always `ROAD.ahead` away. Spare height goes below, under the thumb. */
export function frame({ width, height }: Viewport): Camera {
  const scale = Math.min(width / (2 * HALF_WIDTH), height / (ROAD.ahead + BEHIND));
  return {
    scale,
    x: width / 2,
    y: ROAD.ahead * scale,
    halfWidth: width / 2 / scale,
    behind: height / scale - ROAD.ahead,
  };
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
