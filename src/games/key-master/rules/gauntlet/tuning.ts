import { seconds } from '../../../../sim/time.ts';
import type { HunterTuning } from '../chase/tuning.ts';

export const LIVES = 3;

/** The largest maze that a phone shows whole with the mouse still easy to see. */
export const SIZE = 13;
/** The share of passages that the builder tries to wall up. */
export const WALLED = 0.55;
/** Steps from the start to the key and on to the door, by the shortest way. */
export const ROUTE = { least: 24, most: 30, leg: 10 };
/** The least steps from the start to a cat. */
export const HEAD_START = 10;

/** Cheese lies in short trails, each some steps from the others. */
export const CHEESE = { trails: 4, length: 3, apart: 4 };
/** A mousehole saves at least this many steps over the way round. */
export const HOLE_SAVES = 4;

/** The floor on which each thing is first met. */
export const FIRST_FLOOR = {
  cheese: 1,
  holes: 2,
  guard: 3,
  gates: 4,
  cunning: 5,
  secondGuard: 7,
  shortNaps: 9,
  thirdGuard: 11,
} as const;
export type Novelty = keyof typeof FIRST_FLOOR;

export function noveltyOn(level: number): Novelty | undefined {
  return (Object.keys(FIRST_FLOOR) as Novelty[]).find((name) => FIRST_FLOOR[name] === level);
}

export function furnishingOn(level: number): { holes: number; gates: number; guards: number } {
  const { holes, gates, guard, secondGuard, thirdGuard } = FIRST_FLOOR;
  return {
    holes: level >= holes ? 3 : 0,
    gates: level >= gates ? 3 : 0,
    guards: [guard, secondGuard, thirdGuard].filter((first) => level >= first).length,
  };
}

export function hunterOn(level: number): HunterTuning {
  const isCunning = level >= FIRST_FLOOR.cunning;
  return {
    pace: 0.55 + level * 0.055,
    huntTicks: seconds(4),
    napTicks: seconds(level >= FIRST_FLOOR.shortNaps ? 0.7 : 1.3),
    foresight: isCunning ? 30 : 10,
    followSteps: isCunning ? 8 : 20,
    readsPastKey: isCunning,
    expectsDetours: isCunning,
  };
}

export function guardPaceOn(level: number): number {
  return Math.min(0.8, 0.38 + level * 0.025);
}

/** A card that explains something new stays for longer. */
export function readyTicksOn(level: number, isRetry: boolean): number {
  return seconds(!isRetry && noveltyOn(level) ? 3 : 1.6);
}

/** Each try has one candle's time, so that hiding or circling cannot last. */
export const CANDLE_TICKS = seconds(35);
export const CANDLE_LOW_TICKS = seconds(8);

export const DASH = {
  pace: 2.6,
  ticks: seconds(0.27),
  /** From the start of one dash to the next. */
  coolTicks: seconds(3),
  /** A press this early, or just before a turn opens the way, still counts. */
  memoryTicks: seconds(0.15),
};

export const GATE = {
  shutTicks: seconds(3.5),
  /** A cat this many tiles from a gate, and running at it, gets it in the face. */
  slamReach: 3,
};

export const CHAIN = { ticks: seconds(2.2), longest: 50 };
/** Cheese within this many steps of a cat pays double. */
export const DARING_STEPS = 4;
/** All but the key are multiplied by the floor. `perFloor` is for the door, and for all the cheese. */
export const POINTS = { cheese: 10, key: 50, perFloor: 100 };
