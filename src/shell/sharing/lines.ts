// The words that describe a score, on screen and in the lines that players send each other.
import type { Game, Ranking } from '../../games/game.ts';
import { formatScore } from '../../games/kit/format.ts';
import { modeOf } from '../../games/setup.ts';
import { medalFor } from '../save/records.ts';
import { FULL_SPEED } from '../save/settings.ts';
import type { Challenge } from './challenge-code.ts';
import type { Daily } from './daily.ts';

const MEDAL_MARKS = { bronze: '🥉', silver: '🥈', gold: '🥇', none: '⚪' };

/** Slowed runs are marked wherever they are shown. */
export function speedMark(speed: number): string {
  return speed === FULL_SPEED ? '' : ` at ${speed}% speed`;
}

export function scoreInWords(score: number, unit: Ranking['unit'], speed: number): string {
  return `${formatScore(score, unit)}${unit === 'points' ? ' points' : ''}${speedMark(speed)}`;
}

/** `Race, Harbour`. */
export function modeInWords(game: Game, at: { mode: string; track: string | null }): string {
  const mode = modeOf(game, at.mode);
  const track = mode.tracks?.find(({ id }) => id === at.track);
  return track ? `${mode.label}, ${track.label}` : mode.label;
}

/** `Daily Five: 2 of 5`. */
export function roundInWords(games: readonly Game[], game: Game, { isPractice }: Daily): string {
  return `${isPractice ? 'Practice' : 'Daily Five'}: ${games.indexOf(game) + 1} of ${games.length}`;
}

/** `address` is the public one set at build time, or empty. */
export function challengeLine(challenge: Challenge, code: string, address: string): string {
  const { game, mode, score, ranked, speed } = challenge;
  const boast = ranked
    ? scoreInWords(score, modeOf(game, mode).ranking.unit, speed)
    : `I fell short${speedMark(speed)}`;
  const line = `${game.title} (${modeInWords(game, challenge)}): ${boast}. Beat me in Jam Cabinet with code ${code}`;
  if (!address) return line;
  const link = new URL(address);
  link.searchParams.set('code', code);
  return `${line} ${link.href}`;
}

export function dailyLine(
  games: readonly Game[],
  daily: Daily,
  streak: number,
  address: string,
): string {
  const marks = games.map(({ id, daily: { medals } }) => {
    return MEDAL_MARKS[medalFor('higher', medals, daily.results[id]?.score) ?? 'none'];
  });
  const { total, speed } = dailyTotal(daily);
  const tail = daily.isPractice ? 'practice' : `${streak}-day streak`;
  const points = scoreInWords(total, 'points', speed);
  return `Jam Cabinet Daily Five ${daily.date} ${marks.join('')} ${points}, ${tail} ${address}`.trim();
}

/** The day's points, and the slowest speed at which any were won. */
export function dailyTotal(daily: Daily): { total: number; speed: number } {
  const results = Object.values(daily.results);
  return {
    total: results.reduce((sum, { score }) => sum + score, 0),
    speed: Math.min(FULL_SPEED, ...results.map(({ speed }) => speed)),
  };
}
