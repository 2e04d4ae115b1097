// All that stands still. Each tile has its own random stream, so a cached piece is the same
// whichever order the camera finds it in.
import { centreOf, inset, type Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { between, chance, createRandom, pick, type Random } from '../../../sim/random.ts';
import type { Point } from '../../../sim/vector.ts';
import { isFloor, isWall, neighbour, sameTile, type Maze } from '../../maze/rules/grid.ts';
import { TILE, tilesNear, toWorld, worldBounds } from '../../maze/view/camera.ts';
import { paintWalls, showsFace } from '../../maze/view/walls.ts';
import type { Paint, SpriteName } from '../../view.ts';
import type { Passage } from '../rules/gauntlet/state.ts';
import { isGauntlet, type State } from '../rules/state.ts';
import { floorOf, type Floor } from './floors.ts';
import { paintHole } from './passages.ts';
import { paintSurroundings } from './surroundings.ts';

const FACE_HEIGHT = 17;
const SETBACK = 2;
/** In tiles: more than the widest window shows around the smallest maze. */
const MARGIN = 40;
const JOINT = '#1b153038';
const SPINES = ['#444c96', '#623a70', '#4d7549', '#8c7d66', '#3d6a80', '#8a4f38'];
/** Ornaments fade into their wall, so that none is taken for something to pick up. */
const ORNAMENT_ALPHA = 0.42;

function streamOf({ x, y }: Point, purpose: string): Random {
  return createRandom(x, purpose, y);
}

export function drawScenery(paint: Paint, state: State): void {
  const { seed, level, retries, maze, door } = state;
  const holes = isGauntlet(state) ? state.layout.holes : [];
  const key = `key-master/${seed}/${level}/${isGauntlet(state) ? 'gauntlet' : retries}`;
  drawFloor(paint, key, { maze, level, holes, doorway: neighbour(door, 'up') });
}

interface Plan {
  readonly maze: Maze;
  readonly level: number;
  readonly holes?: readonly Passage[];
  /** A wall to leave bare. */
  readonly doorway?: Point;
}

/** `key` names the plan in the cache, and deals its ornaments. */
export function drawFloor(paint: Paint, key: string, plan: Plan): void {
  const { maze, level, holes = [], doorway } = plan;
  const floor = floorOf(level);
  paint.cached(
    key,
    worldBounds(maze.size, MARGIN),
    (still, area) => {
      const tiles = tilesNear(area);
      paintSurroundings(still, floor, maze.size, area);
      still.fill(inset(worldBounds(maze.size), TILE / 2), floor.ground[0]);
      const inner = tiles.filter(
        ({ x, y }) => Math.min(x, y) > 0 && Math.max(x, y) < maze.size - 1,
      );
      for (const tile of inner) paintGround(still, floor, maze, tile);
      paintWalls(still, maze, area, {
        ...floor.wall,
        faceHeight: FACE_HEIGHT,
        cornerRadius: 9,
        setback: SETBACK,
        decorateFace: floor.facing === 'books' ? paintBooks : paintBricks,
        decorateTop: paintCoping,
      });
      const taken = doorway ? [doorway, ...holes] : holes;
      for (const tile of tiles) {
        if (!isWall(maze, tile.x, tile.y) || taken.some((one) => sameTile(tile, one))) continue;
        paintOrnament(still, floor, maze, tile, streamOf(tile, key));
      }
      for (const hole of holes) paintHole(still, hole, floor.ground[0]);
    },
    { opaque: true },
  );
}

function paintGround(paint: Paint, floor: Floor, maze: Maze, tile: Point): void {
  if (!isFloor(maze, tile.x, tile.y)) return;
  const random = streamOf(tile, 'ground');
  const [x, y, half] = [tile.x * TILE, tile.y * TILE, TILE / 2];
  const [, pattern] = floor.ground;
  switch (floor.paving) {
    case 'flags': {
      const split = between(random, 16, 32);
      paint.panel({ x: x + 1, y: y + 1, w: TILE - 2, h: half - 2 }, pattern, 5, 0);
      paint.panel({ x: x + 1, y: y + half + 1, w: split - 2, h: half - 2 }, pattern, 5, 0);
      paint.panel(
        { x: x + split + 1, y: y + half + 1, w: TILE - split - 2, h: half - 2 },
        pattern,
        5,
        0,
      );
      break;
    }
    case 'chequers':
      paint.fill({ x, y, w: half, h: half }, pattern);
      paint.fill({ x: x + half, y: y + half, w: half, h: half }, pattern);
      break;
    case 'boards':
      for (let top = y; top < y + TILE; top += 12) {
        paint.fill({ x, y: top, w: TILE, h: 10 }, pattern);
        paint.fill({ x: x + between(random, 0, 44), y: top, w: 2, h: 10 }, JOINT);
      }
      break;
    case 'carpet':
      paintCarpet(paint, maze, tile, pattern);
  }
  if (floor.litter.length > 0 && chance(random, 0.12)) {
    const litter = pick(random, floor.litter);
    paint.sprite(litter, x + half, y + half + between(random, -6, 8), { alpha: ORNAMENT_ALPHA });
  }
}

/** A runner down the middle of the corridors, reaching back to the tiles already laid. */
function paintCarpet(paint: Paint, maze: Maze, { x, y }: Point, color: string): void {
  const square = inset({ x: x * TILE, y: y * TILE, w: TILE, h: TILE }, 8);
  const gap = TILE - square.w;
  paint.fill(square, color);
  if (isFloor(maze, x - 1, y)) paint.fill({ ...square, x: square.x - gap - 1, w: gap + 2 }, color);
  if (isFloor(maze, x, y - 1)) paint.fill({ ...square, y: square.y - gap - 1, h: gap + 2 }, color);
  const middle = centreOf(square);
  paint.at(middle.x, middle.y, { rotation: Math.PI / 4 }, () => {
    paint.traceBox({ x: -5, y: -5, w: 10, h: 10 }, 1);
    paint.strokePath('#7f8ad666', 2);
  });
}

function paintBricks(paint: Paint, { x, y }: Rect): void {
  const course = y + TILE - SETBACK - 10;
  paint.fill({ x, y: course - 1, w: TILE, h: 1.5 }, JOINT);
  for (const along of [0, 16, 32]) {
    paint.fill({ x: x + along + 3, y: course - 10, w: 1.5, h: 9 }, JOINT);
    paint.fill({ x: x + along + 11, y: course, w: 1.5, h: 9 }, JOINT);
  }
}

function paintBooks(paint: Paint, { x, y }: Rect, tile: Point): void {
  const random = streamOf(tile, 'books');
  const shelf = y + TILE - SETBACK - 4;
  for (let left = x + 0.5; left < x + TILE; left += 6) {
    const h = between(random, 9, 14);
    paint.fill({ x: left, y: shelf - h, w: 5, h }, pick(random, SPINES));
    paint.fill({ x: left + 1, y: shelf - h + 2, w: 3, h: 1.2 }, '#fff4dc44');
  }
}

/** Joints and chips in the top of a wall. */
function paintCoping(paint: Paint, { x, y }: Rect, tile: Point): void {
  const random = streamOf(tile, 'coping');
  const top = y - FACE_HEIGHT / 2;
  paint.traceBox({ x, y: top, w: TILE, h: TILE }, 7);
  const shade = pick(random, ['#fff4dc10', '#1b153010', '']);
  if (shade) paint.fillPath(shade);
  paint.strokePath('#1b153022', 2);
  const chip = { x: x + between(random, 12, 34), y: y + between(random, 10, 22) };
  paint.oval(chip.x, chip.y, 3, 1.6, '#1b153020');
  paint.oval(chip.x + 6, chip.y + 4, 1.5, 1, `${COLOR.cream}40`);
}

function paintOrnament(paint: Paint, floor: Floor, maze: Maze, tile: Point, random: Random): void {
  const { x, y } = toWorld(tile);
  const place = (sprite: SpriteName, drop: number, scale: number): void => {
    const isLit = sprite === 'key-master/torch';
    if (isLit) paint.sprite('key-master/glow', x, y + drop, { alpha: 0.25, scale: 0.7 });
    paint.sprite(sprite, x, y + drop, { scale, alpha: isLit ? 0.75 : ORNAMENT_ALPHA });
  };
  if (showsFace(maze, tile) && floor.hanging.length > 0 && chance(random, 0.26)) {
    place(pick(random, floor.hanging), 8, 0.95);
  } else if (chance(random, 0.16)) {
    place(pick(random, floor.ornaments), -13, 0.88);
  }
}
