import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { GAMES } from '../src/games/list.ts';
import { benchKeptRuns } from './bench/kept-runs.ts';
import { benchLoading } from './bench/loading.ts';
import type { Row } from './bench/measure.ts';
import { benchScenes } from './bench/scenes.ts';
import { benchSession } from './bench/session.ts';
import { benchSimulation } from './bench/simulation.ts';
import { benchSprites } from './bench/sprites.ts';
import { oneOf, runCommand } from './command-line.ts';
import { withBrowser } from './drive/site.ts';

const USAGE = `Usage: npm run bench -- [loading | scenes | sprites | simulation | session | runs]... [--game ID]
Prints medians beside their targets. --game narrows the scenes to one game.`;
const PARTS = ['loading', 'scenes', 'sprites', 'simulation', 'session', 'runs'] as const;

await runCommand(USAGE, async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { game: { type: 'string' } },
  });
  const parts =
    positionals.length > 0 ? positionals.map((name) => oneOf('part', name, PARTS)) : PARTS;
  const games = values.game ? [oneOf('game', values.game, GAMES, ({ id }) => id)] : GAMES;
  await withBrowser(async (browser, site) => {
    const benches: Record<(typeof PARTS)[number], () => Promise<Row[]>> = {
      loading: () => benchLoading(browser),
      scenes: () => benchScenes(browser, site, games),
      sprites: () => benchSprites(browser),
      simulation: benchSimulation,
      session: () => benchSession(browser, site),
      runs: () => benchKeptRuns(browser, site),
    };
    console.log(
      `Chromium ${browser.version()} without a GPU, ${cpus().length} × ${cpus()[0]?.model ?? 'CPU'}`,
    );
    for (const part of parts) console.table(await benches[part]());
  });
});
