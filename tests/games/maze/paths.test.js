import { expect, test } from 'vitest';
import { floorTiles, isFloor, neighbour } from '../../../src/games/maze/rules/grid.ts';
import { distanceField, findPath, firstStep } from '../../../src/games/maze/rules/paths.ts';
import { createRandom, pick } from '../../../src/sim/random.ts';
import { distance } from '../../../src/sim/vector.ts';
import { CROSS, mazeOf } from './support.js';

test('A* finds an unbroken route as short as the flood says', () => {
  for (let seed = 0; seed < 200; seed++) {
    const maze = mazeOf(seed, 10 + (seed % 21));
    const random = createRandom(seed, 'ends');
    const [from, to] = [pick(random, floorTiles(maze)), pick(random, floorTiles(maze))];
    const path = [from, ...findPath(maze, from, to)];
    expect(path.length - 1).toBe(distanceField(maze, [to])(from));
    expect(path.at(-1)).toEqual(to);
    expect(path.every(({ x, y }) => isFloor(maze, x, y))).toBe(true);
    expect(path.slice(1).every((tile, index) => distance(tile, path[index]) === 1)).toBe(true);
    if (path[1]) expect(neighbour(from, firstStep(maze, from, to))).toEqual(path[1]);
  }
});

test('a toll sends a route the long way only when that is cheaper', () => {
  const steps = (price) =>
    findPath(CROSS, { x: 1, y: 5 }, { x: 9, y: 5 }, ({ x, y }) => (x === 7 && y === 5 ? price : 0))
      .length;
  expect([steps(7), steps(9), steps(Infinity)]).toEqual([8, 16, 16]);
});

test('there is no route into a wall, and no step to where one stands', () => {
  expect(findPath(CROSS, { x: 1, y: 1 }, { x: 2, y: 2 })).toBeUndefined();
  expect(firstStep(CROSS, { x: 1.2, y: 1 }, { x: 1, y: 1 })).toBeUndefined();
});

test('a field measures from its nearest source and stops where it is blocked', () => {
  const field = distanceField(
    CROSS,
    [
      { x: 1, y: 1 },
      { x: 9, y: 9 },
    ],
    (_, steps) => steps > 3,
  );
  const places = [
    { x: 4, y: 1 },
    { x: 9, y: 7 },
    { x: 5, y: 1 },
    { x: 0, y: 0 },
    { x: 1, y: -3 },
  ];
  expect(places.map(field)).toEqual([3, 2, Infinity, Infinity, Infinity]);
});
