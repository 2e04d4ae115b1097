import type { Game, Mode, Setup } from '../../src/games/game.ts';
import { createDailySetup, createSetup } from '../../src/games/setup.ts';
import { packCommand, unpackCommand } from '../../src/sim/command.ts';
import { hashText } from '../../src/sim/hash.ts';
import { itemAt } from '../../src/sim/list.ts';
import { seconds } from '../../src/sim/time.ts';
import { encodeCommands } from './files.ts';
import { createHands, type Hands } from './hands.ts';
import { fieldOf, observe, type GoldenRun } from './runs.ts';

interface Take {
  readonly setup: Setup;
  readonly hands: Hands;
  readonly isDaily: boolean;
}

const FEW_HANDS: readonly Hands[] = ['tidy expert', 'ragged regular', 'clumsy novice'];
const ALL_HANDS: readonly Hands[] = [
  ...FEW_HANDS,
  'tidy regular',
  'tidy novice',
  'ragged expert',
  'wild novice',
  'idle',
];

function seedFor(...names: readonly (string | number | null)[]): number {
  return hashText(names.join('/'));
}

/** Fewer where bots make each run slow to play again, or tracks multiply the runs. */
function handsFor(mode: Mode): readonly Hands[] {
  return mode.seats > 1 || mode.tracks ? FEW_HANDS : ALL_HANDS;
}

export function soloTakes(game: Game, mode: Mode, track: string | null): Take[] {
  return handsFor(mode).map((hands) => {
    const seed = seedFor(game.id, mode.id, track, hands);
    return { setup: createSetup(game, { seed, mode: mode.id, track }), hands, isDaily: false };
  });
}

export function dailyTakes(game: Game, mode: Mode): Take[] {
  return handsFor(mode).map((hands) => {
    const setup = createDailySetup(game, seedFor(game.id, 'daily', hands));
    return { setup, hands, isDaily: true };
  });
}

/** Between them, these hold every choice of every option, and two people up to a full house. */
export function variedTakes(game: Game, mode: Mode): Take[] {
  const offered = game.options.filter(({ modes }) => modes?.includes(mode.id) ?? true);
  const count = Math.max(mode.seats - 1, ...offered.map(({ choices }) => choices.length));
  return Array.from({ length: count }, (_, index) => {
    const people = 1 + ((index + 1) % mode.seats);
    const setup = createSetup(game, {
      seed: seedFor(game.id, mode.id, index),
      mode: mode.id,
      track: mode.tracks?.[index % mode.tracks.length]?.id,
      // From the last seat down, so that the first player is not always in the first seat.
      players: Array.from({ length: people }, (_, person) => mode.seats - 1 - person),
      options: Object.fromEntries(
        offered.map(({ id, choices }) => [id, itemAt(choices, index % choices.length).value]),
      ),
    });
    return { setup, hands: 'ragged expert', isDaily: false };
  });
}

/** Adds to `found` each field that the run's state ever holds. */
export function record(
  game: Game,
  fields: readonly string[],
  { setup, hands, isDaily }: Take,
  found: Set<string>,
): GoldenRun {
  const people = setup.seats.map((_, seat) => ({
    play: createHands(game, setup, seat, hands),
    packed: [] as number[],
  }));
  const isHopeless = hands === 'idle' || hands.startsWith('wild');
  const conditions = { setup, isDaily, patienceTicks: seconds(isHopeless ? 120 : 600) };
  const seen = observe(game, fields, conditions, (seat, state) => {
    for (const field of fields) {
      if (found.has(field)) continue;
      if ([fieldOf(state, field)].flat().some((value) => value !== undefined)) found.add(field);
    }
    const { play, packed } = itemAt(people, seat);
    const bits = packCommand(play(state));
    packed.push(bits);
    return unpackCommand(bits);
  });
  const commands = people.flatMap(({ packed }, seat) =>
    packed.length > 0 ? [[seat, encodeCommands(packed)] as const] : [],
  );
  const name = [isDaily && 'daily', setup.track, hands, `seed ${setup.seed}`].filter(Boolean);
  return { name: name.join(', '), setup, isDaily, ...seen, commands: Object.fromEntries(commands) };
}
