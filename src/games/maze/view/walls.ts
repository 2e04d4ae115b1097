import type { Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import type { Point } from '../../../sim/vector.ts';
import type { Paint } from '../../view.ts';
import { isWall, type Maze } from '../rules/grid.ts';
import { TILE, tilesNear } from './camera.ts';

/** Paints on one wall tile, whose square in world units is `box`. It is clipped to the surface. */
type Decorator = (paint: Paint, box: Rect, tile: Point) => void;

/** Lengths are in world units. */
export interface WallStyle {
  readonly top: string;
  /** The top's upper and left edges, which catch the light. */
  readonly highlight: string;
  readonly face: string;
  readonly faceHeight: number;
  readonly cornerRadius: number;
  /** How far walls stand back from their tile's edge, which makes corridors look roomier. */
  readonly setback: number;
  readonly decorateTop: Decorator;
  /** Called only for tiles whose face shows. The face is the bottom of the box. */
  readonly decorateFace: Decorator;
}

const OUTLINE = 3;
const BEVEL = 2.5;
const SHADOW = { x: 5, y: 7, color: '#1b153055' };

/** Whether a tile is a wall with open ground below it. */
export function showsFace(maze: Maze, { x, y }: Readonly<Point>): boolean {
  return isWall(maze, x, y) && !isWall(maze, x, y + 1);
}

/**
 * Covers some walls with few boxes of tiles: each straight run, and each
 * square of four. A path's cost goes by its edges, so a box for every tile is several times slower.
 */
export function blocksOf(maze: Maze, walls: readonly Point[]): Rect[] {
  const given = new Set(walls.map(({ x, y }) => y * maze.size + x));
  const has = (x: number, y: number): boolean => isWall(maze, x, y) && given.has(y * maze.size + x);
  return walls.flatMap(({ x, y }) => {
    let [w, h] = [1, 1];
    if (!has(x - 1, y)) while (has(x + w, y)) w++;
    if (!has(x, y - 1)) while (has(x, y + h)) h++;
    const isAlone = !has(x - 1, y) && !has(x, y - 1) && w === 1 && h === 1;
    return [
      ...(w > 1 || isAlone ? [{ x, y, w, h: 1 }] : []),
      ...(h > 1 ? [{ x, y, w: 1, h }] : []),
      ...(has(x + 1, y) && has(x, y + 1) && has(x + 1, y + 1) ? [{ x, y, w: 2, h: 2 }] : []),
    ];
  });
}

/**
 * Paints the walls near `area` as one outlined mass with a front face. Call it inside
 * `paint.cached`, over the floor. Walls keep within their tiles, so they never hide anyone.
 */
export function paintWalls(paint: Paint, maze: Maze, area: Rect, style: WallStyle): void {
  const { ctx } = paint;
  const { faceHeight, cornerRadius, setback } = style;
  const walls = tilesNear(area).filter(({ x, y }) => isWall(maze, x, y));
  const blocks = blocksOf(maze, walls);

  function fillMass(color: string, topLeft: number, right: number, bottom: number): void {
    ctx.beginPath();
    for (const { x, y, w, h } of blocks) {
      ctx.roundRect(
        x * TILE + setback + topLeft,
        y * TILE + setback + topLeft,
        w * TILE - 2 * setback - topLeft - right,
        h * TILE - 2 * setback - topLeft - bottom,
        Math.max(0, cornerRadius - right),
      );
    }
    paint.fillPath(color);
  }

  function decorateLastFill(tiles: readonly Point[], decorate: Decorator): void {
    ctx.save();
    ctx.clip();
    for (const tile of tiles) {
      decorate(paint, { x: tile.x * TILE, y: tile.y * TILE, w: TILE, h: TILE }, tile);
    }
    ctx.restore();
  }

  paint.at(SHADOW.x, SHADOW.y, {}, () => {
    fillMass(SHADOW.color, 0, 0, 0);
  });
  fillMass(COLOR.ink, 0, 0, 0);
  fillMass(style.face, OUTLINE, OUTLINE, OUTLINE);
  decorateLastFill(
    walls.filter((tile) => showsFace(maze, tile)),
    style.decorateFace,
  );
  fillMass(SHADOW.color, OUTLINE, OUTLINE, OUTLINE + faceHeight - BEVEL);
  fillMass(style.highlight, OUTLINE, OUTLINE, OUTLINE + faceHeight);
  fillMass(style.top, OUTLINE + BEVEL, OUTLINE, OUTLINE + faceHeight);
  decorateLastFill(walls, style.decorateTop);
}
