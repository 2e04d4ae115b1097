import { TICKS_PER_SECOND } from '../../../../sim/time.ts';
import type { Outcome } from '../../../game.ts';
import { isThrough } from '../chase/state.ts';
import { totalOf, type ClassicState } from './state.ts';
import { DAILY_POINTS, DAILY_TICKS } from './tuning.ts';

interface Figures extends Outcome {
  readonly deaths: number;
  readonly closeCalls: number;
  /** Whether level 1, 2 and so on was cleared without being caught. */
  readonly [firstTry: `firstTry${number}`]: boolean;
  /** The close calls on level 1, 2 and so on. */
  readonly [closeCalls: `closeCalls${number}`]: number;
}

/** Tries are unlimited, so the only ending is a win. */
export function outcomeOf(state: ClassicState): Figures | undefined {
  if (state.phase.kind !== 'won') return undefined;
  const byLevel = state.tallies.flatMap(({ deaths, closeCalls }, index) => [
    [`firstTry${index + 1}`, deaths === 0] as const,
    [`closeCalls${index + 1}`, closeCalls] as const,
  ]);
  return {
    won: true,
    score: state.time,
    deaths: totalOf(state, 'deaths'),
    closeCalls: totalOf(state, 'closeCalls'),
    ...Object.fromEntries<boolean | number>(byLevel),
  };
}

/** Points for how far the hero has got, and after the last door for the time to spare. */
export function dailyPoints(state: ClassicState): number {
  const { phase, level, hasKey, ticks } = state;
  const { key, door, secondToSpare } = DAILY_POINTS;
  const ticksToSpare = phase.kind === 'won' ? Math.max(0, DAILY_TICKS - ticks) : 0;
  return (
    (level - 1) * (key + door) +
    (hasKey ? key : 0) +
    (isThrough(state) ? door : 0) +
    Math.round((ticksToSpare * secondToSpare) / TICKS_PER_SECOND)
  );
}
