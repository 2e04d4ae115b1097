// The numbers that the solo modes share. Each mode has a tuning.ts of its own for the rest.
import { seconds, TICKS_PER_SECOND } from '../../../../sim/time.ts';

export interface HunterTuning {
  /** The hunter's speed, as a share of the player's. */
  readonly pace: number;
  /** From one nap's end to the next one's start. */
  readonly huntTicks: number;
  readonly napTicks: number;
  /** How many steps of the player's way the hunter reads, looking for a place to cut in. */
  readonly foresight: number;
  /** The steps for which it only follows, after each try at cutting in. */
  readonly followSteps: number;
  /** Whether it reads on past the key, to lie in the way to the door. */
  readonly readsPastKey: boolean;
  /** Whether it expects the player to go around it rather than through it. */
  readonly expectsDetours: boolean;
}

/** Tiles a second. */
export const PLAYER_SPEED = 5;

/** Tiles a tick, at a share of the player's speed. */
export function strideAt(pace: number): number {
  return (PLAYER_SPEED * pace) / TICKS_PER_SECOND;
}

/** Tiles within which things are picked up and the door is tried. */
export const REACH = 0.6;

/** The end of each hunt, during which the hunter yawns to announce its nap. */
export const YAWN_TICKS = seconds(0.7);
/** Steps within which the hunter drops its schemes and runs straight at the player. */
export const POUNCE_STEPS = 3;

export const GUARD = {
  /** How far it sees along a corridor, in tiles. */
  sight: 7,
  /** The warning before a charge: time for a novice to notice and reach a turning. */
  crouchTicks: seconds(0.7),
  chargePace: 1.9,
  dazedTicks: seconds(1.5),
};

export const CAUGHT_TICKS = seconds(1.5);
export const ESCAPED_TICKS = seconds(1.3);
