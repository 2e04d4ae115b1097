// The words that describe a score, on screen and in the lines that players send each other.
import type { Translate } from '../../framework/language.ts';
import { hasMedals } from '../../games/absent.ts';
import type { Game, Ranking } from '../../games/game.ts';
import { formatScore } from '../../games/kit/format.ts';
import { modeOf, ownTrackOf } from '../../games/setup.ts';
import { msg } from '../../sim/message.ts';
import { lead, type Scale } from '../runs/ranking.ts';
import { nextMedal, type Medal } from '../save/records.ts';
import { FULL_SPEED } from '../save/settings.ts';
import { isDailyFive } from './daily.ts';

const MEDAL_WORDS: Readonly<Record<Medal, Record<'won' | 'at' | Ranking['better'], string>>> = {
  bronze: {
    won: msg('Bronze medal'),
    at: msg('Bronze at {score}'),
    higher: msg('{gap} more for bronze'),
    lower: msg('{gap} faster for bronze'),
  },
  silver: {
    won: msg('Silver medal'),
    at: msg('Silver at {score}'),
    higher: msg('{gap} more for silver'),
    lower: msg('{gap} faster for silver'),
  },
  gold: {
    won: msg('Gold medal'),
    at: msg('Gold at {score}'),
    higher: msg('{gap} more for gold'),
    lower: msg('{gap} faster for gold'),
  },
};

export function medalInWords(t: Translate, medal: Medal | undefined): string {
  return medal ? t(MEDAL_WORDS[medal].won) : t('No medal');
}

/** The way to the next medal from a score: `120 more for silver`. */
export function nextMedalInWords(t: Translate, scale: Scale, score: number | undefined): string {
  if (!hasMedals(scale)) return '';
  const { better, unit } = scale;
  const next = nextMedal(better, scale.medals, score);
  if (!next) return t('Gold medal!');
  const words = MEDAL_WORDS[next.medal];
  if (score === undefined) return t(words.at, { score: formatScore(next.needs, unit, t) });
  return t(words[better], { gap: formatScore(lead(better, next.needs, score), unit, t) });
}

/** Slowed runs are marked wherever they are shown. */
export function atSpeed(t: Translate, what: string, speed: number): string {
  return speed === FULL_SPEED ? what : t('{what} at {speed}% speed', { what, speed });
}

/** `1,200 points`, or `3.53 s`. */
export function scoreInWords(t: Translate, score: number, unit: Ranking['unit']): string {
  if (unit === 'time') return formatScore(score, unit, t);
  return t.plural('{count} point', '{count} points', score);
}

/** `Race, Harbour`. */
export function modeInWords(
  t: Translate,
  game: Game,
  at: { readonly mode: string; readonly track: string | null },
): string {
  const mode = modeOf(game, at.mode);
  const listed = mode.tracks?.find(({ id }) => id === at.track);
  const track = listed ? t(listed.label) : ownTrackOf(game, at.track)?.name;
  return track ? t('{mode}, {track}', { mode: t(mode.label), track }) : t(mode.label);
}

/** A day of the Daily Five. */
export function dateInWords(t: Translate, date: string): string {
  return t.date(Date.parse(date), { dateStyle: 'medium', timeZone: 'UTC' });
}

export function dailyName(t: Translate, games: readonly Game[]): string {
  return isDailyFive(games) ? t('Daily Five') : t('Daily round');
}

/** Which day a run is of, and whether it was the one go that counts. */
export function dayInWords(
  t: Translate,
  games: readonly Game[],
  day: string,
  isPractice = false,
): string {
  const values = { daily: dailyName(t, games), date: dateInWords(t, day) };
  // Translators: {daily} is "Daily Five" or "Daily round".
  return isPractice ? t('{daily} {date}, practice', values) : t('{daily} {date}', values);
}

/** Whole sentences and labels, one after another, for a screen reader. */
export function spokenAs(...parts: readonly (string | undefined)[]): string {
  return parts.flatMap((part) => (part ? [/[.!?]$/.test(part) ? part : `${part}.`] : [])).join(' ');
}
