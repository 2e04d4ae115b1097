import { Driver } from '../../scripts/drive/driver.ts';
import { PAD } from '../../src/framework/input/pad-buttons.ts';
import { measureViewport } from '../../src/framework/viewport.ts';
import { keyOf, readCode } from '../../src/games/bumper-kart/rules/design-code.ts';
import { editorLayout } from '../../src/shell/ui/editor-layout.ts';
import { expect, test } from './support/fixtures.js';
import { buttonOf, savedBy, screenOf } from './support/steps.js';

const SMALL = { width: 640, height: 360 };
/** Shares of the board's area: a small loop, so that bots are soon round it. */
const LOOP = Array.from({ length: 13 }, (_, step) => [
  0.5 + 0.22 * Math.cos((step * Math.PI) / 6),
  0.5 + 0.3 * Math.sin((step * Math.PI) / 6),
]);

test.use({ viewport: SMALL });

function onBoard(page, [across, down]) {
  const { width, height } = page.viewportSize();
  const viewport = measureViewport(width, height, 1);
  const { x, y, w, h } = editorLayout(viewport).board;
  return { x: (x + w * across) * viewport.cssScale, y: (y + h * down) * viewport.cssScale };
}

async function keptDesign(cabinet) {
  const [{ code }] = Object.values((await savedBy(cabinet)).tracks);
  return readCode(code).design;
}

async function reach(cabinet, screen) {
  await expect.poll(() => screenOf(cabinet), { timeout: 120_000 }).toBe(screen);
  await cabinet.advance(1);
}

/** From a track's own screen, to a profile that has never seen it. */
async function raceOnFreshProfile(cabinet, site, browser, ticks) {
  await reach(cabinet, 'track');
  const design = await keptDesign(cabinet);
  const line = await buttonOf(cabinet, 'share-text').inputValue();
  const context = await browser.newContext({ viewport: SMALL });
  const friend = new Driver(await context.newPage());
  await friend.open(site.gameUrl(''));
  await friend.click('code');
  await buttonOf(friend, 'code-text').fill(line.replace(/.{60}/g, '$&\n'));
  await friend.click('start');
  await reach(friend, 'title');
  await friend.click('play');
  await friend.hold('ArrowUp');
  const { state } = await friend.advance(ticks, false);
  expect(readCode(state.track).design).toEqual(design);
  expect(Object.keys((await savedBy(friend)).tracks)).toHaveLength(1);
  await context.close();
  return state.karts[0];
}

test('a track drawn by mouse is driven, kept, named, sent and raced', async ({
  cabinet,
  site,
  page,
  browser,
}) => {
  await cabinet.open(site.gameUrl('game=bumper-kart'));
  await cabinet.click('editor');
  for (const [index, point] of LOOP.entries()) {
    const { x, y } = onBoard(page, point);
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
  const drawn = await keptDesign(cabinet);
  expect(Math.max(...drawn.road.map(([x]) => x))).toBeLessThan(1900);

  await cabinet.click('test-drive');
  expect(keyOf(readCode((await cabinet.advance(5, false)).state.track).design)).toBe(keyOf(drawn));
  await cabinet.click('editor');
  await cabinet.click('furnish');
  await cabinet.open(page.url());
  expect([await screenOf(cabinet), (await keptDesign(cabinet)).items.length > 3]).toEqual([
    'editor',
    true,
  ]);
  await cabinet.press('Control+z');
  expect(await keptDesign(cabinet)).toEqual(drawn);

  await cabinet.click('send');
  await reach(cabinet, 'track');
  await buttonOf(cabinet, 'track-name').fill('<b>Mine</b> {name}');
  expect((await keptDesign(cabinet)).name).toBe('<b>Mine</b> {name}');
  expect((await raceOnFreshProfile(cabinet, site, browser, 1500)).lapTimes).not.toEqual([]);
  await cabinet.click('delete');
  await cabinet.click('delete');
  expect(await screenOf(cabinet)).toBe('track');
  await cabinet.advance(40, false);
  await cabinet.click('delete');
  expect(Object.values((await savedBy(cabinet)).tracks).map(({ code }) => code)).toEqual(['']);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test('a track drawn by touch is sent and raced', async ({ cabinet, site, page, browser }) => {
    await cabinet.open(site.gameUrl('game=bumper-kart'));
    await cabinet.tap('editor');
    await cabinet.tap('tool-sketch');
    for (const [down, across] of LOOP) await cabinet.touch(onBoard(page, [across, down]));
    await cabinet.lift();
    const drawn = await keptDesign(cabinet);
    expect(Math.max(...drawn.road.map(([x]) => x))).toBeLessThan(1900);
    await cabinet.tap('tool-sketch');
    for (const point of LOOP) await cabinet.touch(onBoard(page, point));
    await cabinet.cancelTouches();
    expect(await keptDesign(cabinet)).toEqual(drawn);
    await cabinet.tap('send');
    expect((await raceOnFreshProfile(cabinet, site, browser, 420)).progress).toBeGreaterThan(100);
  });
});

test('a track drawn by keys and changed by pad is sent and raced', async ({
  cabinet,
  site,
  browser,
}) => {
  async function steer(key, ticks) {
    await cabinet.hold(key);
    await cabinet.advance(ticks, false);
    await cabinet.hold();
    await cabinet.advance(1, false);
  }
  await cabinet.open(site.gameUrl('game=bumper-kart&editor=1'));
  await cabinet.press('ArrowRight', 'Enter', 'Enter');
  for (const [key, ticks] of [
    ['ArrowUp', 50],
    ['ArrowLeft', 60],
    ['ArrowDown', 50],
    ['ArrowRight', 55],
  ]) {
    await steer(key, ticks);
  }
  await cabinet.press('Enter');
  const drawn = await keptDesign(cabinet);
  expect(Math.min(...drawn.road.map(([x]) => x))).toBeGreaterThan(800);

  await cabinet.pressPad(0, PAD.north, PAD.south, PAD.left, PAD.south);
  expect((await keptDesign(cabinet)).road).not.toEqual(drawn.road);
  await cabinet.pressPad(0, PAD.select, PAD.start);
  expect([await screenOf(cabinet), await keptDesign(cabinet)]).toEqual(['play', drawn]);
  await cabinet.press('Escape');
  await buttonOf(cabinet, 'send').focus();
  await cabinet.press('Enter');
  expect((await raceOnFreshProfile(cabinet, site, browser, 420)).progress).toBeGreaterThan(100);
});
