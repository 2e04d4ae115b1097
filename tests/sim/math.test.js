import fc from 'fast-check';
import { expect, test } from 'vitest';
import { approach, clamp, lerp, log2, progress, wrap } from '../../src/sim/math.ts';
import { seconds } from '../../src/sim/time.ts';
import { distance, length } from '../../src/sim/vector.ts';

const real = (min, max) => fc.double({ min, max, noNaN: true });

test('clamp holds a value within its bounds', () => {
  expect([-5, 2, 9].map((value) => clamp(value, 1, 3))).toEqual([1, 2, 3]);
});

test('progress undoes lerp, in either direction, and stops at the ends', () => {
  expect(lerp(10, 30, 0.25)).toBe(15);
  expect([0, 15, 99].map((value) => progress(value, 10, 30))).toEqual([0, 0.25, 1]);
  expect(progress(15, 30, 10)).toBe(0.75);
});

test('approach moves by at most its step and never overshoots', () => {
  expect([approach(0, 10, 3), approach(0, -10, 3), approach(9, 10, 3)]).toEqual([3, -3, 10]);
});

test('wrap gives the remainder that is not negative', () => {
  const check = (value, period) => {
    expect(wrap(value, period)).toBe(((value % period) + period) % period);
  };
  fc.assert(fc.property(fc.integer(), fc.integer({ min: 1, max: 1000 }), check), { seed: 1 });
  expect(wrap(-0.25, 1)).toBe(0.75);
});

test('wrap stays below its period where rounding would reach it', () => {
  const check = (value, period) => {
    expect(wrap(value, period)).toBeGreaterThanOrEqual(0);
    expect(wrap(value, period)).toBeLessThan(period);
  };
  fc.assert(fc.property(real(-1e6, 1e6), real(0.01, 1000), check), {
    seed: 1,
    examples: [
      [-1e-20, 5],
      [1.7, 0.1],
    ],
  });
});

test('log2 agrees with Math.log2', () => {
  const check = (value) => {
    expect(log2(value)).toBeCloseTo(Math.log2(value), 11);
  };
  fc.assert(fc.property(real(Number.MIN_VALUE, Number.MAX_VALUE), check), { seed: 1 });
  for (let value = 0.05; value < 20; value += 0.05) check(value);
});

test('log2 is exact at powers of two', () => {
  for (let power = -60; power <= 60; power++) expect(log2(2 ** power)).toBe(power);
});

test.each([0, -1, NaN, Infinity])('log2 refuses %s rather than loop for ever', (value) => {
  expect(() => log2(value)).toThrow(RangeError);
});

test('lengths are Euclidean', () => {
  expect(length(-3, 4)).toBe(5);
  expect(distance({ x: 1, y: 2 }, { x: 6, y: -10 })).toBe(13);
});

test('seconds become whole ticks', () => {
  expect([1, 0.18, 0.005].map(seconds)).toEqual([60, 11, 0]);
});
