import { createRandom, pick, type Random } from '../../../../sim/random.ts';
import type { Point } from '../../../../sim/vector.ts';
import { generateMaze } from '../../../maze/rules/generate.ts';
import { floorTiles, isOpen, sameTile, type Maze } from '../../../maze/rules/grid.ts';
import { distanceField } from '../../../maze/rules/paths.ts';
import { ROUTE_TOLERANCE, SPACING, tuningOf, type LevelTuning } from './tuning.ts';

export interface Layout {
  readonly maze: Maze;
  readonly start: Point;
  readonly key: Point;
  readonly door: Point;
  readonly lair: Point;
}

const PLACINGS_PER_MAZE = 12;

/** Depends on nothing but its arguments, so a ghost or a friend meets the very same mazes. */
export function createLayout(seed: number, level: number, retries: number): Layout {
  const random = createRandom(seed, `level ${level}`, retries);
  const tuning = tuningOf(level);
  for (;;) {
    const maze = generateMaze(random, tuning.size, tuning.walled);
    for (let placing = 0; placing < PLACINGS_PER_MAZE; placing++) {
      const layout = furnish(random, maze, tuning);
      if (layout) return layout;
    }
  }
}

/** Undefined when the tiles picked first leave no fair place for the rest. */
function furnish(random: Random, maze: Maze, { size, route }: LevelTuning): Layout | undefined {
  const spacing = SPACING * size;
  const tiles = floorTiles(maze);
  const start = pick(random, tiles);
  const fromStart = distanceField(maze, [start]);
  const pickFar = (suits: (tile: Point) => boolean): Point | undefined => {
    const suitable = tiles.filter((tile) => fromStart(tile) >= spacing && suits(tile));
    return suitable.length > 0 ? pick(random, suitable) : undefined;
  };

  const key = pickFar((tile) => fromStart(tile) <= route - spacing);
  if (!key) return undefined;
  const fromKey = distanceField(maze, [key]);
  // The door is drawn in the wall above its tile, where it blocks no corridor.
  const door = pickFar(
    (tile) =>
      !isOpen(maze, tile, 'up') &&
      fromKey(tile) >= spacing &&
      Math.abs(fromStart(key) + fromKey(tile) - route) <= route * ROUTE_TOLERANCE,
  );
  if (!door) return undefined;
  // A hunter that starts further from the key than the player would only trail behind.
  const lair = pickFar(
    (tile) => fromKey(tile) < fromStart(key) && !sameTile(tile, key) && !sameTile(tile, door),
  );
  return lair && { maze, start, key, door, lair };
}
