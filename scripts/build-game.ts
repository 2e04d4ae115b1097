import path from 'node:path';
import { parseArgs } from 'node:util';
import { GAMES } from '../src/games/list.ts';
import { readSources } from './atlas/sources.ts';
import { buildGame } from './build/one-game.ts';
import { oneOf, runCommand } from './command-line.ts';

const USAGE = `Usage: npm run build:game -- ID [--no-pictures] [--out FOLDER]
Writes one game alone into dist/ID/: its page, a zip for itch.io, and the store's cover and
screenshots if Chrome or Chromium is at hand.`;

await runCommand(USAGE, async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { 'no-pictures': { type: 'boolean' }, out: { type: 'string' } },
  });
  if (positionals.length > 1) throw new Error(`Name one game, not "${positionals.join(' ')}".`);
  const game = oneOf('game', positionals[0] ?? '', GAMES, ({ id }) => id);
  const art = await readSources('sprites');
  const folder = await buildGame(game, GAMES, art, values.out);
  for (const file of ['index.html', `${game.id}.zip`]) console.log(path.join(folder, file));
  if (values['no-pictures']) return;
  // Loaded late, since the browser's driver takes a while.
  const { findBrowser } = await import('./browser.ts');
  if (!process.env.CHROME_PATH && !findBrowser()) {
    console.log('No cover or screenshots: they need Chrome or Chromium, or CHROME_PATH.');
    return;
  }
  const { shootStorePage } = await import('./store/game-pictures.ts');
  await shootStorePage(game, art, folder);
});
