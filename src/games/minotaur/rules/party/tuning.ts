import { seconds } from '../../../../sim/time.ts';
import { READY_TICKS } from '../../../maze/rules/round.ts';

export const BELL_TICK = READY_TICKS + seconds(65);
/** The end of the sitting, when a tray is worth `factor` times as much. */
export const LAST_ORDERS = { ticks: seconds(15), factor: 2 } as const;
/** The least wait from the bell to the winner. */
export const HUSH_TICKS = seconds(1);
/** Passages walled up in each quarter of the maze. */
export const WALLS = 4;

export const KITCHEN = {
  everyTicks: seconds(1.05),
  /** In each quarter. */
  atStart: 2,
  mostWaiting: 7,
  /** Tiles in a straight line from the altar, and from anyone or anything else. */
  fromAltar: 3,
  clearance: 1.5,
} as const;

/** How many dishes the altar holds. One more pushes the oldest off. */
export const ALTAR_PLACES = 6;

export const SPILL = {
  /** Steps from where it was dropped to where a dish lands. */
  steps: [2, 4],
  flightTicks: seconds(0.55),
  dazeTicks: seconds(0.9),
  /** After a pick-up a tray cannot be bumped, so that winning a race to a dish is no mistake. */
  steadyTicks: seconds(0.5),
} as const;

export const CATCH = {
  outTicks: seconds(2.2),
  /** Back in his corner, a waiter can be neither seen nor caught for this long. */
  safeTicks: seconds(2),
  /** Whoever he was chasing this lately has lured him onto his catch. */
  lureTicks: seconds(2),
} as const;

export const GUEST = {
  /** Tiles a second. An empty tray outruns his charge, and a loaded one does not. */
  speed: { wandering: 3.3, alarmed: 4, chasing: 4.7, fetching: 5.2 },
  /** After a meal he hunts this long, whatever is on the altar. */
  huntTicks: seconds(4.5),
  wakeTicks: seconds(2),
  roarTicks: seconds(0.4),
  biteTicks: seconds(0.3),
  /** After a meal, and after a catch. */
  restTicks: seconds(0.7),
  gloatTicks: seconds(0.9),
} as const;
