// What the saved scores add up to, for the menu and the records.
import { hasMedals } from '../../games/absent.ts';
import type { Game, Mode } from '../../games/game.ts';
import { medalsOf } from '../../games/setup.ts';
import { cheapest } from '../../sim/list.ts';
import type { Scale } from '../runs/ranking.ts';
import type { Entry, Save } from './format.ts';
import { MEDAL_NAMES, medalFor, recordKey, type Medal } from './records.ts';
import { SETTING_VALUES } from './settings.ts';
import { provedIn } from './track-shelf.ts';

/** One top five. */
export interface Board {
  readonly key: string;
  readonly mode: string;
  readonly track: string | null;
  readonly speed: number;
  readonly scale: Scale;
  readonly entries: readonly Entry[];
  readonly medal: Medal | undefined;
}

/** One for each speed, fastest first. */
export function boardsAt(save: Save, game: Game, mode: Mode, track: string | null): Board[] {
  const scale = { ...mode.ranking, medals: medalsOf(mode, track) };
  return [...SETTING_VALUES.speed].reverse().map((speed) => {
    const key = recordKey(game, { mode: mode.id, track }, speed);
    const entries = save.records[key] ?? [];
    const medal = medalFor(scale.better, scale.medals, entries[0]?.score);
    return { key, mode: mode.id, track, speed, scale, entries, medal };
  });
}

function listedBoards(save: Save, game: Game, mode: Mode): Board[][] {
  return (mode.tracks ?? [{ id: null }]).map(({ id }) => boardsAt(save, game, mode, id));
}

/** A mode's boards, in a list for each track. A player's own has one once it has been played. */
export function boardsOf(save: Save, game: Game, mode: Mode): Board[][] {
  const own = mode.ownMedals ? provedIn(save, game) : [];
  const played = own
    .map(({ code }) => boardsAt(save, game, mode, code))
    .filter((boards) => boards.some(isPlayed));
  return [...listedBoards(save, game, mode), ...played];
}

export function isPlayed({ entries }: Board): boolean {
  return entries.length > 0;
}

/** The first with a score at the speed in force, or else the first with any. */
export function boardToShow(boards: readonly Board[], speed: number): Board | undefined {
  const played = boards.filter(isPlayed);
  return played.find((board) => board.speed === speed) ?? played[0];
}

export function bestMedal(boards: readonly Board[]): Medal | undefined {
  return MEDAL_NAMES.findLast((name) => boards.some(({ medal }) => medal === name));
}

/** A gold counts with its silver and bronze. Those on a player's own tracks do not count. */
export function countMedals(save: Save, games: readonly Game[]): { won: number; all: number } {
  const medals = games
    .flatMap((game) => game.modes.flatMap((mode) => listedBoards(save, game, mode)))
    .filter((boards) => boards.some(({ scale }) => hasMedals(scale)))
    .map(bestMedal);
  return {
    won: medals.reduce((sum, medal) => sum + (medal ? MEDAL_NAMES.indexOf(medal) + 1 : 0), 0),
    all: medals.length * MEDAL_NAMES.length,
  };
}

/** The game with the latest score. */
export function lastScoredGame(save: Save, games: readonly Game[]): Game | undefined {
  const scores = [save.records, save.recent]
    .flatMap((boards) => Object.entries(boards))
    .flatMap(([key, entries]) => entries.map(({ at }) => ({ at, id: key.split('/')[0] })));
  const rounds = Object.entries(save.daily).map(([key, { at = 0 }]) => ({
    at,
    id: key.split('/')[1],
  }));
  const latest = cheapest([...scores, ...rounds], ({ at }) => -at);
  return games.find(({ id }) => id === latest?.id);
}
