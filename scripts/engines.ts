import { execFileSync } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Game, Setup } from '../src/games/game.ts';
import { GAMES } from '../src/games/list.ts';
import { Run, withBots } from '../src/games/run.ts';
import { createSetup } from '../src/games/setup.ts';
import { packCommand } from '../src/sim/command.ts';
import { hashState } from '../src/sim/hash.ts';
import { bundle } from './bundle.ts';
import { runCommand } from './command-line.ts';
import type { Tape } from './engines/replay.ts';
import { requireProgram } from './programs.ts';

const USAGE = `Usage: npm run engines
Records a bot's run of every game and mode, and replays it in V8, JavaScriptCore and SpiderMonkey.`;
const SEED = 1969;

function record(game: Game, setup: Setup): { name: string; tape: Tape; hash: string } {
  const commands: number[] = [];
  const bots = withBots(game, setup, 'expert');
  const run = new Run(game, setup, (...asked) => {
    const command = bots(...asked);
    commands.push(packCommand(command));
    return command;
  });
  while (!run.outcome) run.step();
  const tape = { game: GAMES.indexOf(game), setup, commands };
  return { name: `${game.id} ${setup.mode}`, tape, hash: hashState(run.state) };
}

await runCommand(USAGE, async () => {
  const engines = {
    V8: process.execPath,
    JavaScriptCore: requireProgram('jsc', 'libjavascriptcoregtk-4.0-bin'),
    SpiderMonkey: requireProgram('js102', 'libmozjs-102-dev'),
  };
  const runs = GAMES.flatMap((game) =>
    game.modes.map(({ id }) => record(game, createSetup(game, { seed: SEED, mode: id }))),
  );
  const script = `${await bundle(new URL('engines/replay.ts', import.meta.url), 'replay')}
    const tapes = ${JSON.stringify(runs.map(({ tape }) => tape))};
    (globalThis.print ?? console.log)(tapes.map(replay.hashAfter).join(' '));`;

  const folder = await mkdtemp(path.join(tmpdir(), 'jam-cabinet-'));
  try {
    const file = path.join(folder, 'replay.js');
    await writeFile(file, script);
    const replays = Object.entries(engines).map(
      ([engine, program]) =>
        [engine, execFileSync(program, [file], { encoding: 'utf8' }).trim().split(' ')] as const,
    );
    const rows = runs.map(({ name, hash }, index) => {
      const hashes = replays.map(([engine, all]) => [engine, all[index]] as const);
      return {
        run: name,
        recorded: hash,
        ...Object.fromEntries(hashes),
        same: hashes.every(([, one]) => one === hash),
      };
    });
    console.table(rows);
    if (rows.some(({ same }) => !same))
      throw new Error('A replay ended in another state than its recording.');
  } finally {
    await rm(folder, { recursive: true });
  }
});
