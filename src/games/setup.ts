import { itemAt } from '../sim/list.ts';
import { isSkill, type Skill } from '../sim/skill.ts';
import { hasBot } from './absent.ts';
import type { Controls } from './controls.ts';
import type { TrackFacts } from './editor.ts';
import type { Game, Medals, Mode, Setup } from './game.ts';

const USUAL_BOTS = 'regular';

export interface SetupChoices {
  readonly seed: number;
  readonly mode?: string;
  readonly track?: string | null;
  /** The seats that people take; the first alone unless given. */
  readonly players?: readonly number[];
  readonly options?: Readonly<Record<string, string>>;
  /** Who fills the other seats, in a game that has no option `bots`. Regulars unless given. */
  readonly bots?: Skill;
}

/** The mode with that id, or the game's default. */
export function modeOf(game: Game, id: string | undefined): Mode {
  return game.modes.find((mode) => mode.id === id) ?? itemAt(game.modes, 0);
}

export function controlsOf(game: Game, mode: string | undefined): Controls {
  return modeOf(game, mode).controls ?? game.controls;
}

export function medalsOf(mode: Mode, track: string | null): Medals {
  if (!mode.tracks) return mode.medals;
  const listed = mode.tracks.find(({ id }) => id === track)?.medals;
  return (
    listed ??
    (track === null ? undefined : mode.ownMedals?.(track)) ??
    itemAt(mode.tracks, 0).medals
  );
}

/** Undefined unless the track is a player's own. */
export function ownTrackOf(game: Game, track: string | null | undefined): TrackFacts | undefined {
  return track ? game.editor?.describe(track) : undefined;
}

/** What a track's records are kept under: its id, or what stands for the shape of a player's own. */
export function trackKeyOf(game: Game, track: string | null): string | null {
  return ownTrackOf(game, track)?.key ?? track;
}

/** Completes a setup. What is not chosen, or is not on offer in this mode, takes its default. */
export function createSetup(game: Game, choices: SetupChoices): Setup {
  const mode = modeOf(game, choices.mode);
  const listed = mode.tracks?.find(({ id }) => id === choices.track) ?? mode.tracks?.[0];
  const isOwn = mode.ownMedals && choices.track && game.editor?.canRace(choices.track);
  const options = Object.fromEntries(
    game.options.map(({ id, choices: offered, initial, modes }) => {
      const chosen = offered.find(({ value }) => value === choices.options?.[id]);
      return [id, chosen && (modes?.includes(mode.id) ?? true) ? chosen.value : initial];
    }),
  );
  const bots = isSkill(options.bots) ? options.bots : (choices.bots ?? USUAL_BOTS);
  const players = choices.players ?? [0];
  return {
    seed: choices.seed,
    mode: mode.id,
    track: (isOwn ? choices.track : listed?.id) ?? null,
    seats: Array.from({ length: mode.seats }, (_, seat) =>
      players.includes(seat) ? 'player' : bots,
    ),
    options,
  };
}

function trackBySeed(tracks: readonly string[] | undefined, seed: number): string | undefined {
  return tracks && itemAt(tracks, seed % tracks.length);
}

export function createDailySetup(game: Game, seed: number): Setup {
  const { mode, options } = game.daily;
  const tracks = game.daily.tracks ?? modeOf(game, mode).tracks?.map(({ id }) => id);
  return createSetup(game, { seed, mode, track: trackBySeed(tracks, seed), options });
}

/** The mode through which a game takes part in a party cup, if it does. A cup needs bots. */
export function partyModeOf(game: Game): Mode | undefined {
  if (!hasBot(game)) return undefined;
  return game.modes.find(({ id }) => id === (game.partyMode ?? 'party'));
}

export function createPartySetup(
  game: Game,
  seed: number,
  players: readonly number[],
  bots: Skill,
  ownTrack?: string,
): Setup {
  const mode = modeOf(game, partyModeOf(game)?.id);
  const track =
    ownTrack ??
    trackBySeed(
      mode.tracks?.map(({ id }) => id),
      seed,
    );
  return createSetup(game, { seed, mode: mode.id, track, players, bots, options: { bots } });
}

/** The bots' skill counts as an option, whether or not the game lists it as one. */
export function hasDefaultOptions(game: Game, setup: Setup): boolean {
  const bots = setup.options.bots ?? USUAL_BOTS;
  return (
    game.options.every(({ id, initial }) => setup.options[id] === initial) &&
    setup.seats.every((seat) => seat === 'player' || seat === bots)
  );
}
