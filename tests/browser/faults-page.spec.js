// The ways in which browser games mishandle time, storage, sound and the window.
import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { Driver } from '../../scripts/drive/driver.ts';
import { BUILT_PAGE } from '../../scripts/drive/site.ts';
import { expect, test } from './support/fixtures.js';
import {
  buttonOf,
  CLASSIC,
  clickThrough,
  escape,
  nameOf,
  pictureOf,
  savedBy,
  screenOf,
  setHidden,
  startRun,
  storeFirst,
  textsDrawn,
} from './support/steps.js';

const V1 = readFileSync(new URL('../fixtures/save-v1.json', import.meta.url), 'utf8');
const PAGE = readFileSync(BUILT_PAGE, 'utf8');
const CLASSIC_BOARD = 'zombie/classic/-/100';

test('refresh rate: the same speed from 30 to 240 Hz, and no leap after a stall', async ({
  cabinet,
  site,
}) => {
  await cabinet.open(site.hostUrl(CLASSIC));
  let before = await startRun(cabinet);
  for (const [count, gap, ticks] of [
    ...[30, 60, 144, 240].map((hertz) => [hertz, 1000 / hertz, 60]),
    [1, 60_000, 5],
  ]) {
    await cabinet.frame.evaluate((frames) => window.fakes.frames(...frames), [count, gap]);
    const now = await cabinet.snapshot();
    expect(now.tick - before.tick).toBe(ticks);
    expect(now.state.scale - before.state.scale).toBeCloseTo(ticks * 0.001, 9);
    before = now;
  }
});

test('storage: where it throws, scores last for the visit and the page says so once', async ({
  cabinet,
  site,
}) => {
  await cabinet.open(site.sandboxUrl(CLASSIC));
  await expect(cabinet.frame.evaluate(() => localStorage.length)).rejects.toThrow(/SecurityError/);
  expect(await cabinet.spoken()).toContain('will not keep your scores');
  await cabinet.click('play');
  await escape(cabinet);
  await cabinet.click('menu');
  expect(await nameOf(cabinet, 'game-zombie')).toContain('Best');
  expect(await cabinet.spoken()).not.toContain('will not keep');
});

for (const [kind, stored] of Object.entries({
  junk: '{"version":1,"records":<b>',
  "a newer version's save": V1.replace('"version": 1', '"version": 9').replace(
    '"speed": 70',
    '"speed": 100',
  ),
})) {
  test(`saves: ${kind} is kept, and so are new scores and other games' keys`, async ({
    cabinet,
    site,
    page,
  }) => {
    await storeFirst(page, { 'jam-cabinet': stored, highscore: '7' });
    await cabinet.open(site.hostUrl(CLASSIC));
    await clickThrough(cabinet, 'options', 'controls', 'reset', 'back', 'back', 'play');
    await escape(cabinet);
    await cabinet.open(site.hostUrl(CLASSIC));
    expect(await cabinet.spoken()).toMatch(/Your best: [\d.]+ s/);
    const { highscore, ...ours } = await cabinet.frame.evaluate(() => ({ ...localStorage }));
    expect(highscore).toBe('7');
    expect(Object.values(ours)).toContain(stored);
    expect(Object.keys(ours).filter((key) => !key.startsWith('jam-cabinet'))).toEqual([]);
  });
}

test("saves: two tabs keep each other's scores", async ({ cabinet, site, context }) => {
  const other = new Driver(await context.newPage());
  await cabinet.open(site.gameUrl(CLASSIC));
  await other.open(site.gameUrl('game=zombie&mode=classic&seed=2'));
  const scores = [];
  for (const [tab, gap] of [
    [cabinet, 2],
    [other, 6],
  ]) {
    await tab.click('play');
    scores.push((await escape(tab, { gap })).outcome.score);
  }
  await expect
    .poll(async () => (await savedBy(cabinet)).records[CLASSIC_BOARD].map(({ score }) => score))
    .toEqual(scores);
});

test('audio: it is woken by each gesture until it runs, never waited for, and silent when hidden', async ({
  cabinet,
  site,
  page,
}) => {
  // A script's own calls count as gestures, so this context takes only those that an iPhone would.
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      phase = 'suspended';
      notes = 0;
      constructor() {
        super();
        window.audio = this;
      }
      get state() {
        return this.phase;
      }
      async resume() {
        if (['pointerup', 'keydown', 'visibilitychange'].includes(window.event?.type))
          this.phase = 'running';
      }
      async suspend() {
        this.phase = 'suspended';
      }
    };
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) {
      this.context.notes++;
      start.call(this, time);
    };
  });
  const audio = () => cabinet.frame.evaluate(() => [window.audio.state, window.audio.notes > 0]);
  await cabinet.open(site.hostUrl(CLASSIC));
  await cabinet.touch({ x: 480, y: 200 });
  await cabinet.advance(5);
  expect(await audio()).toEqual(['suspended', false]);
  await cabinet.lift();
  await startRun(cabinet);
  expect(await audio()).toEqual(['running', true]);

  await cabinet.frame.evaluate(() =>
    Object.assign(window.audio, { phase: 'interrupted', notes: 0 }),
  );
  expect((await cabinet.advance(30)).tick).toBeGreaterThan(30);
  expect(await audio()).toEqual(['interrupted', false]);
  await cabinet.press('KeyZ');
  expect((await audio())[0]).toBe('running');
  await setHidden(cabinet, true);
  expect((await audio())[0]).toBe('suspended');
});

