// Each chaos event is measured against the same manoeuvre without it, alone and in Total Chaos.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CHAOS_KINDS } from '../../../src/games/bumper-kart/rules/chaos.ts';
import { speedOf } from '../../../src/games/bumper-kart/rules/driving.ts';
import { statsOf } from '../../../src/games/bumper-kart/rules/stats.ts';
import { BOUNCE, CHAOS, COIN, KART } from '../../../src/games/bumper-kart/rules/tuning.ts';
import { seconds } from '../../../src/sim/time.ts';
import { wrapAngle } from '../../../src/sim/trig.ts';
import { active, emptyTrack, GAS, holding, put, run, runUntil, started } from './support.js';

const TOP_SPEED = KART.drive / KART.drag;

function speedAfter(chaos, ticks, command, boosts) {
  const { state, kart } = emptyTrack(chaos);
  Object.assign(put(state, 0, kart.progress, { speed: 330 }).boosts, boosts);
  run(state, ticks, command);
  return speedOf(kart);
}

function turnAfter(chaos, command, boosts) {
  const { state, kart } = emptyTrack(chaos);
  const { angle } = put(state, 0, kart.progress, { speed: 200 });
  Object.assign(kart.boosts, boosts);
  run(state, 12, command);
  return wrapAngle(kart.angle - angle);
}

function wallRebound(chaos) {
  const { state, kart } = emptyTrack(chaos);
  put(state, 0, kart.progress, { side: 74, turn: Math.PI / 2, speed: 250 });
  runUntil(state, 'hit');
  return speedOf(kart);
}

function rammedSpeed(chaos) {
  const state = started({ track: 'dock' });
  if (chaos) state.chaos = active(chaos);
  put(state, 0, 4700, { speed: 200 });
  const victim = put(state, 1, 4758);
  runUntil(state, 'hit');
  return speedOf(victim);
}

const RIGHT = holding(['accelerate'], 1);
const AUTO_RIGHT = holding(['autoThrottle'], 1);
const alsoInTotalChaos = (kind) => [kind, 'total-chaos'];

describe('events', () => {
  test.each(alsoInTotalChaos('crazy-carnival'))(
    '%s: a wall gives back more than it took',
    (kind) => {
      expect(wallRebound()).toBeLessThan(100);
      expect(wallRebound(kind)).toBeGreaterThan(250);
    },
  );

  test.each(alsoInTotalChaos('jet-speed'))('%s: karts go much faster', (kind) => {
    const auto = holding(['autoThrottle']);
    expect(speedAfter(kind, 80, auto) / speedAfter(undefined, 80, auto)).toBeGreaterThan(1.45);
  });

  test.each(alsoInTotalChaos('oily-hands'))('%s: steering is twice as fast', (kind) => {
    expect(
      Math.abs(turnAfter(kind, AUTO_RIGHT) / turnAfter(undefined, AUTO_RIGHT)),
    ).toBeGreaterThan(2);
  });

  test.each(alsoInTotalChaos('assassination'))('%s: a rammed kart flies off', (kind) => {
    expect(rammedSpeed()).toBeLessThan(200);
    expect(rammedSpeed(kind)).toBeGreaterThan(280);
  });

  test.each(alsoInTotalChaos('no-brakes'))('%s: neither brake, drag nor corner slows', (kind) => {
    for (const command of [holding(['autoThrottle', 'brake']), holding([]), holding([], 0.7)]) {
      expect(speedAfter(undefined, 14, command)).toBeLessThan(250);
      expect(speedAfter(kind, 14, command)).toBeCloseTo(330);
    }
  });

  test('no-brakes bites under automatic throttle: the kart runs away', () => {
    expect(speedAfter('no-brakes', 40, holding(['autoThrottle']))).toBeGreaterThan(
      1.17 * TOP_SPEED,
    );
  });

  test.each(alsoInTotalChaos('eyes-crossed'))('%s: steering and pedals swap', (kind) => {
    const pedalFor = (...actions) => {
      const { state, kart } = emptyTrack(kind);
      run(state, 1, holding(actions));
      return kart.pedal;
    };
    expect(turnAfter(undefined, AUTO_RIGHT)).toBeGreaterThan(0);
    expect(turnAfter(kind, AUTO_RIGHT)).toBeLessThan(0);
    expect([pedalFor('accelerate'), pedalFor('brake')]).toEqual([-1, 1]);
    expect([pedalFor('autoThrottle'), pedalFor('autoThrottle', 'brake')]).toEqual([1, -1]);
  });

  test('each is announced ahead and lasts as set, and all seven come before any repeats', () => {
    const state = started({ options: { 'event-frequency': 'frantic', 'event-duration': '4' } });
    const kinds = CHAOS_KINDS.map(() => {
      const [warning, start, end] = [0, 1, 2].map(() => ({
        ...runUntil(state, 'chaos'),
        at: state.clock,
      }));
      expect([warning.stage, start.stage, end.stage]).toEqual(['warning', 'active', 'calm']);
      expect([start.at - warning.at, end.at - start.at]).toEqual([CHAOS.warning, seconds(4)]);
      expect(warning.chaos).toBe(start.chaos);
      return start.chaos;
    });
    expect(kinds.toSorted()).toEqual(CHAOS_KINDS.toSorted());
  });

  test('there are none when they are off, or in a time trial', () => {
    const trial = started({ mode: 'time-trial', options: { 'event-frequency': 'frantic' } });
    expect([started().chaos, trial.chaos]).toEqual([{ stage: 'off' }, { stage: 'off' }]);
  });
});

