import { itemAt } from '../../../../sim/list.ts';
import type { Chase, ChaseEvent } from '../chase/state.ts';

/** What starts afresh with each try. */
export interface Try extends Chase {
  /** Earlier tries at this level. With the seed and the level, it names the maze. */
  retries: number;
  /** Whether a close call is under way. */
  inPeril: boolean;
}

export interface Tally {
  deaths: number;
  closeCalls: number;
}

export interface ClassicState extends Try {
  readonly seed: number;
  /** From 1. */
  level: number;
  /** One for each level. */
  readonly tallies: Tally[];
  /** Ticks on the clock, which stops for the cards between levels. */
  time: number;
  /** Every tick of the run. */
  ticks: number;
}

export type ClassicEvent = ChaseEvent | { readonly kind: 'close-call' | 'won' };

export function totalOf({ tallies }: ClassicState, figure: keyof Tally): number {
  return tallies.reduce((sum, tally) => sum + tally[figure], 0);
}

export function tallyOf({ tallies, level }: ClassicState): Tally {
  return itemAt(tallies, level - 1);
}
