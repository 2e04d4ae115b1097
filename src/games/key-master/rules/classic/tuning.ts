import { itemAt } from '../../../../sim/list.ts';
import { seconds } from '../../../../sim/time.ts';
import type { HunterTuning } from '../chase/tuning.ts';

export interface LevelTuning extends HunterTuning {
  /** The maze's side in tiles, border included. */
  readonly size: number;
  /** The share of passages that the builder tries to wall up. More leaves fewer ways round. */
  readonly walled: number;
  /** Steps from the start to the key and on to the door, by the shortest way. */
  readonly route: number;
}

export const NAP_TICKS = seconds(0.7);

export const LEVELS: readonly LevelTuning[] = [
  {
    size: 30,
    walled: 0.65,
    route: 60,
    pace: 0.7,
    huntTicks: seconds(3),
    napTicks: NAP_TICKS,
    foresight: 10,
    followSteps: 24,
    readsPastKey: false,
    expectsDetours: false,
  },
  {
    size: 25,
    walled: 0.75,
    route: 54,
    pace: 0.75,
    huntTicks: seconds(3.8),
    napTicks: NAP_TICKS,
    foresight: 20,
    followSteps: 20,
    readsPastKey: false,
    expectsDetours: false,
  },
  {
    size: 20,
    walled: 0.7,
    route: 46,
    pace: 0.78,
    huntTicks: seconds(3.8),
    napTicks: NAP_TICKS,
    foresight: 28,
    followSteps: 20,
    readsPastKey: true,
    expectsDetours: false,
  },
  {
    size: 15,
    walled: 0.7,
    route: 38,
    pace: 0.88,
    huntTicks: seconds(4.3),
    napTicks: NAP_TICKS,
    foresight: 40,
    followSteps: 10,
    readsPastKey: true,
    expectsDetours: true,
  },
  {
    size: 10,
    walled: 0.5,
    route: 24,
    pace: 0.95,
    huntTicks: seconds(5.3),
    napTicks: NAP_TICKS,
    foresight: 40,
    followSteps: 2,
    readsPastKey: true,
    expectsDetours: true,
  },
];

/** Levels count from 1. */
export function tuningOf(level: number): LevelTuning {
  return itemAt(LEVELS, level - 1);
}

/** The least distance by path from the start to anything, as a share of the maze's side. */
export const SPACING = 0.7;
/** How far a route may be from its level's length, as a share of that length. */
export const ROUTE_TOLERANCE = 0.07;

/** Coming this near by path, and then getting that far away, is a close call. */
export const CLOSE_STEPS = 3;
export const CLEAR_STEPS = 5;

export const READY_TICKS = seconds(2);

export const DAILY_TICKS = seconds(75);
export const DAILY_POINTS = { key: 400, door: 600, secondToSpare: 100 };
