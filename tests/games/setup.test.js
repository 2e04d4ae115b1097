import { expect, test } from 'vitest';
import {
  createDailySetup,
  createSetup,
  hasDefaultOptions,
  medalsOf,
  modeOf,
} from '../../src/games/setup.ts';
import { countingGame as game } from '../support/counting-game.js';

test('what is not chosen, or not on offer, takes its default', () => {
  const options = { bots: 'regular' };
  const setup = { seed: 9, mode: 'solo', track: null, seats: ['player'], options };
  expect(createSetup(game, { seed: 9 })).toEqual(setup);
  const unknown = { mode: 'gone', track: 'oval', options: { bots: 'gone', extra: 'on' } };
  expect(createSetup(game, { seed: 9, ...unknown })).toEqual(setup);
  expect(createSetup(game, { seed: 9, mode: 'race', track: 'gone' }).track).toBe('oval');
  expect(hasDefaultOptions(game, setup)).toBe(true);
});

test('bots of the chosen skill fill the seats that people leave', () => {
  const choices = { mode: 'race', track: 'eight', players: [2, 0], options: { bots: 'novice' } };
  const setup = createSetup(game, { seed: 1, ...choices });
  expect(setup).toMatchObject({ track: 'eight', seats: ['player', 'novice', 'player'] });
  expect(hasDefaultOptions(game, setup)).toBe(false);
});

test('a game without the option has regular bots', () => {
  const { seats } = createSetup({ ...game, options: [] }, { seed: 1, mode: 'race' });
  expect(seats).toEqual(['player', 'regular', 'regular']);
});

test("the day's seed picks the daily track", () => {
  expect([10, 11].map((seed) => createDailySetup(game, seed))).toMatchObject([
    { seed: 10, mode: 'race', track: 'oval', options: { bots: 'expert' } },
    { seed: 11, track: 'eight' },
  ]);
  expect(createDailySetup({ ...game, daily: { mode: 'solo' } }, 11).track).toBeNull();
});

test('medals belong to the track, where there are tracks', () => {
  expect(medalsOf(modeOf(game, 'solo'), null)).toEqual([1, 2, 3]);
  expect(medalsOf(modeOf(game, 'race'), 'eight')).toEqual([7, 8, 9]);
  expect(medalsOf(modeOf(game, 'race'), null)).toEqual([4, 5, 6]);
});
