// What makes five games one arcade: attract mode, replays, ghosts, the Daily Five, codes and saves.
import { readFile } from 'node:fs/promises';
import { Driver } from '../../scripts/drive/driver.ts';
import { GAMES } from '../../src/games/list.ts';
import { readCode, writeCode } from '../../src/shell/sharing/challenge-code.ts';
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
  startRun,
  storeFirst,
} from './support/steps.js';

const SMALL = { width: 480, height: 320 };

async function otherBrowser(browser, options) {
  return new Driver(await (await browser.newContext({ viewport: SMALL, ...options })).newPage());
}

for (const [reducedMotion, moves] of [
  ['no-preference', true],
  ['reduce', false],
]) {
  test(`attract mode ${moves ? 'moves' : 'is still'} with motion set to ${reducedMotion} @pixels`, async ({
    cabinet,
    site,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await cabinet.open(site.gameUrl());
    for (const screen of ['menu', 'title']) {
      expect(await cabinet.advance(100)).toMatchObject({ screen, state: null, tick: 0 });
      const before = await pictureOf(cabinet);
      await cabinet.advance(20);
      expect((await pictureOf(cabinet)) !== before).toBe(moves);
      await cabinet.press('Enter');
    }
  });
}

test('a replay pauses, changes speed, jumps, ends as the run did, and sets no record', async ({
  cabinet,
  site,
}) => {
  await cabinet.open(site.gameUrl(CLASSIC));
  await cabinet.click('play');
  const run = await escape(cabinet, { gap: 30 });
  const saved = await savedBy(cabinet);
  await cabinet.click('replay');
  expect((await cabinet.advance(20)).tick).toBe(20);
  await cabinet.click('replay-pause');
  expect((await cabinet.advance(20)).tick).toBe(20);
  await clickThrough(cabinet, 'replay-pause', 'replay-speed');
  expect((await cabinet.advance(2)).tick).toBe(24);
  expect((await clickThrough(cabinet, 'replay-end')).tick).toBe(run.tick - 300);
  const replayed = await cabinet.until(({ outcome }) => outcome);
  expect([replayed.state, replayed.outcome]).toEqual([run.state, run.outcome]);
  expect(await clickThrough(cabinet, 'back')).toEqual(run);
  expect(await savedBy(cabinet)).toEqual(saved);
});

test('the same seed again brings a ghost, which changes the picture and not the run @pixels', async ({
  cabinet,
  site,
}) => {
  async function driveStraight() {
    const { state } = await cabinet.until(({ tick }) => tick >= 100, 1);
    return { state, picture: await pictureOf(cabinet) };
  }
  await cabinet.open(site.gameUrl('game=speedway&seed=1'));
  await cabinet.click('play');
  const alone = await driveStraight();
  await cabinet.open(site.gameUrl('game=speedway&seed=1'));
  await startRun(cabinet);
  await cabinet.hold('ArrowLeft');
  await cabinet.untilResult();
  await cabinet.hold();
  expect(await nameOf(cabinet, 'same-seed')).toBe('Race ghost');
  await cabinet.click('same-seed');
  const haunted = await driveStraight();
  expect(haunted.state).toEqual(alone.state);
  expect(haunted.picture !== alone.picture).toBe(true);
});

test('two browsers a day apart on their clocks get the same Daily Five', async ({
  browser,
  site,
}) => {
  const runs = [];
  for (const timezoneId of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
    const cabinet = await otherBrowser(browser, { timezoneId });
    await cabinet.open(site.gameUrl());
    const day = await cabinet.frame.evaluate(() => new Date(Date.now()).getDate());
    await cabinet.click('daily');
    runs.push({ day, run: await startRun(cabinet) });
    await cabinet.page.context().close();
  }
  expect(runs.map(({ day }) => day)).toEqual([26, 25]);
  expect(runs[0].run).toEqual(runs[1].run);
});

test('the Daily Five survives leaving midway, ends in a card, and then is practice', async ({
  cabinet,
  site,
  page,
}) => {
  await page.setViewportSize(SMALL);
  const yesterday = GAMES.map(({ id }) => [`2026-12-24/${id}`, { score: 1, speed: 100 }]);
  await storeFirst(page, {
    'jam-cabinet': JSON.stringify({ version: 1, daily: Object.fromEntries(yesterday) }),
  });
  await cabinet.open(site.gameUrl());
  await cabinet.click('daily');
  for (const [index, game] of GAMES.slice(0, 5).entries()) {
    expect(await cabinet.snapshot()).toMatchObject({ screen: 'title', game: game.id });
    await cabinet.click('play');
    await cabinet.until(({ outcome }) => outcome, 300);
    const { tick, outcome } = await cabinet.untilResult();
    expect(tick).toBeLessThanOrEqual(game.daily.limitTicks);
    expect((await savedBy(cabinet)).daily[`2026-12-25/${game.id}`].score).toBe(outcome.score);
    if (index === 1) await cabinet.open(site.gameUrl());
    await cabinet.click(index === 1 ? 'daily' : 'next');
  }
  await expect(buttonOf(cabinet, 'share-text')).toHaveValue(
    /^Jam Cabinet Daily Five 2026-12-25 \S+ [\d,]+ points, 2-day streak$/u,
  );
  const saved = await savedBy(cabinet);
  expect(saved.records).toEqual({});
  await clickThrough(cabinet, 'practice', 'play');
  const { state } = await cabinet.until(({ tick }) => tick > 0);
  await cabinet.press(['KeyQ', 'KeyW', 'KeyE', 'KeyA', 'KeyS', 'KeyD'][state.key]);
  expect((await cabinet.untilResult()).outcome.score).toBeGreaterThan(0);
  expect(await savedBy(cabinet)).toEqual(saved);
});

test('a code made in one browser starts the same run in another, and says who won', async ({
  cabinet,
  site,
  browser,
}) => {
  await cabinet.open(site.hostUrl('game=zombie&mode=classic&seed=77'));
  const opening = await startRun(cabinet);
  await escape(cabinet, { gap: 10 });
  // A frame has no clipboard, and this browser no share sheet.
  await clickThrough(cabinet, 'challenge', 'share');
  await expect.poll(() => cabinet.spoken()).toContain('The text is selected');
  const line = await buttonOf(cabinet, 'share-text').evaluate(
    ({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd),
  );
  expect(line).not.toContain('127.0.0.1');

  const friend = await otherBrowser(browser);
  await friend.open(site.hostUrl());
  await friend.click('code');
  await friend.page.keyboard.type('<b>hm, pk');
  await friend.press('Enter');
  expect(await screenOf(friend)).toBe('code');
  await friend.page.keyboard.insertText(line.toLowerCase());
  await friend.press('Enter');
  expect(await startRun(friend)).toEqual(opening);
  await escape(friend, { gap: 20 });
  expect(await friend.spoken()).toContain('Your friend wins');

  await friend.open(site.gameUrl(`code=${line.slice(-23)}`));
  await friend.click('play');
  await escape(friend, { gap: 2 });
  expect(await friend.spoken()).toContain('You win the challenge!');
  await friend.page.context().close();
});

test('a code from other rules says so and still plays, typed on the keypad', async ({
  cabinet,
  site,
}) => {
  const challenge = {
    game: GAMES[0],
    mode: 'night',
    track: null,
    seed: 5,
    rulesVersion: 63,
    score: 10,
    ranked: true,
    speed: 100,
  };
  await cabinet.open(site.gameUrl());
  const keys = [...writeCode(GAMES, challenge).replaceAll('-', '')].map((key) => `key-${key}`);
  await clickThrough(cabinet, 'code', 'key-Z', 'erase', ...keys, 'start');
  expect(await cabinet.spoken()).toContain('made under other rules');
  expect((await startRun(cabinet)).seed).toBe(5);
});

test('sharing takes the share sheet first, and then the clipboard', async ({
  cabinet,
  site,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await cabinet.open(site.gameUrl(CLASSIC));
  await cabinet.click('play');
  const { outcome } = await escape(cabinet);
  await clickThrough(cabinet, 'challenge', 'share');
  await expect.poll(() => cabinet.spoken()).toContain('Copied');
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(readCode(GAMES, copied)).toMatchObject({ seed: 1, score: outcome.score });
  await page.evaluate(() => {
    navigator.share = async ({ text }) => (window.shared = text);
  });
  await cabinet.click('share');
  expect(await page.evaluate(() => window.shared)).toBe(copied);
});

test('a save leaves as a file and merges into another; a bad file changes nothing', async ({
  cabinet,
  site,
  page,
  browser,
}) => {
  await storeFirst(page, {
    'jam-cabinet': await readFile(new URL('../fixtures/save-v1.json', import.meta.url), 'utf8'),
  });
  await cabinet.open(site.hostUrl());
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    clickThrough(cabinet, 'options', 'export'),
  ]);
  const exported = await readFile(await download.path());

  const other = await otherBrowser(browser);
  async function importFile(buffer, message) {
    const [chooser] = await Promise.all([
      other.page.waitForEvent('filechooser'),
      other.click('import'),
    ]);
    await chooser.setFiles({ name: 'save (1).txt', mimeType: 'text/plain', buffer });
    await expect.poll(() => other.spoken()).toContain(message);
    return savedBy(other);
  }
  await other.open(site.gameUrl(CLASSIC));
  await other.click('play');
  await escape(other);
  await clickThrough(other, 'menu', 'options');
  const own = await savedBy(other);
  expect(await importFile(exported.subarray(0, 300), 'it is not JSON, or is cut short')).toEqual(
    own,
  );
  const merged = await importFile(exported, 'Imported');
  expect(merged.records).toEqual({ ...JSON.parse(exported).records, ...own.records });
  await clickThrough(other, 'back', 'records');
  expect(await other.spoken()).toContain('5,200 on 25 Dec 2026');
  await other.page.context().close();
});

test('a challenge is at full speed, unless a slower player asks, which is then marked', async ({
  cabinet,
  site,
  page,
}) => {
  await storeFirst(page, { 'jam-cabinet': '{"version":1,"settings":{"speed":50}}' });
  for (const [ids, ticksASecond] of [
    [[], 60],
    [['challenge-speed'], 30],
  ]) {
    await cabinet.open(site.gameUrl('code=K5PB9-B3X9F-61BZP-TGDYZ'));
    await clickThrough(cabinet, ...ids);
    const { tick } = await startRun(cabinet);
    expect((await cabinet.advance(60)).tick - tick).toBe(ticksASecond);
  }
  await escape(cabinet);
  expect(await cabinet.spoken()).toContain('You win the challenge at 50% speed!');
});
