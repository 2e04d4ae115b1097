// The second time round: after Back, a reload, midnight, a changed option or another device.
import { GAMES } from '../../src/games/list.ts';
import { expect, test } from './support/fixtures.js';
import {
  buttonOf,
  CLASSIC,
  clickThrough,
  escape,
  focusOf,
  importFile,
  nameOf,
  screenOf,
  startRun,
  storeFirst,
  textsDrawn,
} from './support/steps.js';

const CODE = 'K5PB9-B3X9F-61BZP-TGDYZ';
const daysOf = (...dates) =>
  Object.fromEntries(
    dates.flatMap((date) => GAMES.map(({ id }) => [`${date}/${id}`, { score: 9, speed: 100 }])),
  );
const saveOf = (sections) => ({ 'jam-cabinet': JSON.stringify({ version: 1, ...sections }) });
const drawn = (cabinet) => textsDrawn(cabinet, () => cabinet.advance(1));

test.use({ viewport: { width: 480, height: 300 } });

test('Back pauses a run, then goes one screen up, and leaves only from the menu', async ({
  cabinet,
  site,
  page,
}) => {
  await cabinet.open(site.gameUrl(CLASSIC));
  const { tick } = await startRun(cabinet);
  expect(await cabinet.goBack()).toMatchObject({ screen: 'paused', tick });
  await page.goForward();
  expect(await cabinet.snapshot()).toMatchObject({ screen: 'paused', tick });
  await clickThrough(cabinet, 'options', 'controls');
  const screens = [];
  for (let press = 0; press < 4; press++) screens.push((await cabinet.goBack()).screen);
  expect(screens).toEqual(['options', 'paused', 'title', 'menu']);

  await clickThrough(cabinet, 'game-speedway', 'play', 'pause', 'menu');
  await cabinet.untilUnwound();
  expect(page.url()).toBe(site.gameUrl());
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});

test('a frame adds nothing to the history', async ({ cabinet, site, page }) => {
  await cabinet.open(site.hostUrl());
  const length = await page.evaluate(() => history.length);
  await clickThrough(cabinet, 'game-zombie', 'play', 'pause', 'help', 'back', 'menu');
  expect(await page.evaluate(() => history.length)).toBe(length);
});

test('the address follows game, mode, track and challenge, and a reload returns there', async ({
  cabinet,
  site,
  page,
}) => {
  await cabinet.open(site.gameUrl('game=zombie&v=3'));
  await clickThrough(cabinet, 'menu', 'game-bumper-kart', 'mode-race', 'track');
  await expect(page).toHaveURL(site.gameUrl('v=3&game=bumper-kart&mode=race&track=dock'));
  await cabinet.reload();
  expect(await cabinet.snapshot()).toMatchObject({
    screen: 'title',
    game: 'bumper-kart',
    mode: 'race',
  });

  expect((await cabinet.goBack()).screen).toBe('menu');
  await cabinet.click('code');
  await buttonOf(cabinet, 'start').focus();
  await page.context().grantPermissions(['clipboard-write']);
  await page.evaluate((code) => navigator.clipboard.writeText(code), CODE);
  await cabinet.press('Control+KeyV', 'Enter');
  await cabinet.reload();
  expect(await cabinet.snapshot()).toMatchObject({ screen: 'title', seed: 123456789 });
});

test('a wide menu shows the streak, and after midnight the card leads to the new day', async ({
  cabinet,
  site,
  page,
}) => {
  await storeFirst(page, saveOf({ daily: daysOf('2026-12-24', '2026-12-25') }));
  await cabinet.open(site.gameUrl());
  expect(await drawn(cabinet)).toContain('Done, streak 2');
  await clickThrough(cabinet, 'daily', 'calendar');
  expect(await nameOf(cabinet, 'day-2026-12-24')).toContain('45 points');
  await cabinet.click('back');
  await page.evaluate(() => (window.fakes.epoch += 12 * 3_600_000));
  expect((await drawn(cabinet)).join(' ')).toContain("Today's rounds are ready");
  expect(await clickThrough(cabinet, 'today')).toMatchObject({ screen: 'title', game: 'zombie' });
  await expect(page).toHaveURL(/daily=2026-12-26/);
  await clickThrough(cabinet, 'calendar', 'day-2026-12-03');
  expect(await cabinet.spoken()).toContain('Practice: 1 of 5');
});

test('a slowed menu still shows records, marked, and Records opens on the game last played', async ({
  cabinet,
  site,
  page,
}) => {
  const records = { 'speedway/race/-/100': [{ score: 380, at: 1, seed: 1 }] };
  await storeFirst(page, saveOf({ settings: { speed: 70 }, records }));
  await cabinet.open(site.gameUrl());
  const texts = await drawn(cabinet);
  expect(texts).toContain('Best 380 (100%)');
  // It may take two lines.
  expect(texts.join(' ')).toContain('Speed 70%');
  await cabinet.click('records');
  expect(await nameOf(cabinet, 'game')).toBe('Game: Speedway');
  await clickThrough(cabinet, 'back', 'game-key-master', 'play', 'pause', 'menu', 'records');
  expect(await nameOf(cabinet, 'game')).toBe('Game: Key Master');
});

