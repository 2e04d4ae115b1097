// The top fives, as free play and challenges both use them.
import { hasBot } from '../../games/absent.ts';
import { formatScore } from '../../games/kit/format.ts';
import { hasDefaultOptions } from '../../games/setup.ts';
import { msg } from '../../sim/message.ts';
import type { Round, ScoreLines } from '../round.ts';
import { countsSoFar, lead, scaleOf, whyUnranked } from '../runs/ranking.ts';
import type { RecordedRun } from '../runs/recorded-run.ts';
import type { Terms } from '../runs/tape.ts';
import { latestOf, medalFor, recordKey, topOf } from '../save/records.ts';
import { FULL_SPEED } from '../save/settings.ts';
import { atSpeed, nextMedalInWords } from '../sharing/wording.ts';
import type { Venue } from './contest.ts';
import { entryOf, toKeep } from './keeping.ts';

export function boardOf({ game, setup, speed }: Terms): string {
  return recordKey(game, setup, speed);
}

export function whyNoRecord({ game, setup, party }: Round): string | undefined {
  const needsCompany = setup.seats.length > 1 && !hasBot(game);
  if (party.size > 1 || needsCompany) return msg('Records are for one player');
  return hasDefaultOptions(game, setup)
    ? undefined
    : msg('Records count at the default options only');
}

/** Adds what the board means for a round. A run that is taken up again is not its own record. */
export function onBoard({ store }: Venue, round: Round): Round {
  if (whyNoRecord(round)) return round;
  const entries = store.save.records[boardOf(round)] ?? [];
  const best = entries.find(({ at }) => !round.soFar || at !== round.startedAt)?.score;
  return { ...round, best, showsMedal: countsSoFar(scaleOf(round)) };
}

function beatsBest(round: Round, score: number): boolean {
  return round.best === undefined ? score > 0 : lead(scaleOf(round).better, score, round.best) > 0;
}

function addScore({ store }: Venue, round: Round, score: number, isFinal: boolean): void {
  const [board, entry] = [boardOf(round), entryOf(round, score)];
  const { better } = scaleOf(round);
  store.update(({ records, recent }) => {
    records[board] = topOf(better, [...(records[board] ?? []), entry]);
    if (isFinal) recent[board] = latestOf(better, [...(recent[board] ?? []), entry]);
  });
}

/** Where points only grow, a record is kept as soon as it is passed: the tab may close. */
export function keepScoreSoFar(
  venue: Venue,
  round: Round,
  played: RecordedRun,
  isLeaving: boolean,
): void {
  const { score } = played.run;
  if (!round.showsMedal || !beatsBest(round, score) || whyUnranked(played.run)) return;
  const { save, runs } = venue.store;
  if (save.records[boardOf(round)]?.[0]?.score !== score) addScore(venue, round, score, false);
  if (isLeaving) runs.keepRecordRun(boardOf(round), toKeep(venue, round, played));
}

function recordInWords({ t }: Venue, round: Round, isNewBest: boolean): string {
  const { best, speed } = round;
  const noRecord = whyNoRecord(round);
  if (noRecord) return t(noRecord);
  const isSlowed = speed !== FULL_SPEED;
  if (isNewBest) return isSlowed ? t('New best at {speed}% speed!', { speed }) : t('New best!');
  if (best === undefined) return isSlowed ? t('Played at {speed}% speed', { speed }) : '';
  const score = atSpeed(t, formatScore(best, scaleOf(round).unit, t), speed);
  return t('Best: {score}', { score });
}

/** Stores a finished run's score and its tape, where they count. */
export function finishOnBoard(venue: Venue, round: Round, played: RecordedRun): ScoreLines {
  const { t, store } = venue;
  const { score, outcome } = played.run;
  const scale = scaleOf(round);
  const unranked = whyUnranked(played.run);
  const counts = !whyNoRecord(round) && !unranked;
  if (counts && score > 0) {
    addScore(venue, round, score, true);
    store.runs.keepRecordRun(boardOf(round), toKeep(venue, round, played));
  }
  const medal = counts ? medalFor(scale.better, scale.medals, score) : undefined;
  const isNewBest = counts && beatsBest(round, score);
  // A party has no one score, and the time of a lost run would read as an achievement.
  const hasScore = round.party.size === 1 && (outcome?.won || !scale.winsOnly);
  const goal = unranked ? t(unranked) : nextMedalInWords(t, scale, score);
  return {
    score: hasScore ? formatScore(score, scale.unit, t) : '',
    medal,
    isNewBest,
    // A first score is a best by default, which alone is no cause for confetti.
    isTriumph: isNewBest && (round.best !== undefined || !!medal),
    record: recordInWords(venue, round, isNewBest),
    goal: whyNoRecord(round) ? '' : goal,
  };
}
