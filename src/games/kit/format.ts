import { TICKS_PER_SECOND } from '../../sim/time.ts';
import type { Ranking } from '../game.ts';

/** `12,340`. The same in every locale, since scores are shared as text. */
export function formatPoints(points: number): string {
  return String(points).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `1:05.20`, or with fewer decimals `1:05.2` and `1:05`. */
export function formatClock(ticks: number, decimals = 2): string {
  const precision = 10 ** decimals;
  const time = Math.floor((ticks * precision) / TICKS_PER_SECOND) / precision;
  const rest = (time % 60).toFixed(decimals);
  return `${Math.floor(time / 60)}:${time % 60 < 10 ? '0' : ''}${rest}`;
}

export function formatScore(score: number, unit: Ranking['unit']): string {
  if (unit === 'points') return formatPoints(score);
  const clock = formatClock(score);
  return clock.startsWith('0:') ? `${clock.replace(/^0:0?/, '')} s` : clock;
}

/** `1st` to `20th`. */
export function ordinal(place: number): string {
  return `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;
}
