import { KEY_MASTER } from '../../src/games/key-master/index.ts';
import { byKeys, byTouch, expect, PHONE, playAsBot, test } from './support/fixtures.js';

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

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('by the floating stick, to the ending', async ({ cabinet, site }) => {
    await start(cabinet, site, (id) => cabinet.tap(id));
    const ending = { screen: 'result', outcome: { won: true }, state: { level: 5 } };
    expect(await climb(cabinet, byTouch(cabinet, KEY_MASTER))).toMatchObject(ending);
  });
});
