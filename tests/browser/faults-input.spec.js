// The ways in which browser games mishandle input, each in the cross-site frame where it bites.
import { PAD } from '../../src/framework/input/pad-buttons.ts';
import { expect, PHONE, test } from './support/fixtures.js';
import {
  buttonOf,
  CLASSIC,
  escape,
  focusOf,
  pictureOf,
  screenOf,
  setHidden,
  startRun,
  textsDrawn,
  ZOMBIE_KEYS,
} from './support/steps.js';

const SPEEDWAY = 'game=speedway&seed=1';
const carX = async (cabinet, ticks) => (await cabinet.advance(ticks)).state.player.x;

test('focus: an unfocused frame asks for a click, and then gets keys', async ({
  cabinet,
  site,
}) => {
  await cabinet.open(site.hostUrl(CLASSIC));
  await cabinet.page.mouse.click(20, 520);
  expect(await textsDrawn(cabinet, () => cabinet.advance(1))).toContain('Click to play');
  await cabinet.page.mouse.click(480, 200);
  expect(await textsDrawn(cabinet, () => cabinet.advance(1))).not.toContain('Click to play');
  expect(await focusOf(cabinet)).toBe('play');
  await cabinet.press('Enter');
  expect(await screenOf(cabinet)).toBe('play');
});

test('host scrolls: keys and their repeats are cancelled; Tab and shortcuts are not', async ({
  cabinet,
  site,
  page,
}) => {
  await cabinet.open(site.hostUrl(SPEEDWAY));
  await startRun(cabinet);
  await cabinet.frame.evaluate(() => {
    window.leftAlone = [];
    addEventListener(
      'keydown',
      (event) => event.defaultPrevented || window.leftAlone.push(event.code),
    );
  });
  for (const code of ['ArrowDown', 'ArrowRight', 'Space', 'PageDown', 'End']) {
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down(code);
    await page.keyboard.up(code);
  }
  await cabinet.press('Control+KeyD', 'Tab');
  expect(await cabinet.frame.evaluate(() => window.leftAlone)).toEqual([
    'ControlLeft',
    'KeyD',
    'Tab',
  ]);
  expect(await focusOf(cabinet)).toBe('pause');
  expect(await page.evaluate(() => [scrollX, scrollY])).toEqual([0, 0]);
});

for (const [cause, leave] of Object.entries({
  'a click outside the frame': (cabinet) => cabinet.page.mouse.click(20, 520),
  'a hidden tab': async (cabinet) => {
    await setHidden(cabinet, true);
    await setHidden(cabinet, false);
  },
})) {
  test(`stuck keys: ${cause} pauses, and lets go of every key`, async ({ cabinet, site }) => {
    await cabinet.open(site.hostUrl(SPEEDWAY));
    await startRun(cabinet);
    const start = await carX(cabinet, 0);
    await cabinet.hold('ArrowLeft');
    expect(await carX(cabinet, 4)).toBeLessThan(start);
    await leave(cabinet);
    await expect.poll(() => screenOf(cabinet)).toBe('paused');
    const { tick } = await cabinet.snapshot();
    await cabinet.click('resume');
    expect((await cabinet.advance(30)).tick).toBe(tick);
    const settled = await carX(cabinet, 45);
    await cabinet.press('ArrowRight');
    expect(await carX(cabinet, 30)).toBeGreaterThan(settled);
  });
}

test('layouts: AZERTY is bound by position, relabelled, and the revealing press is free', async ({
  cabinet,
  site,
}) => {
  const azerty = { KeyQ: 'a', KeyW: 'z', KeyE: 'e', KeyA: 'q', KeyS: 's', KeyD: 'd' };
  async function type(code, key = azerty[code]) {
    const cdp = await cabinet.cdp();
    for (const kind of ['keyDown', 'keyUp'])
      await cdp.send('Input.dispatchKeyEvent', { type: kind, code, key });
    return cabinet.advance(2);
  }
  await cabinet.open(site.hostUrl('game=zombie&mode=classic&seed=1'));
  let now = await startRun(cabinet);
  now = await type(now.state.key === 0 ? 'KeyA' : 'KeyQ');
  while (!now.outcome) {
    const code = ZOMBIE_KEYS[now.state.key];
    expect(await textsDrawn(cabinet, () => cabinet.advance(1))).toContain(
      azerty[code].toUpperCase(),
    );
    // Every other key comes with Caps Lock on.
    now = await type(code, now.tick % 2 ? azerty[code].toUpperCase() : azerty[code]);
  }
  expect(now.outcome).toMatchObject({ won: true, wrongPresses: 0 });
});

test('lost or doubled presses: a tap between ticks counts, and auto-repeat does not', async ({
  cabinet,
  site,
  page,
}) => {
  await cabinet.open(site.hostUrl(CLASSIC));
  const first = await startRun(cabinet);
  await cabinet.press(ZOMBIE_KEYS[first.state.key]);
  let now = await cabinet.advance(1);
  expect(now.state.scale).toBeCloseTo(first.state.scale - 0.06 + 0.001, 9);

  const wrongKey = ZOMBIE_KEYS[(now.state.key + 1) % 6];
  for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down(wrongKey);
  await page.keyboard.up(wrongKey);
  now = await escape(cabinet);
  expect(now.outcome.wrongPresses).toBe(1);
});

test('skipped result: presses in the first 600 ms, and keys still held, do not dismiss it', async ({
  cabinet,
  site,
  page,
}) => {
  await cabinet.open(site.hostUrl(CLASSIC));
  await startRun(cabinet);
  await cabinet.until(({ outcome }) => outcome);
  await cabinet.until(({ screen }) => screen === 'result', 1);
  await cabinet.advance(33);
  await cabinet.press('Enter', 'KeyW', 'Escape');
  await cabinet.click('retry');
  await page.keyboard.down('KeyQ');
  await cabinet.advance(10);
  await page.keyboard.down('KeyQ');
  expect(await screenOf(cabinet)).toBe('result');
  await cabinet.press('KeyE');
  expect(await screenOf(cabinet)).toBe('play');
});

