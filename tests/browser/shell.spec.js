import { PAD } from '../../src/framework/input/pad-buttons.ts';
import { GAMES } from '../../src/games/list.ts';
import { expect, test } from './support/fixtures.js';
import {
  buttonOf,
  CLASSIC,
  clickThrough,
  escape,
  focusOf,
  nameOf,
  savedBy,
  screenOf,
  startRun,
} from './support/steps.js';

const ZOMBIE_PAD = [PAD.leftBumper, PAD.north, PAD.rightBumper, PAD.west, PAD.south, PAD.east];

test('the menu lists the games, play is two presses away, and a retry is one', async ({
  cabinet,
  site,
  page,
}) => {
  await cabinet.open(site.gameUrl());
  const cards = await page
    .locator('[data-id^="game-"]')
    .evaluateAll((all) => all.map(({ dataset }) => dataset.id));
  expect(cards).toEqual(GAMES.map(({ id }) => `game-${id}`));
  await cabinet.press('Enter');
  expect(await cabinet.advance(30)).toMatchObject({
    screen: 'title',
    game: 'zombie',
    mode: 'night',
    state: null,
  });
  await cabinet.press('Enter');
  const { seed } = await cabinet.untilResult();
  expect(await focusOf(cabinet)).toBe('retry');
  await cabinet.press('Enter');
  expect(await cabinet.snapshot()).toMatchObject({ screen: 'play', tick: 0, outcome: null });
  expect((await cabinet.snapshot()).seed).not.toBe(seed);
});

test('an address opens a title screen, and a wrong one the menu with a notice', async ({
  cabinet,
  site,
}) => {
  await cabinet.open(site.gameUrl('game=zombie&mode=classic&seed=4294967295'));
  expect(await cabinet.snapshot()).toEqual({
    screen: 'title',
    game: 'zombie',
    mode: 'classic',
    seed: 4294967295,
    tick: 0,
    state: null,
    outcome: null,
  });
  for (const [query, notice] of [
    ['game=<b>pong</b>', 'There is no game called "<b>pong</b>".'],
    ['game=zombie&mode=day', 'Zombie Escape has no mode called "day".'],
    ['game=zombie&seed=-1', 'A seed is a whole number'],
    ['code=ABC', 'A code has 20 letters and digits'],
  ]) {
    await cabinet.open(site.gameUrl(query));
    expect(await screenOf(cabinet)).toBe('menu');
    expect(await cabinet.spoken()).toContain(notice);
  }
});

test('on a title any key starts, except those with another job', async ({ cabinet, site }) => {
  await cabinet.open(site.gameUrl(CLASSIC));
  await cabinet.press('ShiftLeft', 'ControlLeft', 'KeyP', 'KeyM', 'ArrowUp', 'Tab');
  expect(await screenOf(cabinet)).toBe('title');
  expect((await savedBy(cabinet)).settings).toEqual({ muted: true });
  await cabinet.press('KeyH');
  expect(await screenOf(cabinet)).toBe('help');
  await cabinet.press('Escape', 'KeyX');
  expect(await screenOf(cabinet)).toBe('play');
});

test('P, Escape, H, the button and Start all pause; restart and quit work', async ({
  cabinet,
  site,
}) => {
  await cabinet.open(site.gameUrl(CLASSIC));
  const { tick } = await startRun(cabinet);
  for (const pause of [
    () => cabinet.press('KeyP'),
    () => cabinet.press('Escape'),
    () => cabinet.press('KeyH', 'Escape'),
    () => cabinet.click('pause'),
    () => cabinet.pressPad(0, PAD.start),
  ]) {
    await pause();
    expect(await cabinet.advance(100)).toMatchObject({ screen: 'paused', tick });
    await expect(buttonOf(cabinet, 'pause')).toHaveCount(0);
    await cabinet.press('Enter');
    expect(await screenOf(cabinet)).toBe('play');
  }
  expect(await clickThrough(cabinet, 'pause', 'restart')).toMatchObject({
    screen: 'play',
    tick: 0,
  });
  expect(await clickThrough(cabinet, 'pause', 'menu')).toMatchObject({
    screen: 'menu',
    game: null,
    state: null,
  });
});

test('a gamepad alone picks a mode, wins and returns to the menu', async ({ cabinet, site }) => {
  await cabinet.open(site.gameUrl());
  await cabinet.pressPad(0, PAD.south, PAD.up);
  while ((await focusOf(cabinet)) !== 'mode-classic') await cabinet.pressPad(0, PAD.right);
  await cabinet.pressPad(0, PAD.south, PAD.south);
  for (
    let now = await cabinet.until(({ tick }) => tick > 0);
    !now.outcome;
    now = await cabinet.advance(3)
  ) {
    await cabinet.pressPad(0, ZOMBIE_PAD[now.state.key]);
  }
  expect((await cabinet.untilResult()).outcome.won).toBe(true);
  await cabinet.pressPad(0, PAD.east);
  expect(await nameOf(cabinet, 'game-zombie')).toMatch(/Best [\d.]+ s/);
});

