// The pack's numbers. Lengths are in road units, with y ahead of the middle of the pack.
import { seconds } from '../../../../sim/time.ts';

/** What every window shows of the road. */
export const VIEW = { ahead: 520, behind: 140 } as const;

export const HEAT = {
  /** A tie for the lead adds one more. */
  count: 5,
  firstGridTicks: seconds(3.4),
  gridTicks: seconds(1.6),
  /** Cars still running by then share the heat. */
  limitTicks: seconds(24),
  flagTicks: seconds(1.9),
  gridX: [-120, -40, 40, 120],
  /** New cars drive up to the grid from this far back. */
  entryY: -240,
  /** Where on the endless road's clock the first heat's traffic begins, and each later heat's. */
  firstBeat: seconds(3),
  laterBeats: seconds(4),
  /** Beats of traffic a tick, at the start and at the limit. */
  pace: [0.75, 1.6],
  /** Units of road a beat. */
  speed: 13,
} as const;

/** For each rival outlasted, and each crash caused. The last heat, and a tie-break, pay double. */
export const POINTS = { outlast: 1, crash: 1, crashLeader: 2, lastHeat: 2 } as const;

/** A heat's first crash only dents a car, and nothing can hit it for this long after. */
export const GRACE_TICKS = seconds(1.4);

export const JOSTLE = {
  /** Cars touch within this oval, so two that lean on each other slip past nose to tail. */
  across: 47,
  along: 80,
  /** How far a car can be squeezed out of the row, and the units a tick at which it returns. */
  reach: 72,
  returnSpeed: 1.1,
  /** Each drifts this far to and fro, so that no two stay dead level. */
  surge: 14,
  surgeTicks: seconds(3),
  /** Units a tick of closing that make a knock, and of the slide that it gives. */
  knockAbove: 3,
  knock: 2.6,
  knockEveryTicks: 18,
  /** The share of a slide that is kept each tick, and off the wall. */
  slideKept: 0.87,
  wallKept: 0.5,
} as const;

export const SHOVE = {
  /** Units a tick of slide, for the car that shoves and the car that is struck. */
  lunge: 11,
  blow: 12,
  lungeTicks: 9,
  rechargeTicks: seconds(1.8),
  /** A struck car cannot steer or shove for this long. */
  dazedTicks: 10,
  /** A car that slides faster than this passes the blow on. */
  passesOnAbove: 6,
  /** A crash this soon after a blow is to the shover's credit. */
  blameTicks: seconds(0.9),
} as const;

export const BALLOON = {
  /** From a wreck until its driver can drop tyres. */
  riseTicks: seconds(0.9),
  y: 440,
  steeringSpeed: 5.5,
  reloadTicks: seconds(1.9),
} as const;

/** `across` and `along` are the distances between centres at which they strike a car. */
export const TYRES = { closing: 6, across: 34, along: 46 } as const;
