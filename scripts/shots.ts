import { mkdir } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { GAMES } from '../src/games/list.ts';
import { oneOf, runCommand } from './command-line.ts';
import { withBrowser } from './drive/site.ts';
import { shootManual } from './shots/manual.ts';
import { shootPreview, shootStore } from './shots/store.ts';
import { shootGame, shootShell, SIZES, withCamera, type Size } from './shots/tour.ts';

const USAGE = `Usage: npm run shots -- [GAME | shell | store | preview | docs]... [--size WxH]...
Writes pictures of the built page into shots/. Without arguments: everything, at three sizes.
Only when named, preview replaces the posters in branding/, and docs the pictures in docs/.`;

function readSize(text: string): Size {
  const [, width, height] = /^(\d{3,4})[x×](\d{3,4})$/.exec(text) ?? [];
  if (!width || !height) throw new Error(`--size takes a size such as 750x500, not "${text}".`);
  return { width: Number(width), height: Number(height) };
}

await runCommand(USAGE, async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { size: { type: 'string', multiple: true } },
  });
  const everything = ['shell', 'store', ...GAMES.map(({ id }) => id)];
  const subjects =
    positionals.length > 0
      ? positionals.map((name) => oneOf('subject', name, [...everything, 'preview', 'docs']))
      : everything;
  const sizes = values.size?.map(readSize) ?? SIZES;

  await mkdir('shots', { recursive: true });
  await withBrowser(async (browser, site) => {
    for (const size of sizes) {
      await withCamera(browser, site, size, async (camera) => {
        for (const game of GAMES) if (subjects.includes(game.id)) await shootGame(camera, game);
        if (subjects.includes('shell')) await shootShell(camera);
      });
    }
    if (subjects.includes('store')) await shootStore(browser, site);
    if (subjects.includes('preview')) await shootPreview(browser);
    if (subjects.includes('docs')) await shootManual(browser, site);
  });
});
