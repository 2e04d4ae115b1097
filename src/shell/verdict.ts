// What the result screen says about a score.
import type { Outcome } from '../games/game.ts';
import { formatScore } from '../games/kit/format.ts';
import type { Attempt } from './attempt.ts';
import { isRanked, lead, medalFor, type Medal } from './save/records.ts';
import type { Challenge } from './sharing/challenge-code.ts';
import { speedMark, targetInWords } from './sharing/lines.ts';
import { nextMedalInWords } from './ui/score-card.ts';

export interface Verdict {
  readonly score: string;
  readonly medal: Medal | undefined;
  readonly isNewBest: boolean;
  /** The record, or why there is none. */
  readonly record: string;
  /** The way to the next medal. */
  readonly goal: string;
  /** Who won a challenge. */
  readonly duel: string | undefined;
}

export function verdictOn(attempt: Attempt, outcome: Outcome): Verdict {
  const { ranking, medals, best, speed, plan } = attempt;
  const counts = attempt.counts(outcome);
  const isNewBest = counts && attempt.setsRecords && attempt.beatsBest(outcome.score);
  const bestInWords = best === undefined ? '' : `Best: ${formatScore(best, ranking.unit)}`;
  let record = attempt.whyNoRecord ?? (isNewBest ? 'New best!' : bestInWords);
  if (plan.occasion.kind === 'daily')
    record = plan.occasion.daily.isPractice ? 'Practice' : 'Daily Five';
  const goal = counts
    ? nextMedalInWords(attempt, outcome.score)
    : (outcome.unranked ?? 'Only a win sets a record');
  return {
    score: formatScore(outcome.score, ranking.unit),
    medal: counts ? medalFor(ranking.better, medals, outcome.score) : undefined,
    isNewBest,
    record: `${record}${speedMark(speed)}`.trim(),
    goal: attempt.whyNoRecord ? '' : goal,
    duel:
      plan.occasion.kind === 'challenge'
        ? duelOn(attempt, outcome, plan.occasion.challenge)
        : undefined,
  };
}

function duelOn({ ranking }: Attempt, outcome: Outcome, challenge: Challenge): string {
  const ranked = isRanked(ranking, outcome);
  const margin =
    ranked && challenge.ranked
      ? lead(ranking.better, outcome.score, challenge.score)
      : Number(ranked) - Number(challenge.ranked);
  const winner =
    margin > 0 ? 'You win the challenge!' : margin < 0 ? 'Your friend wins.' : 'A draw!';
  return `${winner} They set ${targetInWords(challenge)}.`;
}

/** The challenge that a run makes for a friend: only from one player at the default options. */
export function challengeFrom(attempt: Attempt, outcome: Outcome): Challenge | undefined {
  if (!attempt.setsRecords) return undefined;
  const { game, setup } = attempt.plan;
  return {
    game,
    mode: setup.mode,
    track: setup.track,
    seed: setup.seed,
    rulesVersion: game.rulesVersion,
    score: outcome.score,
    ranked: isRanked(attempt.ranking, outcome),
    speed: attempt.speed,
  };
}
