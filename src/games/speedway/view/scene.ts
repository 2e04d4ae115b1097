import type { Translate } from '../../../framework/language.ts';
import type { Paint } from '../../view.ts';
import type { RoadCamera } from './camera.ts';
import type { Motion } from './motion.ts';

/** One frame's worth of what everything on the road needs. */
export interface RoadScene {
  readonly paint: Paint;
  readonly t: Translate;
  readonly camera: RoadCamera;
  readonly motion: Pick<Motion, 'beatAt' | 'wrecks' | 'effort'>;
  readonly alpha: number;
  /** Ticks of animation. */
  readonly clock: number;
  /** How brightly lamps show, from 0 to 1. */
  readonly lamps: number;
  readonly calm: boolean;
}

/** The same, for the modes that follow one car. */
export interface Scene extends RoadScene {
  readonly motion: Motion;
}
