// A catch is staged in a spotlight, with the two set apart, so that it shows who caught whom.
import { easeOut } from '../../../framework/ease.ts';
import { COLOR } from '../../../framework/theme.ts';
import { clamp, lerp } from '../../../sim/math.ts';
import type { Point } from '../../../sim/vector.ts';
import { TILE, toWorld, worldBounds } from '../../maze/view/camera.ts';
import type { Stage } from '../../view.ts';
import type { Moment } from './moment.ts';

/** Someone in the maze, who can be drawn at any tile. */
export interface Figure {
  readonly at: Point;
  readonly draw: (tile: Point) => void;
}

const STAGING_TICKS = 12;
const ZOOM = 1.6;
/** In tiles: from the spotlight's middle to each figure, before the zoom, and to its edge. */
const APART = 0.72;
const SPOTLIGHT = 2.7;
/** In tiles beyond the maze, which is more than any screen shows. */
const DIMMED = 40;

export function drawCapture(stage: Stage, cat: Figure, mouse: Figure, moment: Moment): void {
  const { paint, calm } = stage;
  const { size } = moment.state.maze;
  const staged = calm ? 1 : easeOut(moment.phaseAge / STAGING_TICKS);
  const within = (tiles: number): number =>
    lerp(tiles, clamp(tiles, SPOTLIGHT - 0.5, size - SPOTLIGHT - 0.5), staged);
  const { x, y } = toWorld({ x: within(mouse.at.x), y: within(mouse.at.y) });
  paint.at(0, 0, { alpha: staged }, () => {
    paint.fill(worldBounds(size, DIMMED), `${COLOR.ink}99`);
    paint.oval(x, y, SPOTLIGHT * TILE, SPOTLIGHT * TILE, `${COLOR.cream}38`);
  });
  const catSide = cat.at.x > mouse.at.x ? 1 : -1;
  const place = ({ at, draw }: Figure, side: number): void =>
    draw({
      x: lerp(at.x - mouse.at.x, side * APART, staged) - 0.5,
      y: lerp(at.y - mouse.at.y, 0.4, staged) - 0.5,
    });
  paint.at(x, y, { scale: lerp(1, ZOOM, staged) }, () => {
    place(cat, catSide);
    place(mouse, -catSide);
  });
}
