import { expect, test } from 'vitest';
import { overlaps } from '../../../src/framework/rect.ts';
import { measureViewport } from '../../../src/framework/viewport.ts';
import { toScreen } from '../../../src/games/kit/camera.ts';
import {
  ARENA_SIZE,
  CENTRE,
  CORNERS,
  generateArena,
  turnsOf,
} from '../../../src/games/maze/rules/arena.ts';
import { exits, floorTiles, isFloor, sameTile } from '../../../src/games/maze/rules/grid.ts';
import { distanceField } from '../../../src/games/maze/rules/paths.ts';
import { firstTo } from '../../../src/games/maze/rules/rivals.ts';
import { arenaCamera, layOutArena } from '../../../src/games/maze/view/arena-layout.ts';
import { TILE } from '../../../src/games/maze/view/camera.ts';
import { hostCorner, shellCorner } from '../../../src/games/view.ts';
import { createRandom } from '../../../src/sim/random.ts';
import { seeds } from './party.js';

test.each(seeds(12))('arena %i is the same from each corner, and has no chokepoint', (seed) => {
  const maze = generateArena(createRandom(seed, 'arena'), 4);
  const tiles = floorTiles(maze);
  expect(tiles.flatMap(turnsOf).every(({ x, y }) => isFloor(maze, x, y))).toBe(true);
  expect(CORNERS.map((corner) => exits(maze, corner).length)).toEqual([2, 2, 2, 2]);
  for (const blocked of tiles.filter((tile) => !sameTile(tile, CENTRE))) {
    const steps = distanceField(maze, [CENTRE], (tile) => sameTile(tile, blocked));
    expect(tiles.filter((tile) => steps(tile) === Infinity)).toEqual([blocked]);
  }
});

test('the nearest gets a prize, and a dead heat goes either way, whatever rounding says', () => {
  const spot = { x: 3, y: 1 };
  const [left, right] = [
    { x: 2.5 + 1e-12, y: 1 },
    { x: 3.5, y: 1 },
  ];
  const winners = seeds(200).map((seed) =>
    firstTo(createRandom(seed, 'lots'), [left, right], spot, 0.6),
  );
  expect(Math.abs(winners.filter((winner) => winner === left).length - 100)).toBeLessThan(20);
  expect(firstTo(createRandom(1, 'lots'), [left, spot], spot, 0.6)).toBe(spot);
  expect(firstTo(createRandom(1, 'lots'), [left], spot, 0.4)).toBeUndefined();
});

test.each([
  [360, 640],
  [640, 360],
  [960, 540],
  [600, 600],
  [1024, 768],
])('at %i×%i the whole arena shows, and nothing lies on it', (width, height) => {
  const viewport = measureViewport(width, height, 1);
  const { arena, clock, plates } = layOutArena(viewport);
  const parts = [arena, clock, ...plates, shellCorner(viewport), hostCorner(viewport)];
  for (const part of parts) {
    expect(parts.filter((other) => other !== part && overlaps(part, other))).toEqual([]);
    expect(Math.min(part.x, part.y)).toBeGreaterThanOrEqual(0);
    expect(part.x + part.w).toBeLessThanOrEqual(viewport.width);
    expect(part.y + part.h).toBeLessThanOrEqual(viewport.height);
  }
  // A figure is wider than a tile.
  const camera = arenaCamera({ viewport, role: 'play' });
  expect(TILE * camera.scale * viewport.cssScale).toBeGreaterThanOrEqual(28);
  // Horns in the top row rise above the wall, and the bottom row's floor ends a tile from the edge.
  expect(toScreen(camera, { x: 0, y: -16 }).y).toBeGreaterThan(0);
  expect(toScreen(camera, { x: 0, y: (ARENA_SIZE - 1) * TILE + 8 }).y).toBeLessThan(
    viewport.height,
  );
});
