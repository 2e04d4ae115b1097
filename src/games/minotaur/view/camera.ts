// The whole maze is always in view, so an upright phone is filled by drawing its floor taller.
// Only the floor and walls are stretched: whatever stands on them keeps its shape.
import { centreOf, type Rect } from '../../../framework/rect.ts';
import { wholeOf } from '../../../framework/viewport.ts';
import type { Point } from '../../../sim/vector.ts';
import type { Camera } from '../../kit/camera.ts';
import { followCamera, TILE, toWorld } from '../../maze/view/camera.ts';
import type { Stage } from '../../view.ts';
import { MAZE_SIZE } from '../rules/tuning.ts';
import { layOut } from './layout.ts';
import { WALL_SETBACK } from './scenery.ts';

/** From tiles to the world units in which figures, words and particles stand. */
export type Place = (tile: Readonly<Point>) => Point;

/** Tiles on each side of the focus: in attract mode, and in the close-up of a catch. */
const REACH = { attract: 4, closeUp: 3 } as const;

/** How much taller than wide a tile is drawn. */
export function stretchOf({ viewport, role }: Stage): number {
  if (role === 'attract') return 1;
  const { maze } = layOut(viewport);
  return maze.h / maze.w;
}

export function placeOn(stage: Stage): Place {
  const stretch = stretchOf(stage);
  return (tile) => {
    const { x, y } = toWorld(tile);
    return { x, y: y * stretch };
  };
}

/** The outer walls' outer edges are the edges of `area`. */
export function wholeMaze(stage: Stage, area: Rect): Camera {
  const middle = (MAZE_SIZE - 1) / 2;
  return {
    centre: centreOf(area),
    focus: placeOn(stage)({ x: middle, y: middle }),
    scale: area.w / (MAZE_SIZE * TILE - 2 * WALL_SETBACK),
  };
}

/** A cut rather than a zoom, since each new scale paints the maze again. */
export function closeUp(stage: Stage, area: Rect, focus: Point): Camera {
  const shot = { viewport: stage.viewport, area: { ...area, h: area.w }, size: MAZE_SIZE, focus };
  const { centre, scale } = followCamera(shot, REACH.closeUp);
  return { centre: { x: centre.x, y: area.y + (centre.y - area.y) * stretchOf(stage) }, scale };
}

export function attractCamera({ viewport }: Stage, focus: Point): Camera {
  const shot = { viewport, area: wholeOf(viewport), size: MAZE_SIZE, focus };
  return followCamera(shot, REACH.attract);
}
