import { itemAt } from '../../../sim/list.ts';
import type { Point } from '../../../sim/vector.ts';
import { exits, headingTo, indexOf, isFloor, neighbour, sameTile, STEP, tileOf } from './grid.ts';
import type { Heading, Maze } from './grid.ts';

/** The steps from a position to the nearest source; Infinity for wall and what is cut off. */
export type DistanceField = (position: Readonly<Point>) => number;

/** What entering a tile costs on top of its one step: 0 or more, or Infinity to forbid it. */
export type Toll = (tile: Readonly<Point>) => number;

const STEPS = Object.values(STEP);

/** Floods outward from the sources, never entering a tile that `blocked` names. */
export function distanceField(
  maze: Maze,
  sources: readonly Readonly<Point>[],
  blocked?: (tile: Readonly<Point>, steps: number) => boolean,
): DistanceField {
  const steps = new Array<number>(maze.size * maze.size).fill(Infinity);
  const queue = sources.map(tileOf);
  for (const source of queue) steps[indexOf(maze, source)] = 0;
  for (const tile of queue) {
    const further = itemAt(steps, indexOf(maze, tile)) + 1;
    for (const step of STEPS) {
      const x = tile.x + step.x;
      const y = tile.y + step.y;
      if (steps[y * maze.size + x] !== Infinity || !isFloor(maze, x, y)) continue;
      const next = { x, y };
      if (blocked?.(next, further)) continue;
      steps[y * maze.size + x] = further;
      queue.push(next);
    }
  }
  return (position) => steps[indexOf(maze, position)] ?? Infinity;
}

interface Lead {
  readonly tile: Point;
  readonly cost: number;
  /** The cost so far, and the least that the rest could cost. */
  readonly estimate: number;
  readonly previous?: Lead;
}

/**
 * A*: the tiles of a cheapest route, without `from` and with `to`. It is empty when they are the
 * same tile, and undefined when there is no way.
 */
export function findPath(
  maze: Maze,
  from: Readonly<Point>,
  to: Readonly<Point>,
  toll: Toll = () => 0,
): Point[] | undefined {
  const goal = tileOf(to);
  const frontier: Lead[] = [{ tile: tileOf(from), cost: 0, estimate: 0 }];
  const costs = new Map([[indexOf(maze, from), 0]]);
  for (let lead = frontier.pop(); lead; lead = frontier.pop()) {
    if (sameTile(lead.tile, goal)) return tilesOf(lead);
    for (const heading of exits(maze, lead.tile)) {
      const tile = neighbour(lead.tile, heading);
      const cost = lead.cost + 1 + toll(tile);
      if (cost >= (costs.get(indexOf(maze, tile)) ?? Infinity)) continue;
      costs.set(indexOf(maze, tile), cost);
      const estimate = cost + Math.abs(goal.x - tile.x) + Math.abs(goal.y - tile.y);
      enqueue(frontier, { tile, cost, estimate, previous: lead });
    }
  }
  return undefined;
}

/** Keeps the most promising lead last, and of equals the oldest. */
function enqueue(frontier: Lead[], lead: Lead): void {
  let [low, high] = [0, frontier.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (itemAt(frontier, middle).estimate > lead.estimate) low = middle + 1;
    else high = middle;
  }
  frontier.splice(low, 0, lead);
}

function tilesOf(last: Lead): Point[] {
  const tiles: Point[] = [];
  for (let lead = last; lead.previous; lead = lead.previous) tiles.push(lead.tile);
  return tiles.reverse();
}

/** The first step of `findPath`; undefined on arrival or when there is no way. */
export function firstStep(
  maze: Maze,
  from: Readonly<Point>,
  to: Readonly<Point>,
  toll?: Toll,
): Heading | undefined {
  const next = findPath(maze, from, to, toll)?.[0];
  return next && headingTo(tileOf(from), next);
}
