import { parseArgs } from 'node:util';
import { GAMES } from '../src/games/list.ts';
import { bundle } from './bundle.ts';
import { oneOf, runCommand } from './command-line.ts';
import { withBrowser } from './drive/site.ts';
import type * as rendering from './sound/render.ts';

declare const sound: typeof rendering;

const USAGE = `Usage: npm run -s sound -- [GAME | menu]...
Renders 40 s of a bot's play offline, and prints its levels in dB below full scale.`;

const decibels = (level: number): number => Math.round(200 * Math.log10(level)) / 10;

await runCommand(USAGE, async () => {
  const all = ['menu', ...GAMES.map(({ id }) => id)];
  const { positionals } = parseArgs({ allowPositionals: true });
  const ids = positionals.length > 0 ? positionals.map((id) => oneOf('subject', id, all)) : all;
  const content = await bundle(new URL('sound/render.ts', import.meta.url), 'sound');
  await withBrowser(async (browser) => {
    const page = await browser.newPage();
    await page.addScriptTag({ content });
    const rows: Record<string, Record<string, number>> = {};
    for (const id of ids) {
      const { music, effects, loudest } = await page.evaluate((one) => sound.measure(one), id);
      rows[id] = {
        'music RMS': decibels(music.rms),
        'effects RMS': decibels(effects.rms),
        'effects peak': decibels(effects.peak),
        'peak at full volume': decibels(loudest.peak),
      };
      if (!(loudest.peak < 1)) throw new Error(`${id} clips.`);
    }
    console.table(rows);
  });
});
