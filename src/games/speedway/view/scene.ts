import type { Translate } from '../../../framework/language.ts';
import type { Paint } from '../../view.ts';
import type { RoadCamera } from './camera.ts';
import type { Motion } from './motion.ts';

/** One frame's worth of what everything on the road needs. */
export interface Scene {
  readonly paint: Paint;
  readonly t: Translate;
  readonly camera: RoadCamera;
  readonly motion: Motion;
  readonly alpha: number;
  /** Ticks of animation. */
  readonly clock: number;
  /** How brightly lamps show, from 0 to 1. */
  readonly lamps: number;
  readonly calm: boolean;
}
