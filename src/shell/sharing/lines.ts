// The lines that players send each other.
import type { Translate } from '../../framework/language.ts';
import type { Game } from '../../games/game.ts';
import { hasDefaultOptions, ownTrackOf } from '../../games/setup.ts';
import { scaleOf } from '../runs/ranking.ts';
import type { ScoredTape } from '../runs/tape.ts';

import { FULL_SPEED } from '../save/settings.ts';
import { writeCode } from './challenge-code.ts';
import { dailyGames, dailyMedal, type Daily } from './daily.ts';
import { atSpeed, dayInWords, modeInWords, scoreInWords } from './wording.ts';

/** What the commonest chat programs take as one message. */
export const MAX_LINE_LENGTH = 2000;
const MEDAL_MARKS = { bronze: '🥉', silver: '🥈', gold: '🥇', none: '➖' };
const ANY_GAME = '🕹️';

export interface Sender {
  readonly t: Translate;
  readonly games: readonly Game[];
  /** The public one set at build time, or empty. */
  readonly address: string;
}

/** A short code has no room for a date, for options or for a player's own track. */
export function shortCodeOf(games: readonly Game[], run: ScoredTape): string | undefined {
  const { game, setup, speed, date } = run.tape;
  if (date !== undefined || !hasDefaultOptions(game, setup)) return undefined;
  if (ownTrackOf(game, setup.track)) return undefined;
  return writeCode(games, { ...run, ...setup, game, speed, rulesVersion: game.rulesVersion });
}

function boastOf(t: Translate, { tape, score, ranked }: ScoredTape): string {
  const { game, setup, speed, date } = tape;
  const result = ranked ? scoreInWords(t, score, scaleOf(tape).unit) : t('I fell short');
  return t('{game} ({mode}): {result}.', {
    game: t(game.title),
    mode: date ? dayInWords(t, date, tape.isPractice) : modeInWords(t, game, setup),
    result: atSpeed(t, result, speed),
  });
}

/** With a run code, a friend can watch the run and race it. */
export function challengeLine(sender: Sender, run: ScoredTape, runCode?: string): string {
  const { t, games, address } = sender;
  const code = shortCodeOf(games, run);
  const parts = [
    boastOf(t, run),
    code ? t('Beat me in Jam Cabinet with code {code}', { code }) : t('Beat me in Jam Cabinet!'),
  ];
  if (address) {
    const link = new URL(address);
    if (code) link.searchParams.set('code', code);
    if (runCode) link.hash = `run=${runCode}`;
    parts.push(link.href);
  } else if (runCode) {
    // The short code stands at both ends, so that it outlives the loss of either.
    parts.push(t('(paste all this to race my ghost)'), runCode, code ?? '');
  }
  return parts.join(' ').trim();
}

export function trackLine({ t, address }: Sender, game: Game, code: string): string {
  const values = { game: t(game.title), name: ownTrackOf(game, code)?.name ?? '', code };
  if (!address) return t('Race my {game} track "{name}" in Jam Cabinet with code {code}', values);
  const link = new URL(address);
  link.searchParams.set('code', code);
  return t('Race my {game} track "{name}": {link}', { ...values, link: link.href });
}

export function dailyLine({ t, games, address }: Sender, daily: Daily, streak: number): string {
  const marks = dailyGames(games).map(
    (game) => (game.daily.emoji ?? ANY_GAME) + MEDAL_MARKS[dailyMedal(daily, game) ?? 'none'],
  );
  const line = t('Jam Cabinet Daily Five {date} {marks} {points}, {standing}', {
    date: daily.date,
    marks: marks.join(''),
    points: dailyPoints(t, daily),
    standing: daily.isPractice ? t('practice') : streakInWords(t, streak),
  });
  return `${line} ${address}`.trim();
}

export function streakInWords(t: Translate, streak: number): string {
  return t.plural('{count}-day streak', '{count}-day streak', streak);
}

export function dailyTotal(daily: Daily): number {
  return Object.values(daily.results).reduce((sum, { score }) => sum + score, 0);
}

/** The day's points, marked with the slowest speed at which any were won. */
export function dailyPoints(t: Translate, daily: Daily): string {
  const speeds = Object.values(daily.results).map(({ speed }) => speed);
  return atSpeed(t, scoreInWords(t, dailyTotal(daily), 'points'), Math.min(FULL_SPEED, ...speeds));
}
