import type { Viewport } from '../../../framework/viewport.ts';
import { lerp } from '../../../sim/math.ts';
import type { Camera } from '../../kit/camera.ts';
import { ROAD } from '../rules/tuning.ts';
import type { Layout } from './layout.ts';

/** The share of the window's height that is above a centred car. */
const CENTRED = 0.45;

/** The world's origin is on the centre line, level with the player, and its y runs down. */
export interface RoadCamera extends Camera {
  readonly scale: number;
  /** What is in view, in road units. */
  readonly halfWidth: number;
  readonly behind: number;
}

/** As `centring` goes to 1 the car rises to the middle, where it is better watched. */
export function aimCamera(
  viewport: Viewport,
  layout: Pick<Layout, 'scale' | 'origin'>,
  centring = 0,
): RoadCamera {
  const { width, height } = viewport;
  const { scale, origin } = layout;
  const y = lerp(origin.y, Math.min(origin.y, height * CENTRED), centring);
  const halfWidth = Math.max(origin.x, width - origin.x) / scale;
  return { centre: { x: origin.x, y }, scale, halfWidth, behind: (height - y) / scale };
}

/**
 * Calls `draw` for each stretch of road in view, with the stretch's number and the y of its near
 * end. `overhang` is how far what it draws may reach beyond its ends.
 */
export function eachStretch(
  camera: RoadCamera,
  distance: number,
  { length, overhang }: { readonly length: number; readonly overhang: number },
  draw: (index: number, y: number) => void,
): void {
  const first = Math.floor((distance - camera.behind - overhang) / length);
  const last = Math.floor((distance + ROAD.ahead + overhang) / length);
  for (let index = last; index >= first; index--) draw(index, distance - index * length);
}
