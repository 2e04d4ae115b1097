// The maze's floor and walls, which stand still.
import { around, inset, type Rect } from '../../../framework/rect.ts';
import { hashText } from '../../../sim/hash.ts';
import { itemAt } from '../../../sim/list.ts';
import { msg } from '../../../sim/message.ts';
import { isWall, type Maze } from '../../maze/rules/grid.ts';
import { TILE, toWorld, worldBounds } from '../../maze/view/camera.ts';
import { paintWalls, type WallStyle } from '../../maze/view/walls.ts';
import type { Paint } from '../../view.ts';

interface Hall {
  readonly name: string;
  readonly floor: readonly [string, string];
  readonly top: string;
  readonly highlight: string;
  readonly pattern: string;
  readonly face: string;
}

/** Levels take these in turn. Floors are dark and walls middling, so figures and food are brightest. */
const HALLS: readonly Hall[] = [
  {
    name: msg('The Clay Court'),
    floor: ['#373050', '#3c3557'],
    top: '#ae7252',
    highlight: '#ba906b',
    pattern: '#935943',
    face: '#72423f',
  },
  {
    name: msg('The Dolphin Baths'),
    floor: ['#2b3558', '#303b60'],
    top: '#4b7f95',
    highlight: '#77a2ad',
    pattern: '#386683',
    face: '#2e496d',
  },
  {
    name: msg('The Olive Press'),
    floor: ['#33404a', '#384751'],
    top: '#838457',
    highlight: '#a3a174',
    pattern: '#676c47',
    face: '#4d523e',
  },
  {
    name: msg('The Wine Cellar'),
    floor: ['#34294d', '#3a2e55'],
    top: '#8e4e6a',
    highlight: '#ac7184',
    pattern: '#723a5b',
    face: '#552c4b',
  },
  {
    name: msg('The Throne Room'),
    floor: ['#472c45', '#4e314b'],
    top: '#a1938a',
    highlight: '#b8aea4',
    pattern: '#8a7161',
    face: '#685463',
  },
];

export function hallOf(level: number): Hall {
  return itemAt(HALLS, (level - 1) % HALLS.length);
}

/** World units by which walls stand back, so that corridors are wide enough for large figures. */
export const WALL_SETBACK = 9;
const GROUT = '#1b153038';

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
  return {
    ...hall,
    faceHeight: 7,
    cornerRadius: 7,
    setback: WALL_SETBACK,
    decorateTop(paint, box, { x, y }) {
      const across = Number(isWall(maze, x - 1, y)) + Number(isWall(maze, x + 1, y));
      const down = Number(isWall(maze, x, y - 1)) + Number(isWall(maze, x, y + 1));
      const upright = down === 2 && across === 0;
      const pose = { rotation: upright ? Math.PI / 2 : 0, scaleY: upright ? 0.9 : 0.65 };
      paint.at(box.x + 25, box.y + 21.5, pose, () => {
        if (upright || (across === 2 && down === 0)) strokeMeander(paint, hall.pattern);
        else paint.panel({ x: -5, y: -6, w: 10, h: 12 }, hall.pattern, 2, 0);
      });
    },
    decorateFace(paint, { x, y }) {
      for (const left of [8, 24, 40]) paint.fill({ x: x + left, y: y + 29, w: 2, h: 8 }, GROUT);
    },
  };
}

/** Nothing lies on the floor or stands on the walls, so whatever does can be picked up, or run from. */
export function paintMaze(paint: Paint, maze: Maze, hall: Hall, area: Rect): void {
  paint.fill(inset(worldBounds(maze.size), TILE / 2), hall.floor[0]);
  // Slabs are two tiles across, so that their joints run under the walls.
  for (let y = 1; y < maze.size; y += 2) {
    for (let x = 1; x < maze.size; x += 2) {
      const slab = around(toWorld({ x, y }), 2 * TILE - 3, 2 * TILE - 3);
      paint.panel(slab, itemAt(hall.floor, ((x + y) / 2) % 2), 5, 0);
      paint.strokePath(GROUT, 1.5);
      const lot = hashText(`${x},${y}${maze.rows[y] ?? ''}`) >>> 8;
      if (lot % 5 === 0)
        paint.sprite('minotaur/crack', slab.x + 34 + (lot % 23), slab.y + 52, { alpha: 0.3 });
    }
  }
  paintWalls(paint, maze, area, wallStyle(maze, hall));
}
