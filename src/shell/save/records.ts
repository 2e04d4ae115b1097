import type { Game, Medals, Ranking, Setup } from '../../games/game.ts';
import { trackKeyOf } from '../../games/setup.ts';
import { lead } from '../runs/ranking.ts';
import type { Entry, Save } from './format.ts';

export const TOP_COUNT = 5;
const RECENT_COUNT = 30;
export const MEDAL_NAMES = ['bronze', 'silver', 'gold'] as const;
export type Medal = (typeof MEDAL_NAMES)[number];
type Better = Ranking['better'];

export function recordKey(game: Game, at: Pick<Setup, 'mode' | 'track'>, speed: number): string {
  return `${game.id}/${at.mode}/${trackKeyOf(game, at.track) ?? '-'}/${speed}`;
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

/** Best first. A run that was saved while it was still going counts once, at its best. */
function ranked(better: Better, entries: readonly Entry[]): Entry[] {
  const runs = new Map<string, Entry>();
  const byRank = (a: Entry, b: Entry): number =>
    lead(better, b.score, a.score) || a.at - b.at || a.seed - b.seed;
  for (const entry of [...entries].sort(byRank)) {
    const id = `${entry.at}/${entry.seed}`;
    if (!runs.has(id)) runs.set(id, entry);
  }
  return [...runs.values()];
}

export function topOf(better: Better, entries: readonly Entry[]): Entry[] {
  return ranked(better, entries).slice(0, TOP_COUNT);
}

/** Each run once, oldest first. */
export function inOrderOfPlay(better: Better, entries: readonly Entry[]): Entry[] {
  return ranked(better, entries).sort((a, b) => a.at - b.at);
}

export function latestOf(better: Better, entries: readonly Entry[]): Entry[] {
  return inOrderOfPlay(better, entries).slice(-RECENT_COUNT);
}

function laterTracks(base: Save['tracks'], other: Save['tracks']): Save['tracks'] {
  const later = Object.entries(other).filter(([id, { at }]) => at > (base[id]?.at ?? -1));
  return { ...base, ...Object.fromEntries(later) };
}

/** Everything earned or made in either save. Where they disagree on a day's round, `base` stands. */
export function mergeProgress(games: readonly Game[], base: Save, other: Save): Save {
  function merge(section: 'records' | 'recent', choose: typeof topOf): Save['records'] {
    const boards = { ...other[section], ...base[section] };
    for (const key of Object.keys(boards)) {
      const [gameId, modeId] = key.split('/');
      const mode = games.find(({ id }) => id === gameId)?.modes.find(({ id }) => id === modeId);
      const entries = [...(base[section][key] ?? []), ...(other[section][key] ?? [])];
      // The records of a game that this build does not list are kept as they are.
      if (mode) boards[key] = choose(mode.ranking.better, entries);
    }
    return boards;
  }
  return {
    ...base,
    records: merge('records', topOf),
    recent: merge('recent', latestOf),
    daily: { ...other.daily, ...base.daily },
    tracks: laterTracks(base.tracks, other.tracks),
  };
}
