// Deals a floor: first the errand, then what tempts the mouse away from it, and then the cats.
import { createRandom, pick, shuffled, type Random } from '../../../../sim/random.ts';
import { distance, type Point } from '../../../../sim/vector.ts';
import { generateMaze } from '../../../maze/rules/generate.ts';
import { exits, floorTiles, isFloor, isOpen } from '../../../maze/rules/grid.ts';
import { neighbour, sameTile, type Maze } from '../../../maze/rules/grid.ts';
import { distanceField } from '../../../maze/rules/paths.ts';
import { strideAt } from '../chase/tuning.ts';
import { withTiles } from './passages.ts';
import type { Layout, Passage } from './state.ts';
import { CANDLE_TICKS, CHEESE, furnishingOn, HEAD_START } from './tuning.ts';
import { HOLE_SAVES, ROUTE, SIZE, WALLED } from './tuning.ts';

type Errand = Pick<Layout, 'maze' | 'start' | 'key' | 'door'>;

/** In tiles, as the crow flies: like things are spread over the floor. */
const SPREAD = 3.5;

/** Depends on nothing but its arguments, so a ghost or a friend meets the very same floors. */
export function createLayout(seed: number, level: number): Layout {
  const random = createRandom(seed, 'gauntlet floor', level);
  for (;;) {
    const errand = pickErrand(random, generateMaze(random, SIZE, WALLED));
    const layout = errand && furnish(random, errand, level);
    if (layout && isEscapable(layout)) return layout;
  }
}

/**
 * At its worst: every gate shut, no mousehole used, and each cat sitting where it starts. The whole
 * floor must still hang together, and the key and the door be reached in half a candle.
 */
export function isEscapable({ maze, start, key, door, lair, beats, gates }: Layout): boolean {
  const shut = withTiles(maze, gates, '#');
  const fromStart = distanceField(shut, [start]);
  if (floorTiles(shut).some((tile) => fromStart(tile) === Infinity)) return false;
  const cats = [lair, ...beats.flatMap((beat) => beat.slice(0, 1))];
  const fromKey = distanceField(withTiles(shut, cats, '#'), [key]);
  return (fromKey(start) + fromKey(door)) / strideAt(1) <= CANDLE_TICKS / 2;
}

function pickErrand(random: Random, maze: Maze): Errand | undefined {
  const tiles = shuffled(random, floorTiles(maze));
  const start = pick(random, tiles);
  const fromStart = distanceField(maze, [start]);
  const key = tiles.find((tile) => fromStart(tile) >= ROUTE.leg);
  if (!key) return undefined;
  const fromKey = distanceField(maze, [key]);
  const door = tiles.find((tile) => {
    const route = fromStart(key) + fromKey(tile);
    const isApart = fromKey(tile) >= ROUTE.leg && distance(tile, start) >= SPREAD;
    return !isOpen(maze, tile, 'up') && isApart && route >= ROUTE.least && route <= ROUTE.most;
  });
  return door && { maze, start, key, door };
}

/** Undefined when the maze has no room for all that this floor holds. */
function furnish(random: Random, errand: Errand, level: number): Layout | undefined {
  const { maze, start, key, door } = errand;
  const wanted = furnishingOn(level);
  const trails = layTrails(random, errand);
  const cheese = trails.flat();
  const clearOf = (taken: readonly Point[]) => (tile: Point) =>
    taken.every((other) => !sameTile(tile, other));

  const isBareWall = (wall: Point): boolean => distance(wall, neighbour(door, 'up')) > 1;
  const holes = spread(random, shortCuts(maze).filter(isBareWall), wanted.holes);
  const isFree = clearOf([start, key, door, ...cheese]);
  const gates = spread(random, gateways(maze).filter(isFree), wanted.gates);
  const fromStart = distanceField(withTiles(maze, holes, '.'), [start]);
  const dens = floorTiles(maze).filter((tile) => fromStart(tile) >= HEAD_START && isFree(tile));
  const [lair, ...posts] = spread(random, dens.filter(clearOf(gates)), 1 + wanted.guards);

  const isFull =
    trails.length === CHEESE.trails &&
    holes.length === wanted.holes &&
    gates.length === wanted.gates &&
    posts.length === wanted.guards;
  if (!lair || !isFull) return undefined;
  const rounds = trails.map((trail) => pick(random, trail));
  const beats = posts.map((post) => [post, ...shuffled(random, [key, ...rounds])]);
  return { ...errand, lair, beats, cheese, holes, gates };
}

