import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { setTimeout as wait } from 'node:timers/promises';
import { BUILT_PAGE } from '../../scripts/drive/site.ts';
import { expect, test } from './support/fixtures.js';
import { clickThrough, textsDrawn } from './support/steps.js';

test.use({ viewport: { width: 400, height: 270 }, deviceScaleFactor: 2 });

const widthOf = (page) => page.evaluate(() => document.querySelector('canvas').width);

test('slow frames lower the resolution, unless Picture fixes it', async ({
  cabinet,
  site,
  page,
}) => {
  /** On a made-up stopwatch, by which each frame is 80 ms of work. */
  const showSlowFrames = () =>
    page.evaluate(() => {
      for (let frame = 0; frame < 14; frame++) {
        performance.now = () => 80 * frame;
        window.fakes.ticks(1);
      }
    });
  await cabinet.open(site.gameUrl('game=speedway'));
  expect(await widthOf(page)).toBe(800);
  await showSlowFrames();
  expect(await widthOf(page)).toBe(400);

  await cabinet.click('options');
  const widths = [];
  for (let choice = 0; choice < 3; choice++) {
    await clickThrough(cabinet, 'setting-picture');
    await cabinet.advance(1);
    widths.push(await widthOf(page));
  }
  expect(widths).toEqual([800, 635, 400]);
});

test('the menu redraws only its live card, which leaves the same picture @pixels', async ({
  cabinet,
  site,
  page,
}) => {
  await cabinet.open(site.gameUrl());
  await cabinet.advance(70);
  for (let step = 0; step < 3; step++) await cabinet.advance(10);
  const texts = await textsDrawn(cabinet, () => cabinet.advance(1));
  expect(texts).toContain('Zombie Escape');
  expect(texts).not.toContain('Speedway');
  const difference = await page.evaluate(() => {
    const read = () =>
      document.querySelector('canvas').getContext('2d').getImageData(0, 0, 800, 540).data;
    const patched = read();
    dispatchEvent(new Event('focus'));
    window.fakes.frames(1, 0);
    return read().reduce(
      (most, value, index) => Math.max(most, Math.abs(value - patched[index])),
      0,
    );
  });
  // A curve's edge is smoothed a little differently where a clip cuts it.
  expect(difference).toBeLessThan(32);
});

for (const isCut of [false, true]) {
  test(`on a slow line the menu opens before the games' art, which ${isCut ? 'never comes' : 'a run waits for'}`, async ({
    page,
  }) => {
    const [head, art] = readFileSync(BUILT_PAGE, 'utf8').split(
      /(?=<script type="application\/json")/,
    );
    let line;
    const server = createServer(async (_, response) => {
      await wait(300);
      (line ??= response).writeHead(200, { 'Content-Type': 'text/html' }).write(head);
    });
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
    try {
      await page.goto(`http://127.0.0.1:${server.address().port}/`, { waitUntil: 'commit' });
      for (const id of ['game-speedway', 'play']) await page.locator(`[data-id=${id}]`).click();
      await wait(1000);
      expect(await page.evaluate(() => window.cabinet.snapshot())).toMatchObject({
        screen: 'play',
        tick: 0,
      });
      if (isCut) {
        line.end(art.slice(0, 1000));
        await expect(page.getByRole('alert')).toContainText('Only part of the page arrived');
      } else {
        line.end(art);
        await page.waitForFunction(
          () => window.cabinet.snapshot().tick > 0 && !document.querySelector('[aria-busy]'),
        );
      }
    } finally {
      server.closeAllConnections();
      server.close();
    }
  });
}
