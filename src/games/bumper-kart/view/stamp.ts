import { around } from '../../../framework/rect.ts';
import { wrap } from '../../../sim/math.ts';
import { TAU } from '../../../sim/trig.ts';
import type { Point } from '../../../sim/vector.ts';
import type { Paint } from '../../view.ts';

/**
 * Draws a small picture about a point, from a cache. Without a GPU, copying pixels costs a fraction
 * of scaling and turning a sprite, and a race has scores of them in sight.
 */
export function stamp(
  paint: Paint,
  key: string,
  { x, y }: Point,
  size: number,
  draw: (still: Paint) => void,
): void {
  paint.at(x, y, {}, () => {
    paint.cached(`bumper-kart/${key}`, around({ x: 0, y: 0 }, size, size), draw);
  });
}

/** The nearest of so many angles round the circle, so that a thing that turns needs few stamps. */
export function notched(angle: number, notches: number): number {
  return (wrap(Math.round((angle / TAU) * notches), notches) * TAU) / notches;
}
