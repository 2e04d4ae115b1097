// What the screen tells a player, and so all that a bot may know.
import { clamp } from '../../../sim/math.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import { cheapest } from '../../../sim/list.ts';
import { floorTiles, type Heading, type Maze } from '../../maze/rules/grid.ts';
import { speedOf } from './mind.ts';
import { isLit } from './senses.ts';
import type { Mind, State } from './state.ts';
import { chaseSpeed, HUNGER } from './tuning.ts';

export interface Threat extends Point {
  /** Tiles a second that he is making, or could at any moment. */
  readonly speed: number;
  /** Known only while he is in the light. */
  readonly pose?: {
    readonly heading: Heading;
    readonly mind: Mind['kind'];
    readonly moving: boolean;
    /** The spot that he is charging at or going to search. */
    readonly suspects: Point | undefined;
  };
  /** Seconds for which the food on the altar will keep him there. */
  readonly busyFor: number;
}

export interface Sight {
  readonly level: number;
  readonly threat: Threat | undefined;
  /** In the dark, their steam shows where they are. */
  readonly offerings: readonly Point[];
  readonly rumbling: boolean;
}

export function look(state: State): Sight {
  const { level, offerings, minotaur } = state;
  const rumbling = minotaur.unfedTicks >= HUNGER.rumbleTicks;
  return { level, threat: threatOf(state), offerings: [...offerings], rumbling };
}

function threatOf(state: State): Threat | undefined {
  const { minotaur, altar, level } = state;
  const { x, y, heading, mind, moving, heard } = minotaur;
  if (!isLit(state, minotaur)) {
    return heard ? { ...heard, speed: chaseSpeed(level), busyFor: 0 } : undefined;
  }
  const suspects = mind.kind === 'chasing' || mind.kind === 'alarmed' ? mind.target : undefined;
  const eating = mind.kind === 'eating' && altar.dishes.length > 0;
  return {
    x,
    y,
    speed: Math.max(speedOf(state), chaseSpeed(level)),
    pose: { heading, mind: mind.kind, moving, suspects },
    busyFor: eating ? mind.ticksLeft / TICKS_PER_SECOND : 0,
  };
}

/** The maze as far as it is known. Where it is dark, the bot hopes for a way between the pillars. */
export function knownMaze({ maze, explored }: State): Maze {
  if (!explored) return maze;
  const { size } = maze;
  const guess = (x: number, y: number): string => {
    const isBorder = x !== clamp(x, 1, size - 2) || y !== clamp(y, 1, size - 2);
    return isBorder || (x % 2 === 0 && y % 2 === 0) ? '#' : '.';
  };
  const rows = maze.rows.map((row, y) =>
    Array.from(row, (tile, x) => (explored[y * size + x] ? tile : guess(x, y))).join(''),
  );
  return { size, rows };
}

/** A hoofbeat may seem to come from inside a wall. */
export function nearestFloor(maze: Maze, position: Readonly<Point>): Point {
  return cheapest(floorTiles(maze), (tile) => distance(tile, position)) ?? { ...position };
}
