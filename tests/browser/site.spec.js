// dist/site/ on a static host, and then without it.
import { once } from 'node:events';
import { cp, readFile, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import sharp from 'sharp';
import { writeSite } from '../../scripts/site/site.ts';
import { expect, test as base } from './support/fixtures.js';

const SUB_PATH = '/someone/my%20games/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript' };

/** A host as awkward as real ones: it sends index.html to its folder, and lets all be cached for a day. */
const test = base.extend({
  host: async ({}, use) => {
    const host = { folder: 'dist/site' };
    const server = createServer(async (request, response) => {
      const { pathname, search } = new URL(request.url, 'http://localhost');
      const name = pathname.replace(SUB_PATH, '');
      if (name === 'index.html') return response.writeHead(308, { location: `./${search}` }).end();
      const file = path.join(host.folder, name || 'index.html');
      const body = await readFile(file).catch(() => undefined);
      const type = TYPES[path.extname(file)] ?? 'application/octet-stream';
      response.writeHead(body ? 200 : 404, {
        'content-type': type,
        'cache-control': 'max-age=86400',
      });
      response.end(body);
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    host.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
    host.stop = () => server.close().closeAllConnections();
    await use(host);
    host.stop();
  },
});

const untilKept = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller, undefined, { polling: 30 });

test('after one visit it plays with its server stopped', async ({ cabinet, page, host }) => {
  await cabinet.open(host.url);
  await untilKept(page);
  host.stop();
  const cdp = await cabinet.cdp();
  await cdp.send('Network.clearBrowserCache');

  const { url, errors, data } = await cdp.send('Page.getAppManifest');
  const manifest = JSON.parse(data);
  expect([errors, manifest.name]).toEqual([[], await page.title()]);
  for (const { src, sizes } of manifest.icons) {
    const { width, height } = await sharp(path.join(host.folder, src)).metadata();
    expect(`${width}x${height}`).toBe(sizes);
    expect(await page.evaluate(async (icon) => (await fetch(icon)).ok, src)).toBe(true);
  }

  await cabinet.open(`${new URL(manifest.start_url, url)}?game=speedway&seed=1`);
  await cabinet.click('play');
  expect(await cabinet.untilResult()).toMatchObject({ screen: 'result', game: 'speedway' });
});

test('a new release waits for a later visit, and keeps the save', async ({
  cabinet,
  page,
  host,
}) => {
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const keptReleases = () => page.evaluate(() => caches.keys());
  await cabinet.open(`${host.url}?game=speedway&seed=1`);
  await untilKept(page);
  await page.evaluate(() => caches.open('a neighbour on the same host'));
  const [first] = await keptReleases();

  const built = await readFile('dist/index.html', 'utf8');
  host.folder = test.info().outputPath('next');
  const identity = { name: 'Next', description: '', address: 'https://example.org/games' };
  await writeSite(host.folder, identity, built.replace('<title>', '<title>Next '), '');

  await cabinet.click('play');
  const before = await cabinet.advance(90);
  // Browsers look for a release at times of their own choosing, so also in mid-run.
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(keptReleases).not.toContain(first);
  expect(await keptReleases()).toEqual(['a neighbour on the same host', expect.any(String)]);
  expect(await cabinet.snapshot()).toEqual(before);
  await cabinet.untilResult();
  const save = await stored();
  expect(Object.keys(save)).toContain('jam-cabinet');

  host.stop();
  await cabinet.open(host.url);
  expect(await page.title()).toMatch(/^Next /);
  expect(await stored()).toEqual(save);
  await expect(page.locator('meta[property="og:image"]')).toHaveAttribute(
    'content',
    'https://example.org/games/preview.jpg',
  );
});

test('a half-uploaded page is never kept, and one that arrives late still is', async ({
  cabinet,
  page,
  host,
}) => {
  const keptTitle = () =>
    page.evaluate(
      async () => /<title>(.*?)</.exec(await (await caches.match('index.html')).text())[1],
    );
  host.folder = test.info().outputPath('site');
  await cp('dist/site', host.folder, { recursive: true });
  await cabinet.open(host.url);
  await untilKept(page);
  const first = await page.title();

  const file = path.join(host.folder, 'index.html');
  const next = (await readFile(file, 'utf8')).replace('<title>', '<title>Next ');
  await writeFile(file, next.slice(0, next.length / 2));
  for (let visit = 0; visit < 2; visit++) await cabinet.reload();
  expect([await page.title(), await keptTitle()]).toEqual([first, first]);

  await writeFile(file, next);
  await cabinet.reload();
  await expect.poll(keptTitle).toBe(`Next ${first}`);
});

test('the single page has no part in it', async () => {
  expect(await readFile('dist/index.html', 'utf8')).not.toMatch(/serviceWorker|rel="manifest"/);
});
