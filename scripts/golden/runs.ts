// A golden run is a setup, the people's commands, and what the rules made of them when the mode was
// released. The recorder and the test both read a run through `observe`.
import type { Game, Outcome, Setup } from '../../src/games/game.ts';
import { Run, withBots, type Driver } from '../../src/games/run.ts';
import { unpackCommand } from '../../src/sim/command.ts';
import { hashState } from '../../src/sim/hash.ts';
import { itemAt } from '../../src/sim/list.ts';
import { seconds } from '../../src/sim/time.ts';

interface Observation {
  readonly ticks: number;
  /** Null where the person walked away from a run that would go on. */
  readonly outcome: Outcome | null;
  /** The pinned fields of the last state. */
  readonly end: Readonly<Record<string, unknown>>;
  /** One for each ten seconds: a hash of the score and the pinned fields, sampled all the way. */
  readonly checkpoints: readonly string[];
}

interface Conditions {
  readonly setup: Setup;
  readonly isDaily: boolean;
  /** When the person walks away, unless the run has ended. */
  readonly patienceTicks: number;
}

export interface GoldenRun extends Omit<Conditions, 'patienceTicks'>, Observation {
  readonly name: string;
  /** By seat, for people only. Bots that fill seats are rules, so they play afresh. */
  readonly commands: Readonly<Record<string, string>>;
}

const SAMPLE_TICKS = 10;
const CHECKPOINT_TICKS = seconds(10);

function valueAt(value: unknown, path: readonly string[]): unknown {
  if (path.length === 0) return value;
  if (Array.isArray(value)) return value.map((item) => valueAt(item, path));
  if (typeof value !== 'object' || value === null) return undefined;
  return valueAt((value as Record<string, unknown>)[itemAt(path, 0)], path.slice(1));
}

export function fieldOf(state: unknown, field: string): unknown {
  return valueAt(state, field.split('.'));
}

export function observe(
  game: Game,
  fields: readonly string[],
  { setup, isDaily, patienceTicks }: Conditions,
  people: Driver,
): Observation {
  const limit = isDaily ? game.daily.limitTicks : undefined;
  const run = new Run(game, setup, withBots(game, setup, people), limit);
  const paths = fields.map((field) => field.split('.'));
  const checkpoints: string[] = [];
  let hash = '';
  while (!run.outcome && run.tick < patienceTicks) {
    if (run.tick % SAMPLE_TICKS === 0) {
      hash = hashState([hash, run.score, paths.map((path) => valueAt(run.state, path))]);
    }
    run.step();
    if (run.tick % CHECKPOINT_TICKS === 0) checkpoints.push(hash);
  }
  const end = Object.fromEntries(fields.map((field) => [field, fieldOf(run.state, field)]));
  const seen = { ticks: run.tick, outcome: run.outcome ?? null, end };
  // By way of JSON, as the files are, so that -0 and undefined compare alike.
  return JSON.parse(
    JSON.stringify({ ...seen, checkpoints: [...checkpoints, hash] }),
  ) as Observation;
}

/** Plays a golden run's commands under today's rules. It stops where the recorded run did. */
export function replay(
  game: Game,
  fields: readonly string[],
  golden: GoldenRun,
  packedBySeat: Readonly<Record<string, readonly number[]>>,
): Observation {
  return observe(game, fields, { ...golden, patienceTicks: golden.ticks }, (seat, _, tick) =>
    unpackCommand(itemAt(packedBySeat[seat] ?? [], tick)),
  );
}
