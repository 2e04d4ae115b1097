import { expect, test } from 'vitest';
import { floorTiles, isFloor } from '../../../src/games/maze/rules/grid.ts';
import { mazeOf } from './support.js';

/** Tarjan's search, which shares nothing with the generator's own test for chokepoints. */
function survey({ size, rows }) {
  const cells = rows.join('');
  const order = new Int16Array(cells.length);
  let [reached, chokepoints] = [0, 0];
  function visit(cell, parent) {
    let low = (order[cell] = ++reached);
    let cutOff = 0;
    for (const next of [cell - 1, cell + 1, cell - size, cell + size]) {
      if (cells[next] !== '.' || next === parent) continue;
      const isNew = order[next] === 0;
      const back = isNew ? visit(next, cell) : order[next];
      if (isNew && back >= order[cell]) cutOff++;
      low = Math.min(low, back);
    }
    if (cutOff > (parent < 0 ? 1 : 0)) chokepoints++;
    return low;
  }
  visit(cells.indexOf('.'), -1);

  const blocks = { '.': 0, '#': 0 };
  for (let y = 0; y < size - 1; y++) {
    for (let x = 0; x < size - 1; x++) {
      const kind = rows[y][x];
      if (rows[y][x + 1] === kind && rows[y + 1][x] === kind && rows[y + 1][x + 1] === kind)
        blocks[kind]++;
    }
  }
  const border = rows[0] + rows.at(-1) + rows.map((row) => row[0] + row[size - 1]).join('');
  return {
    tiles: cells.length,
    gapsInBorder: border.includes('.'),
    unreached: cells.split('.').length - 1 - reached,
    chokepoints,
    floorBlocks: blocks['.'],
    wallBlocks: blocks['#'],
  };
}

test('the survey notices a chokepoint and a sealed room', () => {
  const rows = ['#######', '#...#.#', '#.#.###', '#.....#', '#######', '#######', '#######'];
  expect(survey({ size: 7, rows })).toMatchObject({ chokepoints: 2, unreached: 1 });
});

test.each(Array.from({ length: 21 }, (_, index) => 10 + index))(
  'mazes of size %i are whole, thin-walled and free of chokepoints',
  (size) => {
    for (let seed = 0; seed < 100; seed++) {
      expect(survey(mazeOf(seed, size)), `seed ${seed}`).toEqual({
        tiles: size * size,
        gapsInBorder: false,
        unreached: 0,
        chokepoints: 0,
        floorBlocks: 0,
        wallBlocks: size % 2 === 0 ? 1 : 0,
      });
    }
  },
);

test('a maze depends on its stream alone, and is more than the open lattice', () => {
  expect(mazeOf(1, 15)).toEqual(mazeOf(1, 15));
  expect(mazeOf(1, 15)).not.toEqual(mazeOf(2, 15));
  const lattice = 13 * 13 - 6 * 6;
  expect(floorTiles(mazeOf(1, 15)).length).toBeLessThan(lattice - 12);
  expect(isFloor(mazeOf(1, 15), -1, 1)).toBe(false);
});

test.each([6, 10.5, NaN])('size %d is refused', (size) => {
  expect(() => mazeOf(1, size)).toThrow(RangeError);
});
