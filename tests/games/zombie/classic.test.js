import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ZOMBIE } from '../../../src/games/zombie/index.ts';
import { playOut, playUntil, rules, start, step, wrongKey } from './support.js';

test('left alone, the zombie grows from 0.5 and kills on tick 500', () => {
  const state = start('classic');
  expect(state.scale).toBe(0.5);
  expect(playOut(state)).toEqual([{ kind: 'caught' }]);
  expect(state).toMatchObject({ scale: 1, ticks: 500 });
  expect(rules.outcome(state)).toMatchObject({ won: false, escapes: 0 });
  expect(ZOMBIE.summarise(state)).toMatchObject({ headline: 'You died', continues: true });
});

test('the scale is exact whatever is pressed, and only the live key moves it', () => {
  const presses = fc.array(fc.integer({ min: -1, max: 5 }), { maxLength: 200, size: 'max' });
  const property = fc.property(fc.nat(), presses, (seed, keys) => {
    const state = start('classic', seed);
    let thousandths = 500;
    for (const press of keys) {
      if (rules.outcome(state)) break;
      const live = state.key;
      step(state, press);
      thousandths += press === live ? -59 : 1;
      expect(state.scale).toBe(thousandths / 1000);
      if (press !== live) expect(state.key).toBe(live);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([
  [13, 0.1, undefined],
  [12, 0.099, true],
])('after %i idle ticks and seven steps the scale is %f, and won is %s', (idle, scale, won) => {
  const state = start('classic');
  playUntil(state, () => state.ticks === idle);
  for (let steps = 0; steps < 7; steps++) step(state, state.key);
  expect(state.scale).toBe(scale);
  expect(rules.outcome(state)?.won).toBe(won);
});

test('a right key on the last tick still saves you', () => {
  const state = start('classic');
  playUntil(state, () => state.ticks === 499);
  step(state, state.key);
  expect([state.scale, rules.outcome(state)]).toEqual([0.94, undefined]);
});

test('any key can follow any key, itself included', () => {
  const pairs = new Set();
  for (let seed = 0; seed < 300; seed++) {
    const state = start('classic', seed);
    const first = state.key;
    step(state, first);
    pairs.add(`${first}${state.key}`);
  }
  expect(pairs.size).toBe(36);
});

test.each([
  [2, false],
  [3, true],
])('with %i wrong presses, unranked is %s', (wrongPresses, unranked) => {
  const state = start('classic');
  playOut(state, () => (state.ticks < wrongPresses ? wrongKey(state) : state.key));
  expect(rules.outcome(state)).toMatchObject({ won: true, score: wrongPresses + 7, wrongPresses });
  expect('unranked' in rules.outcome(state)).toBe(unranked);
  expect(ZOMBIE.summarise(state)).toMatchObject({ headline: 'You escaped!', continues: true });
});
