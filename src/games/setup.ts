import { itemAt } from '../sim/list.ts';
import { isSkill } from '../sim/skill.ts';
import type { Controls } from './controls.ts';
import type { Game, Medals, Mode, Setup } from './game.ts';

export interface SetupChoices {
  readonly seed: number;
  readonly mode?: string;
  readonly track?: string | null;
  /** The seats that people take; the first alone unless given. */
  readonly players?: readonly number[];
  readonly options?: Readonly<Record<string, string>>;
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
  return (mode.tracks.find(({ id }) => id === track) ?? itemAt(mode.tracks, 0)).medals;
}

/** Completes a setup. What is not chosen, or is not on offer in this mode, takes its default. */
export function createSetup(game: Game, choices: SetupChoices): Setup {
  const mode = modeOf(game, choices.mode);
  const track = mode.tracks?.find(({ id }) => id === choices.track) ?? mode.tracks?.[0];
  const options = Object.fromEntries(
    game.options.map(({ id, choices: offered, initial, modes }) => {
      const chosen = offered.find(({ value }) => value === choices.options?.[id]);
      return [id, chosen && (modes?.includes(mode.id) ?? true) ? chosen.value : initial];
    }),
  );
  const bots = isSkill(options.bots) ? options.bots : 'regular';
  const players = choices.players ?? [0];
  return {
    seed: choices.seed,
    mode: mode.id,
    track: track?.id ?? null,
    seats: Array.from({ length: mode.seats }, (_, seat) =>
      players.includes(seat) ? 'player' : bots,
    ),
    options,
  };
}

export function createDailySetup(game: Game, seed: number): Setup {
  const { mode, options } = game.daily;
  const { tracks } = modeOf(game, mode);
  const track = tracks && itemAt(tracks, seed % tracks.length).id;
  return createSetup(game, { seed, mode, track, options });
}

export function hasDefaultOptions(game: Game, setup: Setup): boolean {
  return game.options.every(({ id, initial }) => setup.options[id] === initial);
}
