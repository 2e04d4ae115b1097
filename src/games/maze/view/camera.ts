// Rules count in tiles, art in world units and the screen in interface units. This file converts.
import { centreOf, type Rect } from '../../../framework/rect.ts';
import type { Viewport } from '../../../framework/viewport.ts';
import { clamp } from '../../../sim/math.ts';
import type { Point } from '../../../sim/vector.ts';
import { toScreen, type Camera } from '../../kit/camera.ts';

/** A tile's side in world units. The world's origin is the maze's top left corner. */
export const TILE = 48;
const MIN_TILE_CSS_PX = 20;

/** Its `centre` is where the maze's top left corner falls, which may be far off the screen. */
export interface MazeCamera extends Camera {
  /** A tile's side: a whole number of canvas pixels, so that tiles meet without seams. */
  readonly tile: number;
  /** False where some of the maze is outside the area, and a minimap and markers are needed. */
  readonly showsAll: boolean;
}

export interface Shot {
  readonly viewport: Viewport;
  /** The part of the screen that the maze may fill. */
  readonly area: Rect;
  /** The maze's side, in tiles. */
  readonly size: number;
  /** The position to follow, in tiles. */
  readonly focus: Readonly<Point>;
}

/** A close camera that shows at least `reach` tiles on each side of the focus. */
export function followCamera({ viewport, area, size, focus }: Shot, reach: number): MazeCamera {
  const tilesAcross = Math.min(size, 2 * reach + 1);
  const { pixelScale, cssScale } = viewport;
  const pixels = Math.max(
    Math.floor((Math.min(area.w, area.h) * pixelScale) / tilesAcross),
    Math.ceil((MIN_TILE_CSS_PX * pixelScale) / cssScale),
  );
  const tile = pixels / pixelScale;
  const side = size * tile;
  const middle = centreOf(area);
  const place = (centre: number, room: number, followed: number): number => {
    const slack = Math.max(0, side - room) / 2;
    return centre - side / 2 + clamp(side / 2 - (followed + 0.5) * tile, -slack, slack);
  };
  return {
    tile,
    centre: { x: place(middle.x, area.w, focus.x), y: place(middle.y, area.h, focus.y) },
    scale: tile / TILE,
    showsAll: side < Math.min(area.w, area.h) + 1 / pixelScale,
  };
}

/** From tiles to world units. */
export function toWorld({ x, y }: Readonly<Point>): Point {
  return { x: (x + 0.5) * TILE, y: (y + 0.5) * TILE };
}

/** From tiles to interface units. */
export function tileOnScreen(camera: Camera, tile: Readonly<Point>): Point {
  return toScreen(camera, toWorld(tile));
}

/** The maze and `margin` tiles around it, in world units: the bounds of a cached layer. */
export function worldBounds(size: number, margin = 0): Rect {
  const side = (size + 2 * margin) * TILE;
  return { x: -margin * TILE, y: -margin * TILE, w: side, h: side };
}

/** Every tile that touches an area of the world or is next to one that does, row by row. */
export function tilesNear(area: Rect): Point[] {
  const tiles: Point[] = [];
  for (let y = Math.floor(area.y / TILE) - 1; y <= (area.y + area.h) / TILE + 1; y++) {
    for (let x = Math.floor(area.x / TILE) - 1; x <= (area.x + area.w) / TILE + 1; x++) {
      tiles.push({ x, y });
    }
  }
  return tiles;
}
