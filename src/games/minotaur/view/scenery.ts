// The maze's floor, walls and ornaments, which stand still.
import type { Rect } from '../../../framework/rect.ts';
import { hashText } from '../../../sim/hash.ts';
import { itemAt } from '../../../sim/list.ts';
import type { Point } from '../../../sim/vector.ts';
import { exits, floorTiles, HEADINGS, isFloor, type Maze } from '../../maze/rules/grid.ts';
import { TILE, toWorld } from '../../maze/view/camera.ts';
import { paintWalls, type WallStyle } from '../../maze/view/walls.ts';
import type { Paint, SpriteName } from '../../view.ts';

interface Hall {
  readonly name: string;
  readonly floor: readonly [string, string];
  readonly top: string;
  readonly highlight: string;
  readonly pattern: string;
  readonly face: string;
}

/** Levels take these in turn. Floors stay dark and quiet, so that figures and food stand out. */
export const HALLS: readonly Hall[] = [
  {
    name: 'The Clay Court',
    floor: ['#453d61', '#4b4368'],
    top: '#d98e5f',
    highlight: '#f5bd84',
    pattern: '#b36c4b',
    face: '#8a4f45',
  },
  {
    name: 'The Dolphin Baths',
    floor: ['#2b3558', '#303b60'],
    top: '#5b9fb5',
    highlight: '#9ad6dc',
    pattern: '#417c9b',
    face: '#35587f',
  },
  {
    name: 'The Olive Press',
    floor: ['#33404a', '#384751'],
    top: '#a3a565',
    highlight: '#d6d590',
    pattern: '#7c844f',
    face: '#5c6344',
  },
  {
    name: 'The Wine Cellar',
    floor: ['#34294d', '#3a2e55'],
    top: '#b0607e',
    highlight: '#e294a5',
    pattern: '#8a4568',
    face: '#653355',
  },
  {
    name: 'The Throne Room',
    floor: ['#472c45', '#4e314b'],
    top: '#c9b8a6',
    highlight: '#f2e6d0',
    pattern: '#a88a70',
    face: '#7d6672',
  },
];

export function hallOf(level: number): Hall {
  return itemAt(HALLS, (level - 1) % HALLS.length);
}

const LITTER: readonly SpriteName[] = [
  'minotaur/crack',
  'minotaur/bones',
  'minotaur/crack',
  'minotaur/weeds',
  'minotaur/skull',
  'minotaur/yarn',
];
const ORNAMENTS: readonly SpriteName[] = ['minotaur/amphora', 'minotaur/olive', 'minotaur/column'];
const GROUT = '#1b153038';

/** A number that belongs to a tile, the same every time it is painted. */
function lot(maze: Maze, { x, y }: Point, count: number): number {
  return (hashText(`${x},${y}${maze.rows[y] ?? ''}`) >>> 8) % count;
}

function isPillar(maze: Maze, tile: Point): boolean {
  return exits(maze, tile).length === HEADINGS.length;
}

/** Where torches burn on the walls, in world units. */
export function sconcesOf(maze: Maze): Point[] {
  return floorTiles(maze)
    .filter(({ x, y }) => !isFloor(maze, x, y - 1) && (x + 2 * y) % 6 === 4 && y % 4 === 1)
    .filter(({ x, y }) => !isPillar(maze, { x, y: y - 1 }))
    .map(({ x, y }) => ({ x: (x + 0.5) * TILE, y: y * TILE - 14 }));
}

/** A running Greek key, one tile long and centred on the origin. */
export function strokeMeander(paint: Paint, color: string, width = 2.4): void {
  const { ctx } = paint;
  ctx.beginPath();
  for (const left of [-24, 0]) {
    ctx.moveTo(left, 6);
    for (const [x, y] of [
      [4, 6],
      [4, -6],
      [19, -6],
      [19, 0],
      [11, 0],
      [11, 6],
      [24, 6],
    ] as const) {
      ctx.lineTo(left + x, y);
    }
  }
  paint.strokePath(color, width);
}

function wallStyle(maze: Maze, hall: Hall): WallStyle {
  const isWall = (x: number, y: number): boolean => maze.rows[y]?.[x] === '#';
  return {
    ...hall,
    faceHeight: 12,
    cornerRadius: 7,
    setback: 4,
    decorateTop(paint, box, { x, y }) {
      const across = Number(isWall(x - 1, y)) + Number(isWall(x + 1, y));
      const down = Number(isWall(x, y - 1)) + Number(isWall(x, y + 1));
      const upright = down === 2 && across === 0;
      paint.at(box.x + 25, box.y + 19, { rotation: upright ? Math.PI / 2 : 0 }, () => {
        if (upright || (across === 2 && down === 0)) {
          strokeMeander(paint, hall.pattern);
        } else {
          paint.oval(0, 0, 8, 7, hall.pattern);
          paint.oval(0, 0, 4, 3.5, hall.highlight);
        }
      });
    },
    decorateFace(paint, { x, y }) {
      paint.fill({ x, y: y + 35, w: TILE, h: 1.5 }, GROUT);
      for (const [left, top] of [
        [8, 29],
        [32, 29],
        [20, 36],
        [44, 36],
      ] as const) {
        paint.fill({ x: x + left, y: y + top, w: 2, h: 6 }, GROUT);
      }
    },
  };
}

export function paintMaze(paint: Paint, maze: Maze, hall: Hall, area: Rect): void {
  const side = maze.size * TILE;
  paint.fill({ x: 12, y: 12, w: side - 24, h: side - 24 }, hall.floor[0]);
  for (const tile of floorTiles(maze)) {
    const { x, y } = toWorld(tile);
    const slab = { x: x - 23, y: y - 23, w: 46, h: 46 };
    paint.panel(slab, itemAt(hall.floor, (tile.x + tile.y) % 2), 5, 0);
    paint.strokePath(GROUT, 1.5);
    const litter = LITTER[lot(maze, tile, 34)];
    if (litter)
      paint.sprite(litter, x + lot(maze, tile, 13) - 6, y + 6, { scale: 0.8, alpha: 0.35 });
  }
  paintWalls(paint, maze, area, wallStyle(maze, hall));

  for (let y = 0; y < maze.size; y++) {
    for (let x = 0; x < maze.size; x++) {
      if (isFloor(maze, x, y)) continue;
      const tile = { x, y };
      const at = toWorld(tile);
      if (isPillar(maze, tile)) {
        paint.icon(itemAt(ORNAMENTS, lot(maze, tile, ORNAMENTS.length)), at.x, at.y + 4, 42, {
          anchorY: 1,
        });
      } else if (lot(maze, tile, 14) === 0) {
        paint.icon('minotaur/ivy', at.x, at.y, 34);
      }
    }
  }
}

export function paintSconces(paint: Paint, maze: Maze): void {
  for (const { x, y } of sconcesOf(maze)) {
    paint.sprite('minotaur/glow', x, y + 10, { scale: 2.2, alpha: 0.4 });
    paint.icon('minotaur/sconce', x, y + 3, 18);
  }
}
