import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import type { Game } from '../src/games/game.ts';
import { GAMES } from '../src/games/list.ts';
import { BASELINE, buildBaseline } from './bench/baseline.ts';
import { benchKeptRuns } from './bench/kept-runs.ts';
import { benchLoading } from './bench/loading.ts';
import type { Builds, Row } from './bench/measure.ts';
import { benchMemory, benchStartUp } from './bench/phone-costs.ts';
import { benchEditor, benchMenu, benchParty, benchShell, benchSolo } from './bench/phone-frames.ts';
import { Phones } from './bench/phone.ts';
import { benchScenes } from './bench/scenes.ts';
import { benchSession } from './bench/session.ts';
import { benchSimulation } from './bench/simulation.ts';
import { benchSprites } from './bench/sprites.ts';
import { oneOf, runCommand } from './command-line.ts';
import { serveSite, withBrowser, type Site } from './drive/site.ts';

const PHONE = ['menu', 'solo', 'party', 'shell', 'editor', 'start', 'memory'] as const;
const MAIN = [...PHONE, 'scenes', 'loading'] as const;
const OTHERS = ['sprites', 'simulation', 'session', 'runs'] as const;
const PARTS = [...MAIN, ...OTHERS];
const USAGE = `Usage: npm run bench -- [PART]... [--game ID]
Prints results beside their targets as a Markdown table, with misses in bold.
Without a part it measures: ${MAIN.join(', ')}.
The others are: ${OTHERS.join(', ')}. "phone" stands for those up to memory.
--game narrows solo, party, editor and scenes to one game.`;

function printRow({ measure, result, baseline = '', target, met }: Row): void {
  console.log(`| ${measure} | ${met ? result : `**${result}**`} | ${baseline} | ${target} |`);
}

await runCommand(USAGE, async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { game: { type: 'string' } },
  });
  const parts =
    positionals.length > 0
      ? positionals.flatMap((name) => (name === 'phone' ? PHONE : oneOf('part', name, PARTS)))
      : MAIN;
  const games = values.game ? [oneOf('game', values.game, GAMES, ({ id }) => id)] : GAMES;
  async function forEachGame(bench: (game: Game) => Promise<Row[]> | Row[]): Promise<Row[]> {
    const rows: Row[] = [];
    for (const game of games) rows.push(...(await bench(game)));
    return rows;
  }

  let before: Site | undefined;
  await withBrowser(async (browser, site) => {
    const phones = new Phones(browser);
    const builds = async (): Promise<Builds> => {
      before ??= await serveSite(await buildBaseline());
      return { now: site, before };
    };
    const benches: Record<(typeof PARTS)[number], () => Promise<Row[]>> = {
      menu: async () => benchMenu(phones, await builds()),
      solo: () => forEachGame(async (game) => benchSolo(phones, await builds(), game)),
      party: () => forEachGame((game) => benchParty(phones, site, game)),
      shell: () => benchShell(phones, site),
      editor: () => forEachGame((game) => (game.editor ? benchEditor(phones, site, game) : [])),
      start: async () => benchStartUp(phones, await builds()),
      memory: async () => benchMemory(phones, await builds()),
      scenes: async () => benchScenes(browser, await builds(), games),
      loading: () => benchLoading(browser),
      sprites: () => benchSprites(browser),
      simulation: benchSimulation,
      session: () => benchSession(browser, site),
      runs: () => benchKeptRuns(browser, site),
    };
    const machine = `${cpus().length} × ${cpus()[0]?.model ?? 'CPU'}`;
    console.log(`Chromium ${browser.version()} without a GPU, ${machine}\n`);
    console.log(`| Measure | Result | ${BASELINE} | Target |\n| --- | --- | --- | --- |`);
    for (const part of parts) (await benches[part]()).forEach(printRow);
  }).finally(() => before?.close());
});
