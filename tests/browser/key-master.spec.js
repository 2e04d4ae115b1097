import { KEY_MASTER } from '../../src/games/key-master/index.ts';
import { exits, STEP } from '../../src/games/maze/rules/grid.ts';
import { byKeys, byTouch, expect, PHONE, playAsBot, test } from './support/fixtures.js';

const GAUNTLET = KEY_MASTER.modes.find(({ id }) => id === 'gauntlet');
const phaseIs = (kind) => (now) => now.state?.phase.kind === kind;

/** The menu deals a random seed, so the way through it is checked first, and a fixed seed played. */
async function start(cabinet, site, press) {
  await cabinet.open(site.gameUrl(''));
  await press('game-key-master');
  expect(await cabinet.advance(30)).toMatchObject({ screen: 'title', game: 'key-master' });
  await cabinet.open(site.gameUrl('game=key-master&seed=2'));
  await press('play');
}

async function climb(cabinet, hands) {
  await playAsBot(cabinet, KEY_MASTER, hands, { stride: 6 });
  return cabinet.untilResult();
}

test.use({ viewport: { width: 640, height: 360 } });

test('by keys: caught once, then through five doors to New Game', async ({ cabinet, site }) => {
  await start(cabinet, site, (id) => cabinet.click(id));
  const caught = await cabinet.until(phaseIs('caught'));
  expect(await cabinet.spoken()).toContain('Caught!');
  const again = await cabinet.until(phaseIs('ready'));
  expect(again.state.level).toBe(1);
  expect(again.state.maze).not.toEqual(caught.state.maze);

  const { outcome, state } = await climb(cabinet, byKeys(cabinet, KEY_MASTER));
  expect(outcome).toMatchObject({ won: true, score: state.time, firstTry1: false });
  await expect(cabinet.frame.locator('[data-id="retry"]')).toHaveAccessibleName('New Game');
  await cabinet.press('Enter');
  const fresh = await cabinet.advance(30);
  expect(fresh).toMatchObject({ screen: 'play', state: { level: 1, time: 0 } });
});

async function startGauntlet(cabinet, site, press) {
  await cabinet.open(site.gameUrl('game=key-master&mode=gauntlet&seed=2'));
  await press('play');
}

/** The bot's moves take the first floor; left alone after that, the mouse loses its three lives. */
async function finishGauntlet(cabinet, hands) {
  await playAsBot(cabinet, KEY_MASTER, hands, { until: ({ state }) => state.level === 2 });
  const { outcome, state } = await cabinet.untilResult();
  expect(outcome).toMatchObject({ won: false, score: state.score, floor: 2 });
  expect(outcome.cheese).toBeGreaterThan(0);
  expect(state.lives).toBe(0);
}

test('the gauntlet by keys: an early turn, a dash, a floor and a result', async ({
  cabinet,
  site,
}) => {
  await startGauntlet(cabinet, site, (id) => cabinet.click(id));
  const { maze, player } = (await cabinet.advance(20)).state;
  const [way] = exits(maze, player);
  await cabinet.press(GAUNTLET.controls.actions.find(({ id }) => id === way).keys[0]);
  await cabinet.until(phaseIs('chase'), 1);
  expect((await cabinet.advance(2)).state.player).toMatchObject({ heading: way, moving: true });
  await cabinet.press('Space');
  expect((await cabinet.advance(2)).state.dash.ticksLeft).toBeGreaterThan(0);
  await finishGauntlet(cabinet, byKeys(cabinet, { ...KEY_MASTER, controls: GAUNTLET.controls }));
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('by the floating stick, to the ending', async ({ cabinet, site }) => {
    await start(cabinet, site, (id) => cabinet.tap(id));
    const ending = { screen: 'result', outcome: { won: true }, state: { level: 5 } };
    expect(await climb(cabinet, byTouch(cabinet, KEY_MASTER))).toMatchObject(ending);
  });

  test('the gauntlet by two thumbs: one steers while the other dashes', async ({
    cabinet,
    site,
  }) => {
    await startGauntlet(cabinet, site, (id) => cabinet.tap(id));
    const { maze, player } = (await cabinet.until(phaseIs('chase'))).state;
    const [way] = exits(maze, player);
    await cabinet.touch({ x: 70, y: 580 });
    await cabinet.touch({ x: 70 + STEP[way].x * 30, y: 580 + STEP[way].y * 30 });
    await cabinet.advance(2);
    await cabinet.touch(await cabinet.centreOf('touch-dash'), 1);
    const { state } = await cabinet.advance(2);
    expect(state.player).toMatchObject({ heading: way, moving: true });
    expect(state.dash.ticksLeft).toBeGreaterThan(0);
    await cabinet.lift(1);
    await cabinet.lift();
    await finishGauntlet(cabinet, byTouch(cabinet, KEY_MASTER));
  });
});

test('a party is played by keys against three bots', async ({ cabinet, site, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await cabinet.open(site.gameUrl('game=key-master&mode=party&seed=1'));
  await cabinet.press('Enter');
  await cabinet.until(({ state }) => state?.phase === 'chase');
  await cabinet.hold('ArrowDown');
  expect((await cabinet.advance(12)).state.mice[0].y).toBeGreaterThan(1.5);
  await cabinet.hold();
  const { outcome } = await cabinet.until(({ screen }) => screen === 'result', 300);
  expect(outcome).toMatchObject({ won: false, score: 0 });
  expect(outcome.doors).toBeGreaterThan(0);
});
