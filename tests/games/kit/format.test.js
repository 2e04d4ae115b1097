import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatClock, formatPoints, formatScore, ordinal } from '../../../src/games/kit/format.ts';

test('points are grouped in threes', () => {
  const check = (points) => {
    expect(formatPoints(points)).toBe(points.toLocaleString('en-US'));
  };
  fc.assert(fc.property(fc.integer(), check), { seed: 1, examples: [[0], [999], [1000], [-100]] });
});

test.each([
  [0, 2, '0:00.00'],
  [599, 2, '0:09.98'],
  [600, 0, '0:10'],
  [3599, 1, '0:59.9'],
  [3599, 0, '0:59'],
  [3600, 2, '1:00.00'],
  [3912, 2, '1:05.20'],
  [216_000, 0, '60:00'],
])('%i ticks to %i decimals read %s', (ticks, decimals, text) => {
  expect(formatClock(ticks, decimals)).toBe(text);
});

test('a clock rounds down, by less than a hundredth', () => {
  const check = (ticks) => {
    const [, minutes, seconds, rest] = /^(\d+):([0-5]\d)\.(\d\d)$/.exec(formatClock(ticks));
    expect(minutes * 6000 + seconds * 100 + Number(rest)).toBe(Math.floor((ticks * 5) / 3));
  };
  fc.assert(fc.property(fc.nat(500_000), check), { seed: 1, numRuns: 500 });
});

test('a time under a minute is given in seconds', () => {
  const times = [30, 312, 1830, 3912].map((ticks) => formatScore(ticks, 'time'));
  expect(times).toEqual(['0.50 s', '5.20 s', '30.50 s', '1:05.20']);
  expect(formatScore(3912, 'points')).toBe('3,912');
});

test('ordinals', () => {
  expect([1, 2, 3, 4, 11, 13].map(ordinal).join(' ')).toBe('1st 2nd 3rd 4th 11th 13th');
});
