// Small drawings that tell a state: how much time is left, and who is seeing stars.
import type { Point } from '../../../sim/vector.ts';
import type { Paint } from '../../view.ts';

/** A share of a ring, clockwise from the top. */
export function drawArc(
  paint: Paint,
  { x, y }: Point,
  radius: number,
  share: number,
  color: string,
  width: number,
): void {
  paint.ctx.beginPath();
  paint.ctx.arc(x, y, radius, -Math.PI / 2, Math.PI * (2 * share - 0.5));
  paint.strokePath(color, width);
}

/** Stars that circle a head. */
export function drawStars(paint: Paint, { x, y }: Point, clock: number): void {
  for (const star of [0, 2.1, 4.2]) {
    const angle = clock * 0.14 + star;
    paint.icon('ui/star', x + Math.cos(angle) * 24, y + Math.sin(angle) * 7, 13);
  }
}
