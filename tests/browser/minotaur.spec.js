import { MINOTAUR_MAZE as GAME } from '../../src/games/minotaur/index.ts';
import { exits, STEP } from '../../src/games/maze/rules/grid.ts';
import { byKeys, byTouch, expect, PHONE, playAsBot, test } from './support/fixtures.js';

const WASD = { up: 'KeyW', down: 'KeyS', left: 'KeyA', right: 'KeyD' };
const isServing = ({ state }) => state?.phase.kind === 'serving';
const onLevelTwo = ({ state }) => state.level === 2;

/** Serves level 1, then stands still until he comes. */
async function serveThenHide(cabinet, hands) {
  const served = await playAsBot(cabinet, GAME, hands, {
    skill: 'regular',
    stride: 4,
    until: onLevelTwo,
  });
  expect(served.state).toMatchObject({ level: 2, owed: 2, phase: { kind: 'card' } });
  expect(served.state.points).toBeGreaterThan(0);
  expect(await cabinet.spoken()).toContain('Level 2. 2 offerings required.');
  const { outcome } = await cabinet.untilResult();
  expect(outcome).toMatchObject({ won: false, level: 2, score: served.state.points });
}

/** The menu deals a random seed. Chance decides how that run goes, so it is only seen to its end. */
async function hideFromMenu(cabinet, site, choose) {
  await cabinet.open(site.gameUrl(''));
  await choose('game-minotaur');
  await cabinet.advance(30);
  await choose('play');
  expect(await cabinet.untilResult()).toMatchObject({
    game: 'minotaur',
    outcome: { level: 1, score: 0 },
  });
}

test('by keys: from the menu to the result', async ({ cabinet, site, page }) => {
  await hideFromMenu(cabinet, site, async (id) => {
    await page.locator(`[data-id="${id}"]`).focus();
    await cabinet.press('Enter');
  });
});

test('by keys: a level is served, and a retry resets everything', async ({ cabinet, site }) => {
  await cabinet.open(site.gameUrl('game=minotaur&seed=3'));
  await cabinet.press('KeyX');
  await serveThenHide(cabinet, byKeys(cabinet, GAME));
  await cabinet.press('Enter');
  const { state } = await cabinet.until(({ screen }) => screen === 'play', 1, 60);
  expect(state).toMatchObject({ level: 1, points: 0, owed: 1, player: { tray: [] } });
});

test('WASD moves on the next tick, letting go halts, and H stops the game', async ({
  cabinet,
  site,
}) => {
  await cabinet.open(site.gameUrl('game=minotaur&mode=torchlight&seed=3'));
  await cabinet.press('Space');
  const { player, maze } = (await cabinet.until(isServing, 10)).state;
  const [way] = exits(maze, player);
  await cabinet.hold(WASD[way]);
  expect((await cabinet.advance(1)).state.player).toMatchObject({ heading: way, moving: true });
  await cabinet.hold();
  const halted = await cabinet.advance(40);
  expect(halted.state.player).toMatchObject({
    x: player.x + STEP[way].x,
    y: player.y + STEP[way].y,
  });
  await cabinet.press('KeyH');
  const helped = await cabinet.advance(60);
  expect(helped.screen).not.toBe('play');
  expect(helped.tick).toBe(halted.tick);
});

test("a turn tapped as a level's card comes up is taken", async ({ cabinet, site }) => {
  await cabinet.open(site.gameUrl('game=minotaur&seed=3'));
  await cabinet.press('Space');
  const { player, maze } = (await cabinet.until(({ tick }) => tick > 0, 1, 60)).state;
  const [way] = exits(maze, player);
  await cabinet.press(WASD[way]);
  const { state } = await cabinet.advance(70);
  expect(state.player).toMatchObject({ x: player.x + STEP[way].x, y: player.y + STEP[way].y });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('by touch: from the menu to the result', async ({ cabinet, site }) => {
    await hideFromMenu(cabinet, site, (id) => cabinet.tap(id));
  });

  test('by touch: the floating stick serves a level', async ({ cabinet, site }) => {
    await cabinet.open(site.gameUrl('game=minotaur&seed=3'));
    await cabinet.tap('play');
    await serveThenHide(cabinet, byTouch(cabinet, GAME));
  });
});

test('a party is played by keys against three bots', async ({ cabinet, site, page }) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await cabinet.open(site.gameUrl('game=minotaur&mode=party&seed=1'));
  await cabinet.press('Enter');
  await cabinet.until(({ state }) => state?.phase === 'serving');
  await cabinet.hold('ArrowRight');
  expect((await cabinet.advance(12)).state.waiters[0].x).toBeGreaterThan(1.5);
  await cabinet.hold();
  const { outcome } = await cabinet.until(({ screen }) => screen === 'result', 300);
  expect(outcome.seatPlaces[0]).toBe(4);
  expect(outcome.won).toBe(false);
});
