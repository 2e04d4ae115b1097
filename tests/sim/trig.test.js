import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atan2, cos, radians, sin, TAU, wrapAngle } from '../../src/sim/trig.ts';

const ACCURACY = 1e-9;
/** Evenly spread, where random doubles would crowd around zero. */
const thousandths = fc.integer({ min: -1e6, max: 1e6 }).map((value) => value / 1000);
const seeded = { seed: 1, numRuns: 1000 };

test('sin and cos agree with Math', () => {
  const check = (angle) => {
    expect(Math.abs(sin(angle) - Math.sin(angle))).toBeLessThan(ACCURACY);
    expect(Math.abs(cos(angle) - Math.cos(angle))).toBeLessThan(ACCURACY);
  };
  fc.assert(fc.property(thousandths, check), seeded);
  for (let eighth = -16; eighth <= 16; eighth++) check((eighth * TAU) / 8);
});

test('atan2 agrees with Math, on the axes and diagonals too', () => {
  const check = (y, x) => {
    expect(Math.abs(atan2(y, x) - Math.atan2(y, x))).toBeLessThan(ACCURACY);
  };
  fc.assert(fc.property(thousandths, thousandths, check), seeded);
  for (const y of [-1, 0, 1]) for (const x of [-1, 0, 1]) check(y, x);
});

test('wrapAngle keeps the direction, from -π up to π', () => {
  const check = (angle) => {
    const wrapped = wrapAngle(angle);
    expect(wrapped >= -Math.PI && wrapped < Math.PI).toBe(true);
    expect(Math.cos(wrapped - angle)).toBeCloseTo(1, 12);
  };
  fc.assert(fc.property(thousandths, check), { ...seeded, examples: [[Math.PI], [-Math.PI]] });
});

test('radians', () => {
  expect([0, -90, 360].map(radians)).toEqual([0, -Math.PI / 2, TAU]);
});
