import { seconds } from '../../../../sim/time.ts';
import { READY_TICKS } from '../../../maze/rules/round.ts';

export const BELL_TICK = READY_TICKS + seconds(65);
/** A tie for first is played on until it is broken, or at most until now. */
export const LAST_TICK = BELL_TICK + seconds(20);
/** Passages walled up in each quarter of the maze. */
export const WALLS = 3;

/** Tiles a second. A new carrier bolts, and is then weighed down. */
export const SPEED = { free: 5, bolting: 6, carrying: 3.9 } as const;
/** Tiles within which the key is taken and the door is opened. */
export const REACH = 0.6;

export const KEY = {
  /** While its new carrier bolts, it cannot be stolen. */
  boltTicks: seconds(0.7),
  robbedTicks: seconds(0.9),
  /** After a door it lands this many steps from whoever has fewest, as far as may be from the leader. */
  dealtSteps: [4, 6],
  dealtTicks: seconds(1.3),
  /** The cat bats it this many steps, away from the door. */
  battedSteps: [5, 7],
  battedTicks: seconds(0.7),
} as const;

export const DOOR = {
  /** Steps from the key at which it appears. */
  steps: [11, 15],
  /** It moves if the key changes hands nearer than this, so that waiting beside it does not pay. */
  nearest: 5,
} as const;

export const CAT = {
  /** Tiles a second: on its way home, and on the hunt. */
  homeward: 3,
  speed: 3.8,
  /** Added for each door by which the carrier leads the next best mouse. */
  spite: 0.6,
  topSpeed: 5.6,
  wakeTicks: seconds(0.6),
  gloatTicks: seconds(1.2),
  /** For the carrier that it catches, and for any other mouse in its way. */
  caughtTicks: seconds(1.8),
  bowledTicks: seconds(0.6),
} as const;
