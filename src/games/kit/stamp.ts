import { around } from '../../framework/rect.ts';
import type { Point } from '../../sim/vector.ts';
import type { Paint } from '../view.ts';

/**
 * Draws a small picture about a point, from a cache. Without a GPU, copying pixels costs a fraction
 * of scaling or turning a sprite. `draw` paints about the origin, within a square `size` across.
 */
export function stamp(
  paint: Paint,
  key: string,
  { x, y }: Point,
  size: number,
  draw: (still: Paint) => void,
): void {
  paint.at(x, y, {}, () => paint.cached(key, around({ x: 0, y: 0 }, size, size), draw));
}
