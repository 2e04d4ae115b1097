import type { Game } from '../../games/game.ts';
import { hashText } from '../../sim/hash.ts';
import type { DailyResult, Save } from '../save/format.ts';

/** One attempt at a day's rounds. */
export interface Daily {
  /** `YYYY-MM-DD`, in UTC, so that the whole world has the same day at once. */
  readonly date: string;
  /** Practice, after the day's first attempt is complete, is not saved. */
  readonly isPractice: boolean;
  /** The rounds finished so far, by game id. */
  readonly results: Readonly<Record<string, DailyResult>>;
}

const DAY = 86_400_000;
const ROUNDS_A_DAY = 5;

export function utcDate(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function dailySeed(date: string, game: Game): number {
  return hashText(`daily/${date}/${game.id}`);
}

export function dailyKey(date: string, game: Game): string {
  return `${date}/${game.id}`;
}

/** The attempt that counts, as far as it has come. */
export function savedDaily(games: readonly Game[], save: Save, date: string): Daily {
  const results = games.flatMap((game) => {
    const result = save.daily[dailyKey(date, game)];
    return result ? [[game.id, result] as const] : [];
  });
  return { date, isPractice: false, results: Object.fromEntries(results) };
}

/** The game of the round to play now, unless all are done. */
export function nextRound(games: readonly Game[], daily: Daily): Game | undefined {
  return games.find(({ id }) => !daily.results[id]);
}

/** Days in a row with every round done. An unfinished `date` does not break it yet. */
export function streakOf(games: readonly Game[], save: Save, date: string): number {
  // Five rounds make a day, so that a sixth game would break nobody's streak.
  const isDone = (time: number): boolean =>
    Object.keys(savedDaily(games, save, utcDate(time)).results).length >= ROUNDS_A_DAY;
  let time = Date.parse(date);
  if (!isDone(time)) time -= DAY;
  let streak = 0;
  for (; isDone(time); time -= DAY) streak++;
  return streak;
}
