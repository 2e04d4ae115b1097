// Four walkers in one maze. Nothing here looks at a seat's number, so no seat is favoured.
import type { Command } from '../../../sim/command.ts';
import { itemAt } from '../../../sim/list.ts';
import { pick, shuffled, type Random } from '../../../sim/random.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import { CENTRE, CORNERS } from './arena.ts';
import { exits, floorTiles, neighbour, sameTile, type Maze } from './grid.ts';
import { distanceField } from './paths.ts';
import { gapBetween, pursue, touched, type Pursuer } from './pursuer.ts';
import { createWalker, walk, type Gait, type Walker } from './walker.ts';

export interface Rival extends Walker {
  readonly seat: number;
  /** While above 0 it sees stars: it cannot move, take or be hit. */
  dazedTicks: number;
}

/** In its own corner, facing the middle. */
export function createRival(seat: number): Rival {
  const corner = itemAt(CORNERS, seat);
  return { ...createWalker(corner, corner.x < CENTRE.x ? 'right' : 'left'), seat, dazedTicks: 0 };
}

export function isUp({ dazedTicks }: Rival): boolean {
  return dazedTicks === 0;
}

export function daze(rival: Rival, ticks: number): void {
  rival.dazedTicks = ticks;
  rival.moving = false;
  rival.memoryTicks = 0;
}

/** One tick, at `speed` tiles a second. */
export function moveRival(
  maze: Maze,
  rival: Rival,
  command: Command,
  speed: number,
  gait: Gait,
): void {
  if (isUp(rival)) walk(maze, rival, command, speed / TICKS_PER_SECOND, gait);
  else rival.dazedTicks--;
}

/** Nobody in a party is quick enough to slip through another between two ticks. */
export function isTouching(one: Readonly<Point>, other: Readonly<Point>): boolean {
  const gap = gapBetween(one, other);
  return touched(gap, gap);
}

/** Mirrored walks differ in their last bits, which must not decide anything. */
const DEAD_HEAT = 1e-6;

/** The item with the lowest cost. Equals draw lots. */
export function fairest<Item>(
  lots: Random,
  items: readonly Item[],
  cost: (item: Item) => number,
): Item | undefined {
  const lowest = Math.min(...items.map(cost));
  const equals = items.filter((item) => cost(item) <= lowest + DEAD_HEAT);
  return equals.length > 1 ? pick(lots, equals) : equals[0];
}

/** Who gets something that lies at `spot`: the nearest of those within `reach`. */
export function firstTo<Taker extends Point>(
  lots: Random,
  takers: readonly Taker[],
  spot: Readonly<Point>,
  reach: number,
): Taker | undefined {
  const near = takers.filter((taker) => distance(taker, spot) <= reach + DEAD_HEAT);
  return fairest(lots, near, (taker) => distance(taker, spot));
}

/** Moves a pursuer. Of two equal ways it draws lots, since a fixed liking would wear on one corner. */
export function runFairly(
  maze: Maze,
  lots: Random,
  pursuer: Pursuer,
  target: Readonly<Point>,
  stride: number,
): void {
  pursue(maze, pursuer, stride, (tile) => {
    if (sameTile(tile, target)) return undefined;
    const steps = distanceField(maze, [target]);
    return fairest(lots, exits(maze, tile), (heading) => steps(neighbour(tile, heading)));
  });
}

/** The tiles from `fewest` to `most` steps away, in a random order. */
export function tilesAround(
  maze: Maze,
  random: Random,
  from: Readonly<Point>,
  [fewest, most]: readonly [number, number],
): Point[] {
  const steps = distanceField(maze, [from]);
  const ring = floorTiles(maze).filter((tile) => steps(tile) >= fewest && steps(tile) <= most);
  return shuffled(random, ring);
}
