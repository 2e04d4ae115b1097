// Bundled and run inside each JavaScript engine.
import type { Setup } from '../../src/games/game.ts';
import { GAMES } from '../../src/games/list.ts';
import { Run } from '../../src/games/run.ts';
import { unpackCommand } from '../../src/sim/command.ts';
import { hashState } from '../../src/sim/hash.ts';
import { itemAt } from '../../src/sim/list.ts';

export interface Tape {
  /** Its place in the list of games. */
  readonly game: number;
  readonly setup: Setup;
  /** Packed, for each seat of each tick. */
  readonly commands: readonly number[];
}

export function hashAfter({ game, setup, commands }: Tape): string {
  let next = 0;
  const run = new Run(itemAt(GAMES, game), setup, () => unpackCommand(itemAt(commands, next++)));
  while (next < commands.length && !run.outcome) run.step();
  return hashState(run.state);
}
