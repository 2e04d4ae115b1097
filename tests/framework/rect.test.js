import { expect, test } from 'vitest';
import { around, cell, centreOf, contains, inset, overlaps } from '../../src/framework/rect.ts';

const BOX = { x: 10, y: 20, w: 100, h: 50 };

test('around undoes centreOf', () => {
  expect(centreOf(BOX)).toEqual({ x: 60, y: 45 });
  expect(around(centreOf(BOX), 100, 50)).toEqual(BOX);
});

test('inset shrinks or grows about the centre', () => {
  expect(inset(BOX, 5)).toEqual({ x: 15, y: 25, w: 90, h: 40 });
  expect(inset(BOX, -10, 0)).toEqual({ x: 0, y: 20, w: 120, h: 50 });
});

test('a point on a shared edge belongs to one rectangle only', () => {
  expect(contains(BOX, { x: 10, y: 20 })).toBe(true);
  expect(contains(BOX, { x: 110, y: 20 })).toBe(false);
  expect(contains(BOX, { x: 10, y: 70 })).toBe(false);
});

test.each([
  [109, 69, true],
  [110, 20, false],
  [10, 70, false],
  [-90, 20, false],
])('a copy at %i, %i overlaps: %s', (x, y, expected) => {
  const other = { ...BOX, x, y };
  expect([overlaps(BOX, other), overlaps(other, BOX)]).toEqual([expected, expected]);
});

test('cells run along the rows and fill the area, with gaps only between them', () => {
  expect(cell(BOX, 3, 2, 1, 5)).toEqual({ x: 45, y: 20, w: 30, h: 22.5 });
  expect(cell(BOX, 3, 2, 5, 5)).toEqual({ x: 80, y: 47.5, w: 30, h: 22.5 });
  expect(cell(BOX, 1, 1, 0)).toEqual(BOX);
});
