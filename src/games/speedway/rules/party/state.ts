import type { Point } from '../../../../sim/vector.ts';
import { ACTION, type Traffic } from '../state.ts';
import { BALLOON, GRACE_TICKS, HEAT } from './tuning.ts';

/** An action's number in a command. From a balloon, `shove` drops tyres. */
export const PACK_ACTION = { left: ACTION.left, right: ACTION.right, shove: 2 } as const;

export interface Racer {
  readonly seat: number;
  /** Its place across the grid. */
  readonly slot: number;
  /** Once it is wrecked, `x` is its driver's balloon. */
  x: number;
  y: number;
  /** Units a tick to the right, besides its steering. */
  slide: number;
  lungeTicks: number;
  /** Until it can shove, or drop tyres, again. */
  rechargeTicks: number;
  dazedTicks: number;
  knockTicks: number;
  /** Who shoved it last, and when. */
  shoved: { readonly by: number; readonly at: number } | null;
  /** The ticks of its first crash in this heat, and of its second. */
  dentedAt: number | null;
  wreckedAt: number | null;
}

export interface Tyres {
  readonly seat: number;
  readonly x: number;
  y: number;
}

export interface Pack {
  tick: number;
  readonly seed: number;
  readonly people: readonly number[];
  readonly points: number[];
  readonly heatsWon: number[];
  /** How many crashes each seat has caused. */
  readonly crashesCaused: number[];
  /** From 1. */
  heat: number;
  phase: { readonly kind: 'grid' | 'racing' | 'flag' | 'over'; age: number };
  /** Beats of traffic a tick. */
  pace: number;
  distance: number;
  traffic: Traffic;
  racers: Racer[];
  tyres: Tyres[];
}

export type PackEvent =
  | ({ readonly kind: 'knock' | 'scatter' } & Readonly<Point>)
  | ({ readonly kind: 'lunge' | 'blow' | 'wall' | 'drop'; readonly seat: number } & Readonly<Point>)
  | ({
      readonly kind: 'dent' | 'wreck';
      readonly seat: number;
      /** Whose shove or tyres caused it. */
      readonly by: readonly number[];
    } & Readonly<Point>)
  | { readonly kind: 'points'; readonly seat: number; readonly points: number }
  | { readonly kind: 'grid' | 'flag' | 'over' };

export function running({ racers }: Pack): Racer[] {
  return racers.filter(({ wreckedAt }) => wreckedAt === null);
}

export function isRecovering({ dentedAt }: Racer, tick: number): boolean {
  return dentedAt !== null && tick - dentedAt < GRACE_TICKS;
}

export function isAloft({ wreckedAt }: Racer, tick: number): boolean {
  return wreckedAt !== null && tick - wreckedAt >= BALLOON.riseTicks;
}

export function gridTicksOf(heat: number): number {
  return heat === 1 ? HEAT.firstGridTicks : HEAT.gridTicks;
}
