// Between a game's world and the screen. Where the camera looks is each game's own business.
import { centreOf, type Rect } from '../../framework/rect.ts';
import type { Point } from '../../sim/vector.ts';
import type { Paint } from '../view.ts';

/** The world's point `focus`, or else its origin, is drawn at the screen's point `centre`. */
export interface Camera {
  readonly centre: Point;
  readonly focus?: Point;
  /** Interface units to one of the world's; 1 unless given. */
  readonly scale?: number;
  /** Radians, clockwise. */
  readonly turn?: number;
}

const ORIGIN: Point = { x: 0, y: 0 };

/**
 * Runs `draw` in the world's units. It snaps to canvas pixels, so that cached layers are copied
 * rather than resampled: `drawThrough(paint, camera, juice.offset, () => drawWorld(state))`.
 */
export function drawThrough(paint: Paint, camera: Camera, shake: Point, draw: () => void): void {
  const { centre, focus = ORIGIN, scale = 1, turn = 0 } = camera;
  paint.at(centre.x + shake.x, centre.y + shake.y, { scale, rotation: turn }, () => {
    paint.ctx.translate(-focus.x, -focus.y);
    paint.snap();
    draw();
  });
}

/** Where a point of the world is on the screen, shake aside. */
export function toScreen(camera: Camera, point: Point): Point {
  const { centre, focus = ORIGIN, scale = 1, turn = 0 } = camera;
  const [x, y] = [(point.x - focus.x) * scale, (point.y - focus.y) * scale];
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return { x: centre.x + x * cos - y * sin, y: centre.y + x * sin + y * cos };
}

/** Shows the whole of `world`, as large as fits, in the middle of `area`. */
export function cameraOn(world: Rect, area: Rect): Camera {
  const scale = Math.min(area.w / world.w, area.h / world.h);
  return { centre: centreOf(area), focus: centreOf(world), scale };
}
