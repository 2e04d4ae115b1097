import type { Medals, Ranking } from '../../games/game.ts';
import type { Run } from '../../games/run.ts';
import { medalsOf, modeOf } from '../../games/setup.ts';
import { msg } from '../../sim/message.ts';
import type { RecordedRun } from './recorded-run.ts';
import type { ScoredTape, Terms } from './tape.ts';

const DAILY_RANKING: Ranking = { better: 'higher', unit: 'points', winsOnly: false };

/** What a score is measured by. */
export interface Scale extends Ranking {
  readonly medals: Medals;
}

export function scaleOf({ game, setup, date }: Terms): Scale {
  if (date !== undefined) return { ...DAILY_RANKING, medals: game.daily.medals };
  const mode = modeOf(game, setup.mode);
  return { ...mode.ranking, medals: medalsOf(mode, setup.track) };
}

/** Where points only grow, a score counts even before its run is over. */
export function countsSoFar({ better, winsOnly }: Ranking): boolean {
  return better === 'higher' && !winsOnly;
}

/** Why a run's score stands on no board, if it does not. Every daily round counts. */
export function whyUnranked({ game, setup, state, outcome, limitTicks }: Run): string | undefined {
  const { ranking } = modeOf(game, setup.mode);
  if (limitTicks !== undefined) return undefined;
  if (!outcome && !countsSoFar(ranking)) return msg('The run was not finished');
  const isLost = ranking.winsOnly && !outcome?.won;
  return (
    outcome?.unranked ??
    game.whyUnranked?.(state) ??
    (isLost ? msg('Only a win sets a record') : undefined)
  );
}

export function scored({ tape, run }: RecordedRun): ScoredTape {
  return { tape, score: run.score, ranked: whyUnranked(run) === undefined };
}

/** Positive where `score` beats `other`. */
export function lead(better: Ranking['better'], score: number, other: number): number {
  return better === 'higher' ? score - other : other - score;
}

export type Showing = Pick<ScoredTape, 'score' | 'ranked'>;

/** Any ranked run beats one that is not. */
export function beats({ better }: Ranking, one: Showing, other: Showing): boolean {
  return one.ranked && (!other.ranked || lead(better, one.score, other.score) > 0);
}

/** Whether a daily round's limit ended it, rather than its rules. */
export function ranOutOfTime({ game, state, outcome }: Run): boolean {
  return !!outcome && !game.rules.outcome(state);
}
