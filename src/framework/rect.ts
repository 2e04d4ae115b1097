import type { Point } from '../sim/vector.ts';

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly w: number;
  readonly h: number;
}

export function centreOf({ x, y, w, h }: Rect): Point {
  return { x: x + w / 2, y: y + h / 2 };
}

export function around({ x, y }: Point, w: number, h: number): Rect {
  return { x: x - w / 2, y: y - h / 2, w, h };
}

export function inset({ x, y, w, h }: Rect, across: number, down = across): Rect {
  return { x: x + across, y: y + down, w: w - 2 * across, h: h - 2 * down };
}

export function contains({ x, y, w, h }: Rect, point: Point): boolean {
  return point.x >= x && point.x < x + w && point.y >= y && point.y < y + h;
}

export function overlaps(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

/** Cell `index` of an area cut into equal cells, counted along the rows. */
export function cell(area: Rect, columns: number, rows: number, index: number, gap = 0): Rect {
  const w = (area.w - gap * (columns - 1)) / columns;
  const h = (area.h - gap * (rows - 1)) / rows;
  return {
    x: area.x + (index % columns) * (w + gap),
    y: area.y + Math.floor(index / columns) * (h + gap),
    w,
    h,
  };
}