test('a mouse alone wins, and Continue leads back to the title', async ({ cabinet, site }) => {
  await cabinet.open(site.gameUrl(CLASSIC));
  for (let now = await startRun(cabinet); !now.outcome; now = await cabinet.advance(3)) {
    await cabinet.click(`touch-${'qweasd'[now.state.key]}`);
  }
  expect((await cabinet.untilResult()).outcome.won).toBe(true);
  expect(await clickThrough(cabinet, 'continue')).toMatchObject({
    screen: 'title',
    mode: 'classic',
  });
});

test("a screen reader's click works a button, and a snapshot changes nothing", async ({
  cabinet,
  site,
}) => {
  await cabinet.open(site.gameUrl(CLASSIC));
  await buttonOf(cabinet, 'play').dispatchEvent('click');
  await cabinet.frame.evaluate(() => (window.cabinet.snapshot().state.scale = 0));
  expect((await cabinet.snapshot()).state.scale).toBe(0.5);
});

test('options are kept, and volumes stop at their ends', async ({ cabinet, site }) => {
  await cabinet.open(site.gameUrl());
  await cabinet.click('options');
  await cabinet.press(...Array(5).fill('ArrowRight'), 'ArrowDown', 'ArrowLeft');
  await cabinet.open(site.gameUrl());
  await cabinet.click('options');
  expect([
    await nameOf(cabinet, 'setting-music'),
    await nameOf(cabinet, 'setting-effects'),
  ]).toEqual(['Music: 100%', 'Effects: 70%']);
});

test('fullscreen is offered only where it is allowed', async ({ cabinet, site }) => {
  await cabinet.open(site.hostUrl('', 'autoplay'));
  await cabinet.click('options');
  await expect(buttonOf(cabinet, 'fullscreen')).toHaveCount(0);
  await cabinet.open(site.hostUrl());
  await clickThrough(cabinet, 'options', 'fullscreen');
  await expect(buttonOf(cabinet, 'fullscreen')).toHaveAccessibleName('Leave fullscreen');
});

test('a game is won on remapped keys at 50% speed, and its record is marked and kept apart', async ({
  cabinet,
  site,
}) => {
  const keys = ['KeyU', 'KeyI', 'KeyO', 'KeyJ', 'KeyK', 'KeyL'];
  await cabinet.open(site.gameUrl(CLASSIC));
  await cabinet.click('options');
  await buttonOf(cabinet, 'setting-speed').focus();
  await cabinet.press(...Array(5).fill('ArrowLeft'));
  await clickThrough(cabinet, 'controls', 'bind-q');
  await cabinet.press('KeyP');
  expect(await cabinet.spoken()).toContain('P pauses, so it is kept free.');
  for (const [index, code] of keys.entries()) {
    await cabinet.click(`bind-${'qweasd'[index]}`);
    await cabinet.press(code);
  }
  await cabinet.open(site.gameUrl(CLASSIC));
  const { tick } = await startRun(cabinet);
  expect((await cabinet.advance(60)).tick - tick).toBe(30);
  expect((await escape(cabinet, { keys })).outcome).toMatchObject({ won: true, wrongPresses: 0 });
  expect(await cabinet.spoken()).toContain('at 50% speed');
  expect(Object.keys((await savedBy(cabinet)).records)).toEqual(['zombie/classic/-/50']);
});

test('vibration follows its switch', async ({ cabinet, site, page }) => {
  await page.addInitScript(() => (navigator.vibrate = () => (window.hasBuzzed = true)));
  for (const expected of [true, undefined]) {
    await cabinet.open(site.gameUrl(CLASSIC));
    await cabinet.tap('play');
    await cabinet.untilResult();
    expect(await page.evaluate(() => window.hasBuzzed)).toBe(expected);
    await clickThrough(cabinet, 'menu', 'options', 'setting-vibration');
  }
});

test('a held direction repeats, and Start cancels a remap', async ({ cabinet, site }) => {
  await cabinet.open(site.gameUrl());
  await cabinet.click('options');
  await cabinet.pad(0, { buttons: [PAD.left] });
  await cabinet.advance(90);
  expect(await nameOf(cabinet, 'setting-music')).toBe('Music: 0%');
  await clickThrough(cabinet, 'controls', 'bind-q');
  await cabinet.pressPad(0, PAD.start, PAD.east);
  expect([await screenOf(cabinet), (await savedBy(cabinet)).pads]).toEqual(['options', {}]);
});

test('in the lobby one arrow only moves focus, and a party keeps its seats', async ({
  cabinet,
  site,
}) => {
  await cabinet.open(site.gameUrl('game=bumper-kart'));
  await cabinet.click('lobby');
  await cabinet.press('ArrowUp', 'KeyW', 'KeyI');
  await clickThrough(cabinet, 'play', 'pause', 'menu', 'game-bumper-kart', 'lobby');
  expect((await clickThrough(cabinet, 'play')).state.players).toEqual([0, 2]);
});
