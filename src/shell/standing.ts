// What a title screen says there is to beat.
import type { Game } from '../games/game.ts';
import { formatScore } from '../games/kit/format.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import type { Attempt } from './attempt.ts';
import { medalFor } from './save/records.ts';
import { modeInWords, roundInWords, speedMark } from './sharing/lines.ts';
import { nextMedalInWords, type Standing } from './ui/score-card.ts';

/** The player's best, the day's medals or a friend's score. */
export function standingOf(games: readonly Game[], attempt: Attempt): Standing {
  const { best, ranking, medals, speed, plan } = attempt;
  const { game, setup, occasion } = plan;
  switch (occasion.kind) {
    case 'free':
      return {
        label: `Your best${speedMark(speed)}`,
        score: best === undefined ? 'None' : formatScore(best, ranking.unit),
        medal: medalFor(ranking.better, medals, best),
        note: attempt.whyNoRecord ?? nextMedalInWords(attempt, best),
      };
    case 'daily':
      return {
        label: roundInWords(games, game, occasion.daily),
        score: `${game.daily.limitTicks / TICKS_PER_SECOND} seconds`,
        note: `${nextMedalInWords(attempt, undefined)}${speedMark(speed)}`,
      };
    case 'challenge': {
      const { challenge } = occasion;
      const rules = challenge.rulesVersion === game.rulesVersion ? '' : ', under other rules';
      return {
        label: challenge.ranked ? 'Beat your friend' : 'Your friend fell short',
        score: challenge.ranked ? formatScore(challenge.score, ranking.unit) : 'Can you?',
        medal: challenge.ranked ? medalFor(ranking.better, medals, challenge.score) : undefined,
        note: `${modeInWords(game, setup)}${speedMark(challenge.speed)}${rules}`,
      };
    }
  }
}
