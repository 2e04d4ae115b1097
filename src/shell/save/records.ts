import type { Game, Medals, Outcome, Ranking, Setup } from '../../games/game.ts';
import type { Entry, Save } from './format.ts';

export const TOP_COUNT = 5;
export const MEDAL_NAMES = ['bronze', 'silver', 'gold'] as const;
export type Medal = (typeof MEDAL_NAMES)[number];
type Better = Ranking['better'];

export function recordKey(game: Game, at: Pick<Setup, 'mode' | 'track'>, speed: number): string {
  return `${game.id}/${at.mode}/${at.track ?? '-'}/${speed}`;
}

/** Positive where `score` beats `other`. */
export function lead(better: Better, score: number, other: number): number {
  return better === 'higher' ? score - other : other - score;
}

/** Whether an outcome is one that its mode ranks. */
export function isRanked(ranking: Ranking, outcome: Outcome): boolean {
  return !outcome.unranked && (outcome.won || !ranking.winsOnly);
}

export function medalFor(better: Better, medals: Medals, score?: number): Medal | undefined {
  if (score === undefined) return undefined;
  return MEDAL_NAMES[medals.findLastIndex((needed) => lead(better, score, needed) >= 0)];
}

/** The first medal that a score falls short of. */
export function nextMedal(
  better: Better,
  medals: Medals,
  score?: number,
): { medal: Medal; needs: number } | undefined {
  const index = medals.findIndex((needs) => score === undefined || lead(better, score, needs) < 0);
  const [medal, needs] = [MEDAL_NAMES[index], medals[index]];
  return medal && needs !== undefined ? { medal, needs } : undefined;
}

/** The best five runs. A run saved while it was still going counts once, at its best. */
export function topOf(better: Better, entries: readonly Entry[]): Entry[] {
  const top: Entry[] = [];
  const byRank = (a: Entry, b: Entry): number =>
    lead(better, b.score, a.score) || a.at - b.at || a.seed - b.seed;
  for (const entry of [...entries].sort(byRank)) {
    if (top.length === TOP_COUNT) break;
    if (!top.some(({ at, seed }) => at === entry.at && seed === entry.seed)) top.push(entry);
  }
  return top;
}

/** Everything earned in either save. Where they disagree on a day's round, `base` stands. */
export function mergeProgress(games: readonly Game[], base: Save, other: Save): Save {
  const records = { ...other.records, ...base.records };
  for (const key of Object.keys(records)) {
    const [gameId, modeId] = key.split('/');
    const mode = games.find(({ id }) => id === gameId)?.modes.find(({ id }) => id === modeId);
    // The records of a game that this build does not list are kept as they are.
    if (!mode) continue;
    const entries = [...(base.records[key] ?? []), ...(other.records[key] ?? [])];
    records[key] = topOf(mode.ranking.better, entries);
  }
  return { ...base, records, daily: { ...other.daily, ...base.daily } };
}
