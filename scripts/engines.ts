import { execFileSync } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Game, Setup } from '../src/games/game.ts';
import { GAMES } from '../src/games/list.ts';
import { withBots } from '../src/games/run.ts';
import { createSetup } from '../src/games/setup.ts';
import { RecordedRun } from '../src/shell/runs/recorded-run.ts';
import { FULL_SPEED } from '../src/shell/save/settings.ts';
import { inflateRunCode, writeRunCode } from '../src/shell/sharing/run-code.ts';
import { bundle } from './bundle.ts';
import { runCommand } from './command-line.ts';
import { isReleased } from './golden/files.ts';
import { fingerprintOf } from './engines/replay.ts';
import { requireProgram } from './programs.ts';

const USAGE = `Usage: npm run engines
Makes a run code of every game and mode, and verifies it in V8, JavaScriptCore and SpiderMonkey.`;
const SEED = 1969;
/** Engines without a browser lack these two. A tape's head is plain ASCII. */
const WEB_STAND_INS = `globalThis.TextDecoder ??= class { decode(bytes) { return String.fromCharCode(...bytes); } };
globalThis.print ??= console.log;`;

async function record(
  game: Game,
  setup: Setup,
): Promise<{ name: string; bytes: number[]; hash: string }> {
  const played = new RecordedRun(
    { game, setup, speed: FULL_SPEED },
    withBots(game, setup, 'expert'),
  );
  while (!played.run.outcome) played.step();
  const bytes = [...(await inflateRunCode(await writeRunCode(played.tape)))];
  return { name: `${game.id} ${setup.mode}`, bytes, hash: fingerprintOf(played) };
}

await runCommand(USAGE, async () => {
  const engines = {
    V8: process.execPath,
    JavaScriptCore: requireProgram('jsc', 'libjavascriptcoregtk-4.0-bin'),
    SpiderMonkey: requireProgram('js102', 'libmozjs-102-dev'),
  };
  const runs = await Promise.all(
    GAMES.filter(isReleased).flatMap((game) =>
      game.modes.map(({ id }) => record(game, createSetup(game, { seed: SEED, mode: id }))),
    ),
  );
  const script = `${WEB_STAND_INS}
    ${await bundle(new URL('engines/replay.ts', import.meta.url), 'replay')}
    print(${JSON.stringify(runs.map(({ bytes }) => bytes))}.map(replay.check).join(' '));`;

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
