import { expect, test } from 'vitest';
import { placesOf } from '../../src/sim/places.ts';

test('a tie shares a place, and the next place is skipped', () => {
  expect(placesOf([3, 7, 7, 0])).toEqual([3, 1, 1, 4]);
});
