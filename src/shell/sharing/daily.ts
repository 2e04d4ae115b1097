// The days of the Daily Five: their rounds, their seeds and the streak.
import { hasDaily } from '../../games/absent.ts';
import type { Game } from '../../games/game.ts';
import { hashText } from '../../sim/hash.ts';
import type { DailyResult, Save } from '../save/format.ts';
import { medalFor, type Medal } from '../save/records.ts';

/** One attempt at a day's rounds. */
export interface Daily {
  /** `YYYY-MM-DD`, in UTC, so that the whole world has the same day at once. */
  readonly date: string;
  /** Practice, at a past day or after the day's first attempt, is not saved. */
  readonly isPractice: boolean;
  /** The rounds finished so far, by game id. */
  readonly results: Readonly<Record<string, DailyResult>>;
}

export const DAY = 86_400_000;
const ROUNDS_A_DAY = 5;
/** A day that was still being played this recently can be finished after its midnight. */
const GRACE = 3_600_000;

/** A sixth game changes no day, and breaks nobody's streak. */
export function dailyGames(games: readonly Game[]): readonly Game[] {
  return games.slice(0, ROUNDS_A_DAY).filter(hasDaily);
}

/** A game alone has a daily round, and so has a smaller collection. */
export function isDailyFive(games: readonly Game[]): boolean {
  return dailyGames(games).length === ROUNDS_A_DAY;
}

/** The games that share a day with this one. A sixth game's round, from its own page, stands alone. */
export function dayOf(games: readonly Game[], game: Game): readonly Game[] {
  return dailyGames(games).includes(game) ? games : [game];
}

export function utcDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function isDate(value: unknown): value is string {
  if (typeof value !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(value)) return false;
  const time = Date.parse(value);
  return !Number.isNaN(time) && utcDate(time) === value;
}

export function dailySeed(date: string, game: Game): number {
  return hashText(`daily/${date}/${game.id}`);
}

export function dailyKey(date: string, game: Game): string {
  return `${date}/${game.id}`;
}

/** The attempt that counts, as far as it has come. */
export function savedDaily(games: readonly Game[], save: Save, date: string): Daily {
  const results = dailyGames(games).flatMap((game) => {
    const result = save.daily[dailyKey(date, game)];
    return result ? [[game.id, result] as const] : [];
  });
  return { date, isPractice: false, results: Object.fromEntries(results) };
}

export function dailyMedal({ results }: Daily, game: Game): Medal | undefined {
  return medalFor('higher', game.daily.medals, results[game.id]?.score);
}

/** The game of the round to play now, unless all are done. */
export function nextRound(games: readonly Game[], daily: Daily): Game | undefined {
  return dailyGames(games).find(({ id }) => !daily.results[id]);
}

/**
 * The date whose rounds count now: today's, unless yesterday's are unfinished and were being played
 * within the hour. `leftAt` says when a round was left in the middle, if it was.
 */
export function openDate(
  games: readonly Game[],
  save: Save,
  now: number,
  leftAt: (key: string) => number | undefined,
): string {
  const yesterday = savedDaily(games, save, utcDate(now - DAY));
  const game = nextRound(games, yesterday);
  const ends = Object.values(yesterday.results).map(({ at }) => at ?? 0);
  const lastPlayed = game ? Math.max(leftAt(dailyKey(yesterday.date, game)) ?? 0, ...ends) : 0;
  return now - lastPlayed <= GRACE ? yesterday.date : utcDate(now);
}

/** Days in a row with every round done. An unfinished `date` does not break it yet. */
export function streakOf(games: readonly Game[], save: Save, date: string): number {
  if (dailyGames(games).length === 0) return 0;
  const isDone = (time: number): boolean =>
    !nextRound(games, savedDaily(games, save, utcDate(time)));
  let time = Date.parse(date);
  if (!isDone(time)) time -= DAY;
  let streak = 0;
  for (; isDone(time); time -= DAY) streak++;
  return streak;
}
