import type { Point } from '../../sim/vector.ts';
import type { Paint } from '../view.ts';

/** A scrap of paper, which narrows and widens as it turns. */
export function drawScrap(
  paint: Paint,
  { x, y }: Point,
  width: number,
  rotation: number,
  color: string,
): void {
  const height = width * (0.45 + 0.2 * Math.sin(rotation * 2));
  paint.at(x, y, { rotation }, () => {
    paint.fill({ x: -width / 2, y: -height / 2, w: width, h: height }, color);
  });
}
