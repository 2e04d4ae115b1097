import { describe, expect, test } from 'vitest';
import { changeAt, reachOf, xAt, yAt } from '../../../src/games/speedway/rules/course.ts';
import { COLUMNS, escapes, isFair } from '../../../src/games/speedway/rules/escape.ts';
import { solve } from '../../../src/games/speedway/rules/solver.ts';
import { advanceTraffic, createTraffic } from '../../../src/games/speedway/rules/traffic.ts';
import { BODY, ENDLESS, FAIRNESS, ROAD } from '../../../src/games/speedway/rules/tuning.ts';
import { between, createRandom } from '../../../src/sim/random.ts';
import { seconds } from '../../../src/sim/time.ts';

/** Everything that is dealt to show within `beats`, and the most cars that existed at once. */
function deal(seed, beats, { racing = false, pace = () => 1, each = () => {} } = {}) {
  const traffic = createTraffic(seed);
  const dealt = new Set();
  let most = 0;
  while (traffic.clock < beats) {
    advanceTraffic(traffic, pace(), racing);
    for (const thing of [...traffic.cars, ...traffic.cans]) dealt.add(thing);
    most = Math.max(most, traffic.cars.length);
    each(traffic);
  }
  return { things: [...dealt].filter(({ showsAt }) => showsAt < beats), most };
}

describe.each([1, 2])('seed %i', (seed) => {
  test('the first 3 s are clear; then cars come faster, with trucks and signals', () => {
    const { things } = deal(seed, seconds(150));
    const within = (from, to) =>
      things.filter(({ showsAt }) => showsAt >= seconds(from) && showsAt < seconds(to));
    const [early, late] = [within(0, 12), within(138, 150)];
    expect(things[0].showsAt).toBe(seconds(3));
    expect(early.filter(({ kind, shift }) => kind === 'truck' || shift !== 0)).toEqual([]);
    expect(late.length).toBeGreaterThan(2 * early.length);
    expect(late[0].closing).toBeGreaterThan(1.5 * early[0].closing);
    expect(things.some(({ kind }) => kind === 'truck')).toBe(true);
    expect(things.some(({ shift }) => shift !== 0)).toBe(true);
  });

  test('cars enter above the view, stay on the road and never overlap', () => {
    const faults = [];
    const each = ({ cars, clock }) => {
      const boxes = cars
        .filter((car) => car.showsAt <= clock)
        .map((car) => ({ x: xAt(car, clock), y: yAt(car, clock), ...BODY[car.kind] }));
      boxes.forEach((a, index) => {
        const touches = (b) =>
          Math.abs(a.x - b.x) < a.halfWidth + b.halfWidth &&
          Math.abs(a.y - b.y) < a.halfLength + b.halfLength;
        if (Math.abs(a.x) + a.halfWidth > ROAD.halfWidth || boxes.slice(index + 1).some(touches))
          faults.push(clock);
      });
    };
    const { things } = deal(seed, seconds(140), { each });
    expect(faults).toEqual([]);
    expect(
      things.filter((car) => yAt(car, car.showsAt) - BODY[car.kind].halfLength < ROAD.ahead),
    ).toEqual([]);
  });

  test('a car signals for 0.4 s or more, and has moved before it draws level', () => {
    const changers = deal(seed, seconds(150)).things.filter(({ shift }) => shift !== 0);
    for (const car of changers) {
      expect(changeAt(car, car.showsAt + seconds(0.4))).toBe(0);
      expect(xAt(car, car.showsAt + (ROAD.ahead - reachOf('car').along) / car.closing)).toBe(car.x);
    }
  });

  test('a race deals the same cars and cans at any speed', () => {
    const random = createRandom(seed, 'pace');
    const steady = deal(seed, seconds(60), { racing: true }).things;
    const erratic = deal(seed, seconds(60), {
      racing: true,
      pace: () => between(random, 0.1, 1),
    }).things;
    expect(steady.filter(({ kind }) => kind === 'can').length).toBeGreaterThan(8);
    expect(erratic).toEqual(steady);
  });

  test('the solver finds a way through, up to top speed and beyond', () => {
    const ticks = ENDLESS.rampTicks + seconds(20);
    expect(solve(seed, ticks)).toMatchObject({ tick: ticks, endedBy: null });
  });
});

test('ten minutes hold no more cars at once than the first three, give or take a few', () => {
  expect(deal(4, seconds(600)).most).toBeLessThanOrEqual(deal(4, seconds(180)).most + 4);
});

describe('fairness', () => {
  const car = (x, showsAt = 0, kind = 'car') => ({ kind, x, showsAt, closing: 10, shift: 0 });

  test('an empty road is open everywhere, and beside a car only clear of it', () => {
    expect(escapes([], 0)).toEqual(COLUMNS);
    expect(escapes([car(0)], 70)).toEqual(COLUMNS.filter((x) => Math.abs(x) >= 60));
  });

  test('the car that would complete a wall is refused', () => {
    expect(isFair(car(110), [car(-110)])).toBe(true);
    expect(isFair(car(0), [car(-110), car(110)])).toBe(false);
  });

  test('a car that would turn an open gap into a dead end is refused', () => {
    const divider = [car(-40, -40, 'truck'), car(-40, -20, 'truck')];
    expect(escapes([...divider, car(-130)], FAIRNESS.reactionBeats)).toContain(100);
    expect(isFair(car(-130), divider)).toBe(false);
  });
});
