import { ENGLISH, type Translate } from '../../framework/language.ts';
import { msg } from '../../sim/message.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import type { Ranking } from '../game.ts';

// Translators: a place on its own, as on a scoreboard. The face has º and ª, but no raised e.
const ORDINALS = [msg('1st'), msg('2nd'), msg('3rd')];
const PLACINGS = [msg('1st place'), msg('2nd place'), msg('3rd place')];

/** `12,340`, in English. `t.number` follows the player's language. */
export function formatPoints(points: number): string {
  return String(points).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Rounded down, as a stopwatch shows it. */
function secondsIn(ticks: number, decimals: number): number {
  const precision = 10 ** decimals;
  return Math.floor((ticks * precision) / TICKS_PER_SECOND) / precision;
}

/** `1:05.20`, or with fewer decimals `1:05.2` and `1:05`. */
export function formatClock(ticks: number, decimals = 2, t = ENGLISH): string {
  const time = secondsIn(ticks, decimals);
  return `${Math.floor(time / 60)}:${time % 60 < 10 ? '0' : ''}${t.number(time % 60, decimals)}`;
}

export function formatScore(score: number, unit: Ranking['unit'], t = ENGLISH): string {
  if (unit === 'points') return Number.isInteger(score) ? t.number(score) : formatPoints(score);
  const time = secondsIn(score, 2);
  return time < 60 ? t('{seconds} s', { seconds: t.number(time, 2) }) : formatClock(score, 2, t);
}

/** `1st` to `20th`. */
export function formatPlace(place: number, t: Translate): string {
  const early = ORDINALS[place - 1];
  return early ? t(early) : t('{place}th', { place });
}

/** `1st place`, whole, since in other languages the noun inflects the ordinal. */
export function formatPlacing(place: number, t: Translate): string {
  const early = PLACINGS[place - 1];
  return early ? t(early) : t('{place}th place', { place });
}

/** `formatPlace` in English. */
export function ordinal(place: number): string {
  return formatPlace(place, ENGLISH);
}
