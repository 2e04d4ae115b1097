import { itemAt } from '../../../sim/list.ts';
import { seconds } from '../../../sim/time.ts';

export interface LevelTuning {
  /** The maze's side in tiles, border included. */
  readonly size: number;
  /** Steps from the start to the key and on to the door, by the shortest way. */
  readonly route: number;
  /** The hunter's speed, as a share of the player's. */
  readonly pace: number;
  /** How many steps of the player's way the hunter reads, looking for a place to cut in. */
  readonly foresight: number;
  /** The steps for which it only follows, after each try at cutting in. */
  readonly followSteps: number;
  /** Whether it reads on past the key, to lie in the way to the door. */
  readonly readsPastKey: boolean;
  /** Whether it expects the player to go around it rather than through it. */
  readonly expectsDetours: boolean;
}

export const LEVELS: readonly LevelTuning[] = [
  {
    size: 30,
    route: 72,
    pace: 0.8,
    foresight: 12,
    followSteps: 40,
    readsPastKey: false,
    expectsDetours: false,
  },
  {
    size: 25,
    route: 62,
    pace: 0.83,
    foresight: 20,
    followSteps: 32,
    readsPastKey: false,
    expectsDetours: false,
  },
  {
    size: 20,
    route: 52,
    pace: 0.86,
    foresight: 30,
    followSteps: 26,
    readsPastKey: true,
    expectsDetours: false,
  },
  {
    size: 15,
    route: 40,
    pace: 0.89,
    foresight: 40,
    followSteps: 20,
    readsPastKey: true,
    expectsDetours: true,
  },
  {
    size: 10,
    route: 24,
    pace: 0.92,
    foresight: 40,
    followSteps: 14,
    readsPastKey: true,
    expectsDetours: true,
  },
];

/** Levels count from 1. */
export function tuningOf(level: number): LevelTuning {
  return itemAt(LEVELS, level - 1);
}

/** Tiles a second. */
export const PLAYER_SPEED = 5;

/** The least distance by path from the start to anything, as a share of the maze's side. */
export const SPACING = 0.7;
/** How far a route may be from its level's length, as a share of that length. */
export const ROUTE_TOLERANCE = 0.07;
/** Tiles within which the key is taken and the door is tried. */
export const REACH = 0.6;

export const HUNT_TICKS = seconds(4.3);
/** The end of each hunt, during which the hunter yawns to announce its nap. */
export const YAWN_TICKS = seconds(0.7);
export const NAP_TICKS = seconds(0.7);
/** Steps within which the hunter drops its schemes and runs straight at the player. */
export const POUNCE_STEPS = 3;

/** Coming this near by path, and then getting that far away, is a close call. */
export const CLOSE_STEPS = 3;
export const CLEAR_STEPS = 5;

export const READY_TICKS = seconds(1.6);
export const CAUGHT_TICKS = seconds(1.5);
export const ESCAPED_TICKS = seconds(1.3);

export const DAILY_TICKS = seconds(75);
export const DAILY_POINTS = { key: 400, door: 600, secondToSpare: 100 };
