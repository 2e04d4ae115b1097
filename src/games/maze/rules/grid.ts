import type { Point } from '../../../sim/vector.ts';

/** A square of tiles, border included. A tile's centre is at whole coordinates. */
export interface Maze {
  readonly size: number;
  /** One string a row: `#` is wall and `.` is floor. */
  readonly rows: readonly string[];
}

export const HEADINGS = ['up', 'down', 'left', 'right'] as const;
export type Heading = (typeof HEADINGS)[number];

export const STEP: Readonly<Record<Heading, Readonly<Point>>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export const OPPOSITE: Readonly<Record<Heading, Heading>> = {
  up: 'down',
  down: 'up',
  left: 'right',
  right: 'left',
};

/** Anything outside the maze is neither floor nor wall. */
export function isFloor(maze: Maze, x: number, y: number): boolean {
  return maze.rows[y]?.[x] === '.';
}

export function isWall(maze: Maze, x: number, y: number): boolean {
  return maze.rows[y]?.[x] === '#';
}

/** The tile that a position is in. Adding 0 turns -0, which JSON cannot hold, into 0. */
export function tileOf({ x, y }: Readonly<Point>): Point {
  return { x: Math.round(x) + 0, y: Math.round(y) + 0 };
}

export function sameTile(a: Readonly<Point>, b: Readonly<Point>): boolean {
  return Math.round(a.x) === Math.round(b.x) && Math.round(a.y) === Math.round(b.y);
}

/** The place of a position's tile in a flat list of the maze's tiles, row by row. */
export function indexOf(maze: Maze, { x, y }: Readonly<Point>): number {
  return Math.round(y) * maze.size + Math.round(x);
}

/** The tile next to the one that a position is in. */
export function neighbour({ x, y }: Readonly<Point>, heading: Heading): Point {
  return { x: Math.round(x) + STEP[heading].x, y: Math.round(y) + STEP[heading].y };
}

export function isOpen(maze: Maze, from: Readonly<Point>, heading: Heading): boolean {
  const { x, y } = neighbour(from, heading);
  return isFloor(maze, x, y);
}

export function exits(maze: Maze, from: Readonly<Point>): Heading[] {
  return HEADINGS.filter((heading) => isOpen(maze, from, heading));
}

/** The tiles from a position straight on to the first wall, without its own. */
export function corridor(maze: Maze, from: Readonly<Point>, heading: Heading): Point[] {
  if (!isOpen(maze, from, heading)) return [];
  const next = neighbour(from, heading);
  return [next, ...corridor(maze, next, heading)];
}

export function floorTiles(maze: Maze): Point[] {
  const tiles: Point[] = [];
  for (let y = 0; y < maze.size; y++) {
    for (let x = 0; x < maze.size; x++) if (isFloor(maze, x, y)) tiles.push({ x, y });
  }
  return tiles;
}

/** The heading nearest to the straight line between two positions. */
export function headingTo(from: Readonly<Point>, to: Readonly<Point>): Heading {
  const [x, y] = [to.x - from.x, to.y - from.y];
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}
