// What the result screen says about a score.
import type { Game, Outcome } from '../games/game.ts';
import { formatPoints, formatScore } from '../games/kit/format.ts';
import type { Attempt } from './attempt.ts';
import { isRanked, lead, medalFor, type Medal } from './save/records.ts';
import { FULL_SPEED } from './save/settings.ts';
import type { Challenge } from './sharing/challenge-code.ts';
import { dailyTotal, roundInWords, scoreInWords, speedMark } from './sharing/lines.ts';
import { nextMedalInWords } from './ui/score-card.ts';

/** An empty line is left out. */
export interface Verdict {
  readonly score: string;
  readonly medal: Medal | undefined;
  readonly isNewBest: boolean;
  /** The record, or why there is none. */
  readonly record: string;
  /** The way to the next medal. */
  readonly goal: string;
  /** Who won a challenge, and against what. */
  readonly duel?: readonly [winner: string, target: string];
}

export function verdictOn(games: readonly Game[], attempt: Attempt, outcome: Outcome): Verdict {
  const { ranking, medals, speed, plan } = attempt;
  const counts = attempt.counts(outcome);
  const isNewBest = counts && attempt.setsRecords && attempt.beatsBest(outcome.score);
  // A party has no one score, and the time of a lost run would read as an achievement.
  const hasScore = plan.party.size === 1 && (outcome.won || !ranking.winsOnly);
  const slowed = speed === FULL_SPEED ? '' : `Played${speedMark(speed)}`;
  const record = isNewBest ? 'New best!' : recordInWords(games, attempt, outcome);
  const goal = counts
    ? nextMedalInWords(attempt, outcome.score)
    : (outcome.unranked ?? 'Only a win sets a record');
  return {
    score: hasScore ? formatScore(outcome.score, ranking.unit) : '',
    medal: counts ? medalFor(ranking.better, medals, outcome.score) : undefined,
    isNewBest,
    record: record && slowed ? `${record} (${slowed.toLowerCase()})` : record || slowed,
    goal: attempt.whyNoRecord ? '' : goal,
    duel:
      plan.occasion.kind === 'challenge'
        ? duelOn(attempt, outcome, plan.occasion.challenge)
        : undefined,
  };
}

function recordInWords(games: readonly Game[], attempt: Attempt, { score }: Outcome): string {
  const { best, ranking, whyNoRecord } = attempt;
  const { game, occasion } = attempt.plan;
  if (occasion.kind === 'daily') {
    const total = formatPoints(dailyTotal(occasion.daily).total + score);
    return `${roundInWords(games, game, occasion.daily)}, ${total} in all`;
  }
  return whyNoRecord ?? (best === undefined ? '' : `Best: ${formatScore(best, ranking.unit)}`);
}

function duelOn(
  { ranking, speed }: Attempt,
  outcome: Outcome,
  challenge: Challenge,
): Verdict['duel'] {
  const ranked = isRanked(ranking, outcome);
  if (!challenge.ranked) {
    return [
      ranked ? `You win the challenge${speedMark(speed)}!` : 'Nobody wins yet',
      'Your friend did not make it',
    ];
  }
  const margin = ranked ? lead(ranking.better, outcome.score, challenge.score) : -1;
  const winner =
    margin > 0
      ? `You win the challenge${speedMark(speed)}!`
      : margin < 0
        ? 'Your friend wins'
        : 'A draw!';
  return [winner, `They set ${scoreInWords(challenge.score, ranking.unit, challenge.speed)}`];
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
