// A lamp passes close and is mostly air, so as a sprite it would be both blurred and costly.
import { COLOR } from '../../../framework/theme.ts';
import type { Paint } from '../../view.ts';
import type { Spot } from './lens.ts';

/** The lamp's units to one pursuer height. */
const UNITS = 162;
const IRON = '#43346f';
const OUTLINE = 3.2;

export function drawLamp(paint: Paint, { x, y, size }: Spot, alpha: number): void {
  const { ctx } = paint;
  const taper = (
    bottom: number,
    below: number,
    top: number,
    above: number,
    color: string,
  ): void => {
    ctx.beginPath();
    ctx.moveTo(-below, bottom);
    ctx.lineTo(-above, top);
    ctx.lineTo(above, top);
    ctx.lineTo(below, bottom);
    ctx.closePath();
    paint.fillPath(color, OUTLINE);
  };
  paint.at(x, y, { scale: size / UNITS, alpha }, () => {
    for (const radius of [36, 27]) paint.oval(0, -131, radius, radius, '#ffc93c30');
    paint.oval(0, -1, 40, 6, '#ffc93c33');
    paint.fill({ x: -4, y: -114, w: 8, h: 92 }, COLOR.ink);
    paint.fill({ x: -1.6, y: -114, w: 3.2, h: 92 }, IRON);
    paint.panel({ x: -13, y: -103, w: 26, h: 6 }, IRON, 3, 2.5);
    taper(0, 10, -24, 6, IRON);
    taper(-114, 9, -142, 14, '#ffe083');
    taper(-142, 18, -156, 0, IRON);
    paint.oval(0, -126, 4, 8, COLOR.orange);
    paint.oval(0, -159, 3, 3, IRON, 2.4);
  });
}
