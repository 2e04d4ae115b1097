import { expect, test } from 'vitest';
import { reachOf } from '../../../src/games/speedway/rules/course.ts';
import { rules } from '../../../src/games/speedway/rules/rules.ts';
import { NEAR_MISS, ROAD, STEERING_SPEED } from '../../../src/games/speedway/rules/tuning.ts';
import { AXIS_MAX, IDLE, toAxis } from '../../../src/sim/command.ts';
import { seconds } from '../../../src/sim/time.ts';
import { drive, emptyRoad, putCar, kindsOf } from './drive.js';

const TOUCHING = reachOf('car').across;

test('base points gain 4 at 0.5 s and every 0.25 s after', () => {
  const state = emptyRoad('endless');
  const pointsAt = (tick) => (drive(state, tick - state.tick), state.basePoints);
  expect([29, 30, 44, 45, 60, 600].map(pointsAt)).toEqual([0, 4, 4, 8, 12, 156]);
});

test('the car steers freely, no faster than its top steering speed, and stays on the road', () => {
  const state = emptyRoad('endless');
  drive(state, 1, { ...IDLE, x: -128 });
  expect(state.player.x).toBe(-STEERING_SPEED);
  drive(state, 1, { ...IDLE, x: 10 });
  expect(state.player.x).toBeCloseTo(STEERING_SPEED * (10 / AXIS_MAX - 1));
  for (const side of [-1, 1]) {
    drive(state, 100, { ...IDLE, x: side * AXIS_MAX });
    expect(state.player.x).toBe(side * ROAD.reach);
  }
});

test('one crash ends the run, and names what was hit', () => {
  const state = emptyRoad('endless');
  putCar(state, TOUCHING, 400, 'truck');
  expect(kindsOf(drive(state, 100))).toEqual(['crash']);
  expect(state.endedBy).toBe('truck');
  expect(rules.outcome(state)).toMatchObject({ won: false, score: 4, passed: 0 });
});

test.each([
  [-1, 'crash', 0],
  [1, 'nearMiss', 10],
  [NEAR_MISS.gap, 'nearMiss', 10],
  [NEAR_MISS.gap + 1, 'pass', 0],
])('a gap of %i is a %s worth %i', (gap, kind, points) => {
  const state = emptyRoad('endless');
  putCar(state, TOUCHING + gap, 100);
  expect(kindsOf(drive(state, 60))).toEqual([kind]);
  expect(rules.score(state) - state.basePoints).toBe(points);
});

test('near misses in quick succession multiply, up to a cap, until the combo lapses', () => {
  const state = emptyRoad('endless');
  const shave = () => (putCar(state, TOUCHING + 5, 100), drive(state, 30)[0].points);
  expect(Array.from({ length: 10 }, shave)).toEqual([10, 20, 30, 40, 50, 60, 70, 80, 80, 80]);
  drive(state, NEAR_MISS.comboTicks);
  expect(shave()).toBe(10);
  expect(state.bestCombo).toBe(8);
});

test.each([-150, -125, -75, -25, 0, 25, 75, 125, 150])('holding x = %i is never safe', (x) => {
  for (let seed = 1; seed <= 12; seed++) {
    const state = rules.create({ seed, mode: 'endless' });
    drive(state, seconds(15), ({ player }) => ({
      ...IDLE,
      x: toAxis((x - player.x) / STEERING_SPEED),
    }));
    expect(state.endedBy).not.toBeNull();
  }
});