test('keyboard ghosting: the lobby lights each key that arrives, and shared keys need no throttle @pixels', async ({
  cabinet,
  site,
}) => {
  await cabinet.open(site.hostUrl('game=bumper-kart&mode=race&seed=1'));
  await cabinet.click('lobby');
  await cabinet.press('KeyW', 'KeyJ');
  const seat = async () => {
    await cabinet.advance(1);
    return pictureOf(cabinet);
  };
  await cabinet.advance(20);
  const unlit = await seat();
  await cabinet.hold('KeyJ');
  expect((await seat()) === unlit).toBe(false);
  await cabinet.hold();
  expect((await seat()) === unlit).toBe(true);

  const grid = (await startRun(cabinet)).state.karts;
  const { karts } = (await cabinet.advance(360)).state;
  for (const index of [0, 2])
    expect([karts[index].x, karts[index].y]).not.toEqual([grid[index].x, grid[index].y]);
});

test('gamepads: drift does nothing, and unplugging pauses', async ({ cabinet, site }) => {
  await cabinet.open(site.hostUrl(SPEEDWAY));
  await cabinet.pressPad(2, PAD.south);
  const start = (await cabinet.until(({ tick }) => tick > 0)).state.player.x;
  await cabinet.pad(2, { axes: [0.18, -0.1] });
  expect(await carX(cabinet, 20)).toBe(start);
  await cabinet.pad(2, { mapping: '', axes: [0, 0, -1, 0, 0, -1, 1, 0] });
  expect(await carX(cabinet, 10)).toBeGreaterThan(start);
  await cabinet.pad(2, null);
  expect(await screenOf(cabinet)).toBe('paused');
});

test('gamepads: a seat keeps its pad when an earlier pad leaves', async ({ cabinet, site }) => {
  await cabinet.open(site.gameUrl('game=bumper-kart'));
  await cabinet.click('lobby');
  await cabinet.press('KeyW');
  await cabinet.pressPad(0, PAD.west);
  await cabinet.pressPad(1, PAD.west);
  await cabinet.pad(0, null);
  await expect(buttonOf(cabinet, 'seat-2')).toHaveAccessibleName('Player 2: Bot');
  await expect(buttonOf(cabinet, 'seat-3')).toHaveAccessibleName('Player 3: Gamepad 2');
});

test('gamepads: the game runs where the host forbids them', async ({ cabinet, site }) => {
  await cabinet.open(site.hostUrl(CLASSIC, "gamepad 'none'"));
  await expect(cabinet.frame.evaluate(() => navigator.getGamepads())).rejects.toThrow(/polic/);
  await cabinet.click('play');
  expect((await escape(cabinet)).outcome.won).toBe(true);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 2.625 });

  test('pointer: a thumb slides between controls, and a cancel lets go', async ({
    cabinet,
    site,
  }) => {
    await cabinet.open(site.hostUrl(SPEEDWAY));
    await cabinet.tap('play');
    const start = (await cabinet.until(({ tick }) => tick > 0)).state.player.x;
    await cabinet.touch(await cabinet.centreOf('touch-left'));
    const left = await carX(cabinet, 15);
    await cabinet.touch(await cabinet.centreOf('touch-right'));
    const right = await carX(cabinet, 15);
    expect([left < start, right > left]).toEqual([true, true]);
    await cabinet.cancelTouches();
    expect(await carX(cabinet, 20)).toBe(await carX(cabinet, 10));
  });

  test('pointer: hits land on the edge of a button, and not after a cancel or outside', async ({
    cabinet,
    site,
  }) => {
    await cabinet.open(site.hostUrl(CLASSIC));
    const box = await buttonOf(cabinet, 'play').boundingBox();
    const corner = { x: box.x + box.width - 2, y: box.y + box.height - 2 };
    await cabinet.touch(corner);
    await cabinet.cancelTouches();
    await cabinet.touch(corner);
    await cabinet.touch({ x: corner.x + 40, y: corner.y });
    await cabinet.lift();
    expect(await screenOf(cabinet)).toBe('title');
    await cabinet.touch(corner);
    await cabinet.lift();
    expect(await screenOf(cabinet)).toBe('play');
  });

  test('touch defaults: no zoom, menu or selection, and nothing under a notch', async ({
    cabinet,
    site,
  }) => {
    const cdp = await cabinet.cdp();
    await cdp.send('Emulation.setSafeAreaInsetsOverride', { insets: { top: 47, bottom: 34 } });
    await cabinet.open(site.gameUrl());
    const facts = await cabinet.frame.evaluate(() => {
      const canvas = document.querySelector('canvas');
      const { touchAction, userSelect } = getComputedStyle(canvas.parentElement);
      const isAllowed = (type) =>
        canvas.dispatchEvent(new Event(type, { bubbles: true, cancelable: true }));
      const boxes = [...document.querySelectorAll('button')].map((one) =>
        one.getBoundingClientRect(),
      );
      return {
        touchAction,
        userSelect,
        allowed: ['contextmenu', 'selectstart', 'touchstart', 'dblclick'].filter(isAllowed),
        isClear: boxes.every(
          ({ top, bottom, left }) => top > 47 && bottom < innerHeight - 34 && left > 4,
        ),
      };
    });
    expect(facts).toEqual({ touchAction: 'none', userSelect: 'none', allowed: [], isClear: true });
  });
});