test('an import says what was wrong or clashed, briefly, and no notice covers a control @pixels', async ({
  cabinet,
  site,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await storeFirst(page, saveOf({ daily: daysOf('2026-12-24') }));
  await cabinet.open(site.gameUrl());
  await cabinet.click('options');
  const clash = { version: 1, daily: { '2026-12-24/zombie': { score: 1, speed: 100 } } };
  await importFile(cabinet, JSON.stringify(clash), 'the score from here counts');
  await importFile(cabinet, `{"version":1,"${'k'.repeat(2000)}":{}}`, 'is not a part of a save');
  await cabinet.advance(14 * 60, false);
  expect((await drawn(cabinet)).join(' ')).not.toMatch(/imported/i);

  for (const ids of [[], ['back'], ['game-bumper-kart'], ['play', 'pause']]) {
    await clickThrough(cabinet, ...ids);
    await cabinet.advance(15);
    const controls = () =>
      page.evaluate(() => {
        const ctx = document.querySelector('canvas').getContext('2d');
        return [...document.querySelectorAll('button:not([data-id=mute], [data-id$=muted])')].map(
          (one) => {
            const { x, y, width, height } = one.getBoundingClientRect();
            return ctx.getImageData(x + 12, y + height / 2, width - 24, 1).data.join();
          },
        );
      });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await cabinet.advance(200);
    const before = await controls();
    await cabinet.press('KeyM');
    expect((await drawn(cabinet)).join()).toMatch(/Sound o/);
    expect(await controls()).toEqual(before);
  }
});

test('a key of the browser is refused for a control, with the reason', async ({
  cabinet,
  site,
}) => {
  await cabinet.open(site.gameUrl());
  await clickThrough(cabinet, 'options', 'controls');
  for (const [code, name] of [
    ['ControlLeft', 'Control'],
    ['Tab', 'Tab'],
  ]) {
    await cabinet.click('bind-q');
    await cabinet.press(code);
    expect(await cabinet.spoken()).toContain(`${name} belongs to the browser`);
    expect(await drawn(cabinet)).not.toContain('Press…');
  }
});

test('Down and Up always move the focus on, and wrap', async ({ cabinet, site, page }) => {
  await cabinet.open(site.gameUrl());
  for (const ids of [
    [],
    ['options'],
    ['back', 'code'],
    ['back', 'records'],
    ['back', 'game-bumper-kart'],
    ['play', 'pause'],
  ]) {
    await clickThrough(cabinet, ...ids);
    const stuck = await page.evaluate(() =>
      [...document.querySelectorAll('button')].flatMap((from) =>
        ['ArrowDown', 'ArrowUp'].flatMap((code) => {
          from.focus();
          for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code }));
          return document.activeElement === from ? [`${from.dataset.id} ${code}`] : [];
        }),
      ),
    );
    expect(stuck).toEqual([]);
  }
  await cabinet.click('options');
  await buttonOf(cabinet, 'import').focus();
  await cabinet.press('ArrowDown', 'ArrowDown');
  expect(await focusOf(cabinet)).toBe('setting-music');
});

test('a click on Play or Pause is not playing by touch', async ({ cabinet, site }) => {
  await cabinet.open(site.gameUrl('game=bumper-kart&mode=time-trial&seed=1'));
  await clickThrough(cabinet, 'play', 'pause', 'resume');
  const { state } = await cabinet.until(({ state }) => state.clock > 10);
  expect([state.karts[0].pedal, await buttonOf(cabinet, 'touch-left').count()]).toEqual([0, 0]);
});

test('turning the phone or leaving fullscreen pauses', async ({ cabinet, site, page }) => {
  await cabinet.open(site.gameUrl(CLASSIC));
  await clickThrough(cabinet, 'options', 'fullscreen');
  await expect(buttonOf(cabinet, 'fullscreen')).toHaveAccessibleName('Leave fullscreen');
  await clickThrough(cabinet, 'back', 'play');
  await page.evaluate(() => document.exitFullscreen());
  await expect.poll(() => screenOf(cabinet)).toBe('paused');
  await cabinet.click('resume');
  await page.setViewportSize({ width: 300, height: 480 });
  await expect.poll(async () => (await cabinet.advance(1)).screen).toBe('paused');
});

test('Vibration is hidden where nothing can shake, and Larger text enlarges the smallest', async ({
  cabinet,
  site,
  page,
}) => {
  await cabinet.open(site.gameUrl());
  await cabinet.click('options');
  await expect(buttonOf(cabinet, 'setting-vibration')).toHaveCount(0);
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      if (text === 'Music') window.size = parseFloat(this.font);
      fillText.call(this, text, ...place);
    };
  });
  const size = () => cabinet.advance(1).then(() => page.evaluate(() => window.size));
  const before = await size();
  await cabinet.click('setting-largeText');
  expect(await size()).toBe(before * 1.25);
});

test.describe("in a store's frame on an iPhone", () => {
  test.use({
    hasTouch: true,
    userAgent:
      'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1',
  });

  test('a finger is attention enough, and the page says once that scores will not last', async ({
    cabinet,
    site,
    page,
  }) => {
    await page.addInitScript(() => (Document.prototype.hasFocus = () => false));
    await cabinet.open(site.hostUrl(CLASSIC));
    expect(await drawn(cabinet)).toContain('Tap to play');
    await cabinet.tap('help');
    const texts = (await drawn(cabinet)).join(' ');
    expect([texts.includes('Tap to play'), texts.includes('Safari forgets')]).toEqual([
      false,
      true,
    ]);
    await clickThrough(cabinet, 'back', 'play');
    await escape(cabinet);
    await cabinet.tap('menu');
    expect(await cabinet.spoken()).not.toContain('Safari');
    const [download] = await Promise.all([page.waitForEvent('download'), cabinet.tap('export')]);
    expect(download.suggestedFilename()).toBe('jam-cabinet-save.json');
  });
});