/** Lays a coin under the first kart for one tick. */
function giveCoin(state, kind) {
  const [{ x, y }] = state.karts;
  state.coins = [{ x, y, kind, backIn: 0 }];
  run(state, 1);
  return state.coins.pop();
}

describe('coins', () => {
  test('red sharpens steering and blue raises top speed, each less than its event', () => {
    const turns = [[], [undefined, { red: 99 }], ['oily-hands']].map(([chaos, boosts]) =>
      turnAfter(chaos, RIGHT, boosts),
    );
    const speeds = [[], [undefined, { blue: 99 }], ['jet-speed']].map(([chaos, boosts]) =>
      speedAfter(chaos, 80, GAS, boosts),
    );
    for (const [base, coin, event] of [turns, speeds]) {
      expect(coin / base).toBeGreaterThan(1.12);
      expect(event).toBeGreaterThan(coin);
    }
  });

  test('one lasts 15 s, and a second refreshes the time without stacking', () => {
    const { state, kart } = emptyTrack();
    giveCoin(state, 'blue');
    run(state, 100);
    giveCoin(state, 'blue');
    run(state, seconds(15) - 1);
    expect(statsOf(kart, state.chaos).drive).toBe(KART.drive + COIN.blueDrive);
    run(state, 1);
    expect(statsOf(kart, state.chaos).drive).toBe(KART.drive);
  });

  test('one comes back 30 s after it is taken', () => {
    const { state } = emptyTrack();
    state.coins = [giveCoin(state, 'red')];
    const takenAt = state.clock;
    runUntil(state, 'coin');
    expect(state.clock - takenAt).toBe(seconds(30));
  });

  test.each([-68, -34, 0, 34, 68])(
    'a kart %i from the middle takes some of a row, never all',
    (side) => {
      const state = started({ mode: 'time-trial', track: 'dock' });
      const row = state.coins.slice(-3);
      Object.assign(state.karts[0], {
        x: row[1].x + side,
        y: row[1].y + 70,
        angle: -Math.PI / 2,
        vy: -300,
      });
      run(state, 30, GAS);
      expect([1, 2]).toContain(row.filter(({ backIn }) => backIn > 0).length);
    },
  );
});

test('when coins and events have run out, in any order, every stat is exactly its base', () => {
  const happening = fc.tuple(
    fc.constantFrom('red', 'blue', ...CHAOS_KINDS),
    fc.integer({ min: 1, max: 150 }),
  );
  const property = fc.property(fc.array(happening, { minLength: 1, maxLength: 8 }), (script) => {
    const { state, kart } = emptyTrack();
    const base = statsOf(kart, state.chaos);
    state.settings = { ...state.settings, coinTicks: 100 };
    for (const [kind, wait] of script) {
      if (CHAOS_KINDS.includes(kind)) state.chaos = active(kind, 100);
      else giveCoin(state, kind);
      expect(statsOf(kart, state.chaos)).not.toEqual(base);
      run(state, wait);
    }
    run(state, 100);
    expect(statsOf(kart, state.chaos)).toEqual({
      drive: KART.drive,
      turn: KART.turn,
      grip: KART.grip,
      wallBounce: BOUNCE.wall,
      wallKick: 0,
      kartBounce: BOUNCE.kart,
      kartKick: 0,
      brakes: true,
      inverted: false,
    });
  });
  fc.assert(property, { seed: 5, numRuns: 40 });
});
