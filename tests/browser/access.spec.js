import AxeBuilder from '@axe-core/playwright';
import { GAMES } from '../../src/games/list.ts';
import { expect, test } from './support/fixtures.js';
import {
  CLASSIC,
  clickThrough,
  escape,
  focusOf,
  screenOf,
  startRun,
  storeFirst,
} from './support/steps.js';

const DAILY_DONE = JSON.stringify({
  version: 1,
  daily: Object.fromEntries(
    GAMES.map(({ id }) => [`2026-12-25/${id}`, { score: 1200, speed: 100 }]),
  ),
});

const EVERY_SCREEN =
  'code controls credits daily game-options help lobby menu options paused play records replay result share title';

/** Calls `inspect` on every screen that a player can reach. */
async function tour(cabinet, site, inspect) {
  const seen = new Set();
  async function visit(...ids) {
    await clickThrough(cabinet, ...ids);
    const { screen } = await cabinet.advance(1);
    seen.add(screen);
    await inspect(screen);
  }
  await storeFirst(cabinet.page, { 'jam-cabinet': DAILY_DONE });
  await cabinet.open(site.gameUrl(CLASSIC));
  await visit('help');
  await cabinet.click('back');
  await startRun(cabinet);
  await visit();
  await visit('pause');
  await cabinet.click('resume');
  await escape(cabinet);
  await visit();
  await visit('replay');
  await visit('back', 'challenge');
  await visit('back', 'menu');
  await visit('options');
  await visit('controls');
  await visit('back', 'back', 'code');
  await visit('back', 'records');
  await visit('back', 'credits');
  await visit('back', 'daily');
  await visit('menu', 'game-bumper-kart', 'mode-race');
  await visit('lobby');
  await visit('back', 'game-options');
  expect([...seen].sort().join(' ')).toBe(EVERY_SCREEN);
}

test('axe finds no violation on any screen, and each is read out', async ({
  cabinet,
  site,
  page,
}) => {
  const faults = [];
  await tour(cabinet, site, async (screen) => {
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    faults.push(...violations.map(({ id }) => `${screen}: ${id}`));
    if (screen === 'result')
      expect(await cabinet.spoken()).toMatch(/escaped.*Score [\d.]+ s.*New best/i);
  });
  expect(faults).toEqual([]);
});

for (const [width, height] of [
  [360, 640],
  [640, 360],
]) {
  test(`at ${width}×${height} buttons are 44 px, apart, in view and clear of the host's corner`, async ({
    cabinet,
    site,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    const faults = [];
    await tour(cabinet, site, async (screen) => {
      const boxes = await page
        .locator('[data-id]')
        .evaluateAll((all) =>
          all.map((one) => ({ id: one.dataset.id, ...one.getBoundingClientRect().toJSON() })),
        );
      const corner = { left: width - 50, right: width, top: height - 50, bottom: height };
      const overlap = (a, b) =>
        a !== b &&
        Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 0.5;
      for (const box of boxes) {
        const problems = {
          small: Math.min(box.width, box.height) < 44,
          outside: box.left < 0 || box.top < 0 || box.right > width || box.bottom > height,
          overlapping: [corner, ...boxes].some((other) => overlap(box, other)),
        };
        for (const [problem, holds] of Object.entries(problems))
          if (holds) faults.push(`${screen}: ${box.id} is ${problem}`);
      }
    });
    expect(faults).toEqual([]);
  });
}

test('Tab goes through the buttons, and Enter presses the one that it reached', async ({
  cabinet,
  site,
}) => {
  await cabinet.open(site.gameUrl());
  await cabinet.press('Tab', 'Tab');
  expect(await focusOf(cabinet)).toBe(`game-${GAMES[2].id}`);
  await cabinet.press('Enter');
  expect([await screenOf(cabinet), (await cabinet.snapshot()).game]).toEqual([
    'title',
    GAMES[2].id,
  ]);
});

test('arrows alone reach every button on every screen', async ({ cabinet, site, page }) => {
  await page.setViewportSize({ width: 480, height: 320 });
  const missed = [];
  await tour(cabinet, site, async (screen) => {
    if (screen === 'play') return;
    const ids = await page.evaluate(() => {
      const all = [...document.querySelectorAll('button')];
      const reached = new Set([
        all.includes(document.activeElement) ? document.activeElement : all[0],
      ]);
      for (const from of reached) {
        // Left and right would change a value.
        const hasValue = /^(setting-|option-|track$|game$|board$|layout$)/.test(from.dataset.id);
        for (const way of hasValue ? ['Up', 'Down'] : ['Up', 'Down', 'Left', 'Right']) {
          from.focus();
          for (const type of ['keydown', 'keyup'])
            dispatchEvent(new KeyboardEvent(type, { code: `Arrow${way}` }));
          reached.add(document.activeElement);
        }
      }
      return all.filter((one) => !reached.has(one)).map(({ dataset }) => dataset.id);
    });
    missed.push(...ids.map((id) => `${screen}: ${id}`));
  });
  expect(missed).toEqual([]);
});
