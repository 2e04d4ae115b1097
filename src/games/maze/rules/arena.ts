// The maze of a party: the same from each of its four corners, with an open court in the middle.
import { itemAt } from '../../../sim/list.ts';
import { shuffled, type Random } from '../../../sim/random.ts';
import type { Point } from '../../../sim/vector.ts';
import { floorTiles, isFloor, sameTile, type Maze } from './grid.ts';
import { distanceField } from './paths.ts';

/** Tiles a side, border included: the most that keeps a figure above 28 CSS px on a small phone. */
export const ARENA_SIZE = 13;
const LAST = ARENA_SIZE - 1;
export const CENTRE: Readonly<Point> = { x: LAST / 2, y: LAST / 2 };

/** Where each seat starts. */
export const CORNERS: readonly Readonly<Point>[] = [
  { x: 1, y: 1 },
  { x: LAST - 1, y: 1 },
  { x: 1, y: LAST - 1 },
  { x: LAST - 1, y: LAST - 1 },
];

/** A tile, and where each quarter turn about the centre takes it. */
export function turnsOf({ x, y }: Readonly<Point>): Point[] {
  return [
    { x, y },
    { x: LAST - y, y: x },
    { x: LAST - x, y: LAST - y },
    { x: y, y: LAST - x },
  ];
}

export function isInCourt({ x, y }: Readonly<Point>): boolean {
  return Math.max(Math.abs(x - CENTRE.x), Math.abs(y - CENTRE.y)) < 1.5;
}

/** Opens a whole lattice, then walls up `walls` passages in each quarter, as far as that is safe. */
export function generateArena(random: Random, walls: number): Maze {
  const lattice = build((tile) => {
    const isInside = Math.min(tile.x, tile.y) > 0 && Math.max(tile.x, tile.y) < LAST;
    return isInside && (tile.x % 2 === 1 || tile.y % 2 === 1 || isInCourt(tile));
  });
  const passages = floorTiles(lattice).filter(
    (tile) => isInFirstQuarter(tile) && (tile.x + tile.y) % 2 === 1 && !isInCourt(tile),
  );
  let [maze, left] = [lattice, walls];
  for (const passage of shuffled(random, passages)) {
    const closed = turnsOf(passage);
    const tried = build(
      (tile) => isFloor(maze, tile.x, tile.y) && !closed.some((wall) => sameTile(wall, tile)),
    );
    if (hasChokepoint(tried)) continue;
    maze = tried;
    if (--left === 0) break;
  }
  return maze;
}

function build(isOpen: (tile: Point) => boolean): Maze {
  const lines = Array.from({ length: ARENA_SIZE }, (_, line) => line);
  const rows = lines.map((y) => lines.map((x) => (isOpen({ x, y }) ? '.' : '#')).join(''));
  return { size: ARENA_SIZE, rows };
}

/** Its four turns cover every tile but the centre, once each. */
function isInFirstQuarter({ x, y }: Readonly<Point>): boolean {
  return x <= CENTRE.x && y < CENTRE.y;
}

/** Whether standing on one tile could cut off another. The other quarters are the first over again. */
function hasChokepoint(maze: Maze): boolean {
  const tiles = floorTiles(maze);
  return tiles.filter(isInFirstQuarter).some((blocked) => {
    const others = tiles.filter((tile) => tile !== blocked);
    const steps = distanceField(maze, [itemAt(others, 0)], (tile) => sameTile(tile, blocked));
    return others.some((tile) => steps(tile) === Infinity);
  });
}
