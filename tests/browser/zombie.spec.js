import { formatScore } from '../../src/games/kit/format.ts';
import { expect, PHONE, test } from './support/fixtures.js';

const ACTIONS = ['q', 'w', 'e', 'a', 's', 'd'];
const codeOf = (key) => `Key${ACTIONS[key].toUpperCase()}`;
const wrongKeys = ({ key }) => [1, 2].map((shift) => (key + shift) % ACTIONS.length);

const DEVICES = [
  {
    name: 'keys',
    options: {},
    hit: (cabinet, key) => cabinet.press(codeOf(key)),
    choose: (cabinet, id) => cabinet.click(id),
  },
  {
    name: 'touches',
    options: PHONE,
    hit: (cabinet, key) => cabinet.tap(`touch-${ACTIONS[key]}`),
    choose: (cabinet, id) => cabinet.tap(id),
  },
];

const untilRunning = (cabinet) =>
  cabinet.until(({ tick, screen }) => screen === 'play' && tick > 0, 10, 200);

const shownKeys = (cabinet) =>
  cabinet.frame.evaluate(() =>
    [...document.querySelectorAll('[data-id^="touch-"]')].map(({ dataset }) => dataset.id),
  );

/** Both keys in view, and a muddy one twice. */
const liveAndNext = ({ key, nextKey, muddy }) =>
  [key, nextKey].flatMap((one) => (muddy.includes(one) ? [one, one] : [one]));

const LOOK_TICKS = 40;

/** At each look, hits the keys that `choose` lists, until the result is up. */
async function playToResult(cabinet, hit, choose) {
  let now = await untilRunning(cabinet);
  while (now.screen === 'play') {
    if (now.state.phase.kind === 'chase')
      for (const key of choose(now.state)) await hit(cabinet, key);
    now = await cabinet.advance(LOOK_TICKS);
  }
  // The result ignores presses at first.
  return cabinet.advance(LOOK_TICKS);
}

/** Notes any scrolling of the host, even if it were undone later. */
async function watchHost(page) {
  await page.evaluate(() => addEventListener('scroll', () => (window.hasScrolled = true)));
  return () => page.evaluate(() => Boolean(window.hasScrolled || scrollX || scrollY));
}

async function expectBestAfterReload(cabinet, url, best) {
  await cabinet.open(url);
  await cabinet.advance(30);
  await expect.poll(() => cabinet.spoken()).toContain(best);
}

