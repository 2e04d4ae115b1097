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

/** Anything outside the maze counts as wall. */
export function isFloor(maze: Maze, x: number, y: number): boolean {
  return maze.rows[y]?.[x] === '.';
}

/** The tile that a position is in. Adding 0 turns -0, which JSON cannot hold, into 0. */
export function tileOf({ x, y }: Readonly<Point>): Point {
  return { x: Math.round(x) + 0, y: Math.round(y) + 0 };
}
