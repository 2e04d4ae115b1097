import { SPEEDWAY } from '../../src/games/speedway/index.ts';
import { ROAD, STEERING_SPEED } from '../../src/games/speedway/rules/tuning.ts';
import { seconds } from '../../src/sim/time.ts';
import { byKeys, byTouch, expect, PHONE, playAsBot, test } from './support/fixtures.js';

async function start({ cabinet, site }, mode, press) {
  await cabinet.open(site.gameUrl(`game=speedway&mode=${mode}&seed=5`));
  await cabinet[press]('play');
  return cabinet.until(({ tick }) => tick > 0, 1, 600);
}

/** How far the car moves across the road in the next `ticks`. */
async function travel(cabinet, ticks) {
  const before = await cabinet.snapshot();
  return (await cabinet.advance(ticks)).state.player.x - before.state.player.x;
}

const afterSeconds = (time) => ({ until: ({ tick }) => tick >= seconds(time) });

async function expectCrashResult(cabinet, survived) {
  const { outcome, state, tick } = await cabinet.untilResult();
  expect(tick).toBeGreaterThan(seconds(survived));
  expect(state.basePoints).toBe(4 * (Math.floor((tick - 30) / 15) + 1));
  expect(outcome).toMatchObject({ won: false, score: state.basePoints + state.bonusPoints });
}

async function expectRaceResult(cabinet) {
  await cabinet.until(({ outcome }) => !!outcome, 300);
  const { outcome, state, tick } = await cabinet.untilResult();
  expect(tick).toBe(seconds(outcome.extended ? 220 : 110));
  expect(outcome.score).toBe(10 * outcome.laps + state.bonusPoints);
  // Nobody steered, so it crashed; and the race went on.
  expect(outcome.crashes).toBeGreaterThan(1);
}

// The windows are small, since drawing is most of what these tests cost.
test.describe('by keys', () => {
  test.use({ viewport: { width: 480, height: 270 } });

  test('arrows, A and D and a stick share one steering speed, within the road', async ({
    cabinet,
    site,
  }) => {
    await start({ cabinet, site }, 'endless', 'click');
    for (const [key, side] of [
      ['ArrowLeft', -1],
      ['KeyD', 1],
      ['KeyA', -1],
      ['ArrowRight', 1],
    ]) {
      await cabinet.hold(key);
      expect(await travel(cabinet, 10)).toBe(side * 10 * STEERING_SPEED);
    }
    await cabinet.hold();
    await cabinet.pad(0, { axes: [-1, 0] });
    expect(await travel(cabinet, 10)).toBe(-10 * STEERING_SPEED);
    expect((await cabinet.advance(60)).state.player.x).toBe(-ROAD.reach);
  });

  test('endless is played to its crash', async ({ cabinet, site }) => {
    await start({ cabinet, site }, 'endless', 'click');
    await playAsBot(cabinet, SPEEDWAY, byKeys(cabinet, SPEEDWAY), afterSeconds(12));
    await expectCrashResult(cabinet, 12);
  });

  test('the high score outlives a tab that is closed in mid-run', async ({ cabinet, site }) => {
    await start({ cabinet, site }, 'endless', 'click');
    const { state } = await cabinet.until(({ tick }) => tick >= seconds(3), 1);
    await cabinet.open(site.gameUrl('game=speedway'));
    const { records } = await cabinet.page.evaluate(() => JSON.parse(localStorage['jam-cabinet']));
    expect(Object.values(records).flat()).toMatchObject([{ score: state.basePoints }]);
  });

  test('a race is played to its flag, with Up as the pedal', async ({ cabinet, site }) => {
    await start({ cabinet, site }, 'race', 'click');
    const cruising = (await cabinet.advance(90)).state.player.speed;
    await cabinet.hold('ArrowUp');
    expect((await cabinet.advance(20)).state.player.speed).toBeGreaterThan(cruising + 2);
    await expectRaceResult(cabinet);
  });
});

test.describe('by touch', () => {
  test.use({ ...PHONE, viewport: { width: 270, height: 480 } });

  test('endless is played to its crash, by dragging and by the buttons', async ({
    cabinet,
    site,
  }) => {
    await start({ cabinet, site }, 'endless', 'tap');
    await cabinet.touch({ x: 80, y: 250 });
    expect(await travel(cabinet, 5)).toBe(0);
    await cabinet.touch({ x: 160, y: 260 });
    expect(await travel(cabinet, 10)).toBe(10 * STEERING_SPEED);
    await cabinet.lift();
    await cabinet.touch(await cabinet.centreOf('touch-left'));
    expect(await travel(cabinet, 10)).toBe(-10 * STEERING_SPEED);
    await cabinet.lift();
    await playAsBot(cabinet, SPEEDWAY, byTouch(cabinet, SPEEDWAY), afterSeconds(10));
    await expectCrashResult(cabinet, 10);
  });

  test('turning the phone under a thumb does not move the car', async ({ cabinet, site }) => {
    await start({ cabinet, site }, 'endless', 'tap');
    await cabinet.touch({ x: 80, y: 200 });
    await cabinet.touch({ x: 110, y: 200 });
    const { x } = (await cabinet.advance(20)).state.player;
    await cabinet.page.setViewportSize({ width: 640, height: 360 });
    await cabinet.page.waitForFunction(() => document.querySelector('canvas').width > 600);
    const turned = await cabinet.advance(2);
    if (turned.screen !== 'play') await cabinet.press('KeyP');
    await cabinet.until(({ tick }) => tick > turned.tick, 1, 600);
    await cabinet.touch({ x: 250, y: 160 });
    expect(x).toBeGreaterThan(20);
    expect((await cabinet.advance(20)).state.player.x).toBe(x);
  });

  test('a race is played to its flag, with the thumb as the pedal', async ({ cabinet, site }) => {
    await start({ cabinet, site }, 'race', 'tap');
    const cruising = (await cabinet.advance(90)).state.player.speed;
    await cabinet.touch({ x: 135, y: 300 });
    expect((await cabinet.advance(20)).state.player.speed).toBeGreaterThan(cruising + 2);
    await expectRaceResult(cabinet);
  });
});

test.describe('the pack', () => {
  test.use({ viewport: { width: 480, height: 270 }, hasTouch: true });

  test('keys and thumbs steer and shove, and the round ends with every seat placed', async ({
    cabinet,
    site,
  }) => {
    const own = async (ticks) => (await cabinet.advance(ticks, false)).state.racers[0];
    await start({ cabinet, site }, 'party', 'tap');
    await cabinet.until(({ state }) => state.phase.kind === 'racing', 10);
    const { x } = await own(1);
    await cabinet.touch(await cabinet.centreOf(x < 0 ? 'touch-right' : 'touch-left'));
    expect(Math.abs((await own(3)).x)).toBeLessThan(Math.abs(x) - 10);
    await cabinet.lift();
    await cabinet.press('Space');
    expect((await own(1)).rechargeTicks).toBeGreaterThan(0);
    await cabinet.until(({ outcome }) => !!outcome, 600);
    const { outcome, state } = await cabinet.untilResult();
    expect(outcome.score).toBe(state.points[0]);
    expect(outcome.seatPlaces[state.points.indexOf(Math.max(...state.points))]).toBe(1);
  });
});