/** No piece lies on any shortest way to the key or on to the door: each costs a detour. */
function layTrails(random: Random, { maze, start, key, door }: Errand): Point[][] {
  const fromStart = distanceField(maze, [start]);
  const fromKey = distanceField(maze, [key]);
  const fromDoor = distanceField(maze, [door]);
  const isOffRoute = (tile: Point): boolean =>
    fromKey(tile) + fromStart(tile) > fromKey(start) &&
    fromKey(tile) + fromDoor(tile) > fromKey(door);
  const trails: Point[][] = [];
  let fromCheese = distanceField(maze, []);
  for (const first of shuffled(random, floorTiles(maze))) {
    const trail: Point[] = [];
    const suits = (tile: Point): boolean =>
      isOffRoute(tile) &&
      fromCheese(tile) >= CHEESE.apart &&
      !trail.some((piece) => sameTile(piece, tile));
    let tile = suits(first) ? first : undefined;
    while (tile && trail.length < CHEESE.length) {
      const last: Point = tile;
      trail.push(last);
      tile = exits(maze, last)
        .map((heading) => neighbour(last, heading))
        .find(suits);
    }
    if (trail.length < CHEESE.length) continue;
    trails.push(trail);
    if (trails.length === CHEESE.trails) break;
    fromCheese = distanceField(maze, trails.flat());
  }
  return trails;
}

/** The tiles of one kind that have floor at two opposite sides, and wall at the other two. */
function passages(maze: Maze, kind: '#' | '.'): Passage[] {
  return maze.rows.flatMap((row, y) =>
    Array.from(row).flatMap((mark, x): Passage[] => {
      const across = Number(isFloor(maze, x - 1, y)) + Number(isFloor(maze, x + 1, y));
      const down = Number(isFloor(maze, x, y - 1)) + Number(isFloor(maze, x, y + 1));
      const isBetweenJunctions = (x + y) % 2 === 1;
      if (mark !== kind || !isBetweenJunctions || Math.abs(across - down) !== 2) return [];
      return [{ x, y, way: across > down ? 'x' : 'y' }];
    }),
  );
}

function endsOf(passage: Passage): [Point, Point] {
  return passage.way === 'x'
    ? [neighbour(passage, 'left'), neighbour(passage, 'right')]
    : [neighbour(passage, 'up'), neighbour(passage, 'down')];
}

/** Passages with a fork at both ends, so that a shut gate never makes a dead end. */
function gateways(maze: Maze): Passage[] {
  return passages(maze, '.').filter((way) =>
    endsOf(way).every((end) => exits(maze, end).length > 2),
  );
}

/** The walls that are worth a mousehole. */
function shortCuts(maze: Maze): Passage[] {
  return passages(maze, '#').filter((wall) => {
    const [one, other] = endsOf(wall);
    return distanceField(maze, [one])(other) - 2 >= HOLE_SAVES;
  });
}

/** Up to `count` of the places, no two close together. */
function spread<Place extends Point>(random: Random, places: Place[], count: number): Place[] {
  const chosen: Place[] = [];
  for (const place of shuffled(random, places)) {
    const isApart = chosen.every((other) => distance(other, place) >= SPREAD);
    if (chosen.length < count && isApart) chosen.push(place);
  }
  return chosen;
}