test('size: a paused run is laid out and drawn again at any size and ratio, and goes on', async ({
  cabinet,
  site,
  page,
}) => {
  await cabinet.open(site.gameUrl(CLASSIC));
  const { tick } = await startRun(cabinet);
  await cabinet.press('KeyP');
  const cdp = await cabinet.cdp();
  for (const [width, height, deviceScaleFactor] of [
    [1, 1, 1],
    [3000, 40, 1],
    [390, 844, 2],
    [390, 844, 1],
  ]) {
    const drawn = await textsDrawn(cabinet, async () => {
      await cdp.send('Emulation.setDeviceMetricsOverride', {
        width,
        height,
        deviceScaleFactor,
        mobile: false,
      });
      await page.waitForFunction(
        (ratio) => innerWidth * devicePixelRatio === ratio,
        width * deviceScaleFactor,
        { polling: 20 },
      );
      await cabinet.advance(1);
    });
    expect(drawn).toContain('Paused');
    expect(await page.locator('canvas').evaluate((canvas) => canvas.width)).toBe(
      width * deviceScaleFactor,
    );
  }
  await cabinet.click('resume');
  expect((await cabinet.snapshot()).tick).toBe(tick);
  expect((await escape(cabinet)).outcome.won).toBe(true);
});

test('graphics: canvases that the browser wipes are painted again @pixels', async ({
  cabinet,
  site,
  page,
}) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.contexts = [];
    HTMLCanvasElement.prototype.getContext = function (...details) {
      window.contexts.push(getContext.apply(this, details));
      return window.contexts.at(-1);
    };
  });
  await cabinet.open(site.gameUrl());
  await cabinet.click('credits');
  await cabinet.advance(20);
  const before = await pictureOf(cabinet);
  await page.evaluate(() => {
    for (const context of window.contexts) context.reset();
    document.querySelector('canvas').dispatchEvent(new Event('contextrestored'));
  });
  await cabinet.advance(1);
  expect((await pictureOf(cabinet)) === before).toBe(true);
});

test('paused or hidden, nothing is drawn', async ({ cabinet, site }) => {
  await cabinet.open(site.gameUrl(CLASSIC));
  await startRun(cabinet);
  await cabinet.press('KeyP');
  await cabinet.advance(5);
  expect(await textsDrawn(cabinet, () => cabinet.advance(120))).toEqual([]);
  await cabinet.click('menu');
  await setHidden(cabinet, true);
  expect(await textsDrawn(cabinet, () => cabinet.advance(120))).toEqual([]);
});

test('file://: the page plays offline on the real clock, with no other request', async ({
  page,
  context,
}) => {
  const requests = [];
  page.on(
    'request',
    (request) => request.url().startsWith('data:') || requests.push(request.url()),
  );
  await context.setOffline(true);
  await page.goto(BUILT_PAGE.href);
  await page.locator('[data-id="game-zombie"]').click();
  await page.locator('[data-id="play"]').click();
  await page.waitForFunction(() => window.cabinet.snapshot().tick > 10);
  expect(requests).toEqual([BUILT_PAGE.href]);
});

test('the splash shows before the script has arrived', async ({ page }) => {
  await page.setContent(PAGE.slice(0, PAGE.indexOf('<script')));
  await expect(page.getByText('Loading…')).toBeVisible();
});

test('the zip holds the page and the licences', () => {
  const files = unzipSync(readFileSync(new URL('jam-cabinet.zip', BUILT_PAGE)));
  expect(Object.keys(files)).toEqual(['index.html', 'licences.txt']);
  expect(strFromU8(files['index.html']) === PAGE).toBe(true);
  expect(strFromU8(files['licences.txt'])).toMatch(/MIT License[^]*SIL OPEN FONT LICENSE/);
});

for (const [kind, [from, to], message] of [
  ['atlas entry', [/("ui\/arrow":\{"x":)\d+/, '$199999'], /"ui\/arrow" reaches outside/],
  ['sheet', ['data:image/svg+xml,<svg', 'data:image/svg+xml,<'], /sheet is not a readable/],
]) {
  test(`a broken ${kind} gives a message, not a blank page`, async ({ page, site }) => {
    await page.route(site.gameUrl(), (route) =>
      route.fulfill({ contentType: 'text/html', body: PAGE.replace(from, to) }),
    );
    await page.goto(site.gameUrl());
    await expect(page.getByRole('alert')).toContainText(message);
    await expect(page.getByRole('alert')).toBeVisible();
  });
}

test('an exception inside a game gives a message and a way back, with the save intact', async ({
  cabinet,
  site,
  errors,
}) => {
  await cabinet.open(site.gameUrl(CLASSIC));
  await cabinet.click('play');
  await escape(cabinet);
  const saved = await savedBy(cabinet);
  await cabinet.click('retry');
  await cabinet.frame.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { drawImage } = prototype;
    prototype.drawImage = () => {
      prototype.drawImage = drawImage;
      throw new Error('The tape snapped.');
    };
  });
  await cabinet.advance(1);
  expect(await textsDrawn(cabinet, () => cabinet.advance(1))).toContain('The tape snapped.');
  expect(errors.splice(0)).toEqual([expect.stringContaining('The tape snapped.')]);
  await expect(buttonOf(cabinet, 'menu')).toBeFocused();
  await cabinet.press('Enter');
  expect(await screenOf(cabinet)).toBe('menu');
  expect(await savedBy(cabinet)).toEqual(saved);
});