for (const { name, options, hit, choose } of DEVICES) {
  test.describe(`in a store page's frame, by ${name}`, () => {
    test.use(options);

    test('classic is won and lost, and the best survives a reload', async ({
      cabinet,
      site,
      page,
    }) => {
      const url = site.hostUrl('game=zombie&mode=classic&seed=1');
      await cabinet.open(url);
      const hasScrolled = await watchHost(page);
      await choose(cabinet, 'play');
      const { state } = await untilRunning(cabinet);
      expect(await shownKeys(cabinet)).toEqual([`touch-${ACTIONS[state.key]}`]);

      const won = await playToResult(cabinet, hit, ({ key }) => [key]);
      expect(won.outcome).toMatchObject({ won: true, wrongPresses: 0 });
      expect(won.state.scale).toBe((500 + won.tick - 60 * won.outcome.steps) / 1000);
      expect(await cabinet.spoken()).toContain('You escaped');

      await choose(cabinet, 'retry');
      await hit(cabinet, (await untilRunning(cabinet)).state.key);
      const lost = await playToResult(cabinet, hit, () => []);
      expect(lost).toMatchObject({ tick: 560, outcome: { won: false }, state: { scale: 1 } });
      expect(await cabinet.spoken()).toContain('You died');

      await choose(cabinet, 'continue');
      expect((await cabinet.advance(30)).screen).toBe('title');
      expect(await hasScrolled()).toBe(false);
      await expectBestAfterReload(cabinet, url, formatScore(won.outcome.score, 'time'));
    });

    test('night is won and lost, and the best survives a reload', async ({
      cabinet,
      site,
      page,
    }) => {
      const url = site.hostUrl('game=zombie&seed=1');
      await cabinet.open(url);
      const hasScrolled = await watchHost(page);
      await choose(cabinet, 'play');
      await untilRunning(cabinet);
      expect(await shownKeys(cabinet)).toEqual(ACTIONS.map((action) => `touch-${action}`));

      const won = await playToResult(cabinet, hit, (state) =>
        state.lead < 10 ? liveAndNext(state) : [],
      );
      expect(won.outcome).toMatchObject({ won: true, escapes: 8, wrongPresses: 0 });

      await choose(cabinet, 'retry');
      const lost = await playToResult(cabinet, hit, wrongKeys);
      expect(lost.outcome).toMatchObject({ won: false, escapes: 0, steps: 0, wrongPresses: 7 });

      expect(await hasScrolled()).toBe(false);
      await expectBestAfterReload(cabinet, url, formatScore(won.outcome.score, 'points'));
    });
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('in classic a tap on an empty place is a wrong press', async ({ cabinet, site }) => {
    await cabinet.open(site.gameUrl('game=zombie&seed=7'));
    await cabinet.tap('play');
    await untilRunning(cabinet);
    const places = await Promise.all(ACTIONS.map((action) => cabinet.centreOf(`touch-${action}`)));
    await cabinet.open(site.gameUrl('game=zombie&mode=classic&seed=7'));
    await cabinet.tap('play');
    for (const key of wrongKeys((await untilRunning(cabinet)).state)) {
      await cabinet.touch(places[key]);
      await cabinet.lift();
    }
    expect((await cabinet.advance(3)).state).toMatchObject({ steps: 0, wrongPresses: 2 });
  });
});

test('a gamepad plays it with LB, Y and RB over X, A and B', async ({ cabinet, site }) => {
  const buttons = [4, 3, 5, 2, 0, 1];
  await cabinet.open(site.gameUrl('game=zombie&seed=1'));
  await cabinet.click('play');
  let { state } = await untilRunning(cabinet);
  await cabinet.pad(0, {});
  const used = new Set();
  for (let presses = 1; used.size < buttons.length; presses++) {
    used.add(state.key);
    await cabinet.pressPad(0, buttons[state.key]);
    ({ state } = await cabinet.advance(2));
    expect(state).toMatchObject({ steps: presses, wrongPresses: 0 });
  }
});

test('on AZERTY the press that reveals the layout is free, and the next is not', async ({
  cabinet,
  site,
}) => {
  await cabinet.open(site.gameUrl('game=zombie&seed=1'));
  await cabinet.click('play');
  const { state } = await untilRunning(cabinet);
  const stroke = state.key === 0 ? { code: 'KeyA', key: 'q' } : { code: 'KeyQ', key: 'a' };
  const session = await cabinet.cdp();
  for (const wrongPresses of [0, 1]) {
    for (const type of ['keyDown', 'keyUp'])
      await session.send('Input.dispatchKeyEvent', { type, ...stroke });
    expect((await cabinet.advance(2)).state.wrongPresses).toBe(wrongPresses);
  }
});

test.describe('last one standing', () => {
  test.use({ viewport: { width: 480, height: 270 }, hasTouch: true });

  test('the lit key steps by thumb and by keyboard, and the caught throw mud', async ({
    cabinet,
    site,
  }) => {
    const own = async (ticks) => (await cabinet.advance(ticks, false)).state.runners[0];
    await cabinet.open(site.gameUrl('game=zombie&mode=party&seed=5'));
    await cabinet.tap('play');
    await cabinet.until(({ state }) => state?.phase.kind === 'chase', 20);
    const { at, key } = await own(1);
    await cabinet.tap(`touch-${['left', 'up', 'right', 'down'][key]}`);
    await cabinet.press(['KeyA', 'KeyW', 'KeyD', 'KeyS'][(await own(1)).key]);
    expect((await own(1)).at).toBe(at + 2);
    await cabinet.until(({ state }) => state.runners[0].caughtAt !== null);
    await own(60);
    await cabinet.press('ArrowUp');
    expect((await cabinet.advance(40, false)).state.points[0]).toBe(1);
  });
});
