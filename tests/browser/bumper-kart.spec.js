import { PAD } from '../../src/framework/input/pad-buttons.ts';
import { BUMPER_KART } from '../../src/games/bumper-kart/index.ts';
import { byKeys, byTouch, expect, PHONE, playAsBot, test } from './support/fixtures.js';

const RACE = 'game=bumper-kart&mode=race&seed=3';
const isRacing = ({ state }) => state?.phase.name === 'racing';

/** Presses a button, and lets the next screen settle. */
async function choose(cabinet, how, id) {
  await cabinet[how](id);
  return cabinet.advance(20);
}

/** Sets the saved option for laps to one, so that a race is short. */
async function chooseOneLap(cabinet, how) {
  await choose(cabinet, how, 'game-options');
  // From 3 it goes round by 5 and 7.
  for (let press = 0; press < 3; press++) await choose(cabinet, how, 'option-laps');
  await choose(cabinet, how, 'back');
}

async function expectFinished(cabinet) {
  const { screen, state, outcome } = await cabinet.untilResult();
  expect(screen).toBe('result');
  expect(state.karts[0].lapTimes).toHaveLength(1);
  expect(outcome).toMatchObject({ unfinished: 0, place: state.karts[0].place });
  // A kart that nobody steers is bounced round by the walls too, but takes longer than this.
  expect(outcome.bestLapSeconds).toBeLessThan(24);
}

test('Play starts a cup of one player against three bots', async ({ cabinet, site }) => {
  await cabinet.open(site.gameUrl('game=bumper-kart&seed=1'));
  await cabinet.press('Enter');
  const grid = await cabinet.until(isRacing);
  const { mode, state } = await cabinet.advance(60);
  expect([mode, state.players]).toEqual(['cup', [0]]);
  const moved = state.karts.map(({ x }, seat) => x - grid.state.karts[seat].x > 30);
  expect(moved).toEqual([false, true, true, true]);
});

test('a race is driven to its result by keys', async ({ cabinet, site }) => {
  await cabinet.open(site.gameUrl(RACE));
  await chooseOneLap(cabinet, 'click');
  await cabinet.click('play');
  const until = ({ state }) => state.karts[0].finishedAt !== null;
  await playAsBot(cabinet, BUMPER_KART, byKeys(cabinet, BUMPER_KART), { stride: 5, until });
  await expectFinished(cabinet);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a race is driven to its result by touch', async ({ cabinet, site }) => {
    await cabinet.open(site.gameUrl(RACE));
    await chooseOneLap(cabinet, 'tap');
    await cabinet.tap('play');
    const hands = byTouch(cabinet, BUMPER_KART);
    // The throttle is automatic, so the thumbs only steer.
    const steer = (command) => hands({ ...command, held: 0 });
    const until = ({ state }) => state.karts[0].finishedAt !== null;
    await playAsBot(cabinet, BUMPER_KART, steer, { stride: 5, until });
    await expectFinished(cabinet);
  });

  test('four seats on mixed devices each move only their own kart', async ({ cabinet, site }) => {
    await cabinet.open(site.gameUrl(RACE));
    await choose(cabinet, 'tap', 'lobby');
    await cabinet.hold('ArrowLeft', 'ArrowRight', 'KeyT');
    await cabinet.hold();
    await cabinet.pad(0, {});
    await cabinet.pressPad(0, PAD.south);
    await cabinet.tap('play');
    expect((await cabinet.until(isRacing, 5)).state.players).toEqual([0, 1, 2, 3]);

    const thumb = await cabinet.centreOf('touch-right');
    const devices = [
      [() => cabinet.touch(thumb), () => cabinet.lift()],
      [() => cabinet.hold('ArrowRight'), () => cabinet.hold()],
      [() => cabinet.pad(0, { axes: [1, 0, 0, 0] }), () => cabinet.pad(0, {})],
      // H is the help key elsewhere.
      [() => cabinet.hold('KeyH'), () => cabinet.hold()],
    ];
    for (const [seat, [steerRight, letGo]] of devices.entries()) {
      const before = (await cabinet.snapshot()).state.karts;
      await steerRight();
      const { screen, state } = await cabinet.advance(5);
      await letGo();
      await cabinet.advance(5);
      const turned = state.karts.filter(
        (kart) => Math.abs(kart.angle - before[kart.seat].angle) > 0.01,
      );
      expect([screen, turned.map((kart) => kart.seat)]).toEqual(['play', [seat]]);
    }
    // Touch and shared keys drive by themselves; the gamepad has its own throttle.
    const { karts } = (await cabinet.snapshot()).state;
    expect(karts.map(({ pedal }) => pedal)).toEqual([1, 1, 0, 1]);
  });
});
