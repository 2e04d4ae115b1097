// Every number that sets the balance. Distances are the lawn's units, and speeds are a tick's worth.
import { seconds } from '../../../../../src/sim/time.ts';

/** The lawn is square, so that it suits a phone held either way. */
export const LAWN = 480;
export const ROUND_TICKS = seconds(60);

export const HERO = { speed: 3.4, reach: 38, hearts: 3, safeTicks: seconds(1.5) };
/** `grace` keeps the hero safe for a few ticks after the roll has stopped. */
export const ROLL = { speed: 9, ticks: 20, reach: 46, grace: 10, points: 20 };
export const APPLE_POINTS = 10;
export const SLIME = {
  /** They speed up from the first figure to the second over a round. */
  speeds: [1.2, 2.3],
  /** How sharply they turn toward a hero. */
  pull: 0.035,
  /** Less than it looks, so that a near miss is a miss. */
  reach: 27,
  growTicks: seconds(1),
  everyTicks: seconds(3),
} as const;
