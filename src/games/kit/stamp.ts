import { around, inset, type Rect } from '../../framework/rect.ts';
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

/**
 * Covers `area` with copies of one cached picture, `size` apart. `draw` paints the square from the
 * origin to `size`, and may reach a tenth of that beyond it.
 */
export function wallpaper(
  paint: Paint,
  key: string,
  area: Rect,
  size: number,
  draw: (still: Paint) => void,
): void {
  const bounds = inset({ x: 0, y: 0, w: size, h: size }, -size / 10);
  const first = (edge: number): number => Math.floor(edge / size - 0.1) * size;
  for (let y = first(area.y); y + bounds.y < area.y + area.h; y += size) {
    for (let x = first(area.x); x + bounds.x < area.x + area.w; x += size)
      paint.at(x, y, {}, () => paint.cached(key, bounds, draw));
  }
}
