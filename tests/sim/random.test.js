import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  between,
  chance,
  createRandom,
  MAX_SEED,
  nextFloat,
  nextInt,
  pick,
  shuffled,
} from '../../src/sim/random.ts';

const draw = (random, count, next = nextFloat) => Array.from({ length: count }, () => next(random));

/** Fails unless there are `kinds` different values, each about as common as the rest. */
function expectEven(values, kinds) {
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  for (const count of counts.values()) {
    expect(Math.abs((count * kinds) / values.length - 1)).toBeLessThan(0.08);
  }
}

test('the sequence never changes, since replays and challenge codes rest on it', () => {
  expect(draw(createRandom(1, 'maze'), 4, (random) => nextInt(random, 1e6))).toMatchInlineSnapshot(`
    [
      721604,
      911820,
      911653,
      555893,
    ]
  `);
});

test('seed, purpose and index each give another stream', () => {
  const streams = [
    [1, 'maze'],
    [2, 'maze'],
    [1, 'traffic'],
    [1, 'maze', 1],
  ];
  expect(new Set(streams.flatMap((args) => draw(createRandom(...args), 100))).size).toBe(400);
});

test('a stream goes on unchanged after a trip through JSON', () => {
  const random = createRandom(5, 'test');
  draw(random, 3);
  const copy = JSON.parse(JSON.stringify(random));
  expect(draw(copy, 5)).toEqual(draw(random, 5));
});

test('draws stay in range for every seed', () => {
  const check = (seed) => {
    const random = createRandom(seed, 'test');
    expect(draw(random, 20).every((value) => value >= 0 && value < 1)).toBe(true);
    expect(Math.abs(between(random, -7, -3) + 5)).toBeLessThanOrEqual(2);
    expect([chance(random, 0), chance(random, 1)]).toEqual([false, true]);
  };
  fc.assert(fc.property(fc.nat(MAX_SEED), check), { seed: 1 });
});

test('picks are even, along a stream and across neighbouring seeds', () => {
  const roll = (random) => pick(random, [...'abcdef']);
  expectEven(draw(createRandom(1, 'test'), 12_000, roll), 6);
  const firsts = Array.from({ length: 12_000 }, (_, seed) => roll(createRandom(seed, 'test')));
  expectEven(firsts, 6);
});

test('a shuffle gives every order evenly, and leaves its list alone', () => {
  const items = Object.freeze([1, 2, 3]);
  const orders = draw(createRandom(1, 'test'), 12_000, (random) => shuffled(random, items).join());
  expectEven(orders, 6);
  expect(shuffled(createRandom(1, 'test'), [])).toEqual([]);
});
