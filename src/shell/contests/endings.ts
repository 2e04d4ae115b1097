// What a result says, whichever contest it is in.
import type { Translate } from '../../framework/language.ts';
import type { Summary } from '../../games/game.ts';
import { formatScore } from '../../games/kit/format.ts';
import type { Run } from '../../games/run.ts';
import type { Report } from '../round.ts';
import { beats, ranOutOfTime, type Scale, type Showing } from '../runs/ranking.ts';
import { FULL_SPEED } from '../save/settings.ts';
import { atSpeed, scoreInWords } from '../sharing/wording.ts';

export function summaryOf(t: Translate, run: Run): Summary {
  const { game, state } = run;
  if (!ranOutOfTime(run)) return game.summarise(state, t);
  const plain = { headline: t('Time!'), detail: t('The round is over.'), figures: [] };
  return game.daily.timeUp?.(state, t) ?? plain;
}

function gapBetween(t: Translate, scale: Scale, mine: Showing, theirs: Showing): string {
  return scoreInWords(t, Math.abs(mine.score - theirs.score), scale.unit);
}

/** Against a run of the player's own. */
export function gapToRival(t: Translate, scale: Scale, mine: Showing, rival: Showing): string {
  if (!mine.ranked) return rival.ranked ? t('Your rival wins') : t('Neither of you made it');
  if (!rival.ranked) return t('You beat your rival');
  const gap = gapBetween(t, scale, mine, rival);
  if (beats(scale, mine, rival)) return t('You beat your rival by {gap}', { gap });
  return beats(scale, rival, mine)
    ? t('{gap} behind your rival', { gap })
    : t('Level with your rival');
}

type Side = Showing & { readonly speed: number };

/** Against a friend, who wins is the headline. */
export function withDuel<Next>(
  t: Translate,
  scale: Scale,
  report: Report<Next>,
  [mine, theirs]: readonly [Side, Side],
): Report<Next> {
  const isWon = beats(scale, mine, theirs);
  const isLost = beats(scale, theirs, mine);
  const won =
    mine.speed === FULL_SPEED
      ? t('You win the challenge!')
      : t('You win the challenge at {speed}% speed!', { speed: mine.speed });
  const level = mine.ranked ? t('A draw!') : t('Nobody wins yet');
  const values = {
    score: atSpeed(t, formatScore(theirs.score, scale.unit, t), theirs.speed),
    gap: gapBetween(t, scale, mine, theirs),
  };
  let gap = t('Your friend set {score}', values);
  if (!theirs.ranked) gap = t('Your friend did not make it');
  else if (isWon) gap = t("{gap} better than your friend's {score}", values);
  else if (isLost && mine.ranked) gap = t("{gap} behind your friend's {score}", values);
  return {
    ...report,
    summary: { ...report.summary, headline: isWon ? won : isLost ? t('Your friend wins') : level },
    isGood: isWon,
    isTriumph: isWon,
    gap,
  };
}
