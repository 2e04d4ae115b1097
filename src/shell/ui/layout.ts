import type { Button } from '../../framework/buttons.ts';
import { cell, centreOf, type Rect } from '../../framework/rect.ts';
import { MIN_TARGET } from '../../framework/theme.ts';
import type { Viewport } from '../../framework/viewport.ts';
import { hostCorner } from '../../games/view.ts';

export const GAP = 12;
export const ROW = 72;

/** The area beneath a page's heading, clear of the host's corner. */
export function bodyOf(viewport: Viewport): Rect {
  const { safe, upright } = viewport;
  const corner = hostCorner(viewport);
  const { x } = centreOf(safe);
  const y = safe.y + MIN_TARGET + GAP;
  const w = upright ? Math.min(safe.w, 600) : Math.min(safe.w, 840, 2 * (corner.x - x));
  const bottom = Math.min(safe.y + safe.h, upright ? corner.y : Infinity);
  return { x: x - w / 2, y, w, h: bottom - y };
}

/** A square in the top row: slot 0 is at the left, and -1, -2 count from the right. */
export function topSlot({ safe }: Viewport, slot: number): Rect {
  const x = safe.x + slot * (MIN_TARGET + GAP) + (slot < 0 ? safe.w + GAP : 0);
  return { x, y: safe.y, w: MIN_TARGET, h: MIN_TARGET };
}

/** A strip across an area, `offset` down from its top. */
export function strip(area: Rect, offset: number, h = ROW): Rect {
  return { ...area, y: area.y + offset, h };
}

/** The middle of an area, at most this large. */
export function middleOf(area: Rect, maxWidth: number, maxHeight = Infinity): Rect {
  const [w, h] = [Math.min(area.w, maxWidth), Math.min(area.h, maxHeight)];
  return { x: area.x + (area.w - w) / 2, y: area.y + (area.h - h) / 2, w, h };
}

/** A button that is waiting for its place. */
export type Placeable = (rect: Rect) => Button;

export function inRow(area: Rect, items: readonly Placeable[], gap = GAP): Button[] {
  return items.map((place, index) => place(cell(area, items.length, 1, index, gap)));
}

/** Down the first column and then the next, which is the order that focus takes. */
export function inColumns(area: Rect, columns: number, items: readonly Placeable[]): Button[] {
  const rows = Math.ceil(items.length / columns);
  const gap = Math.min(GAP, (area.h - rows * MIN_TARGET) / Math.max(1, rows - 1));
  const used = middleOf(area, area.w, rows * (ROW + 8 + GAP));
  return items.map((place, index) => {
    const position = (index % rows) * columns + Math.floor(index / rows);
    return place(cell(used, columns, rows, position, gap));
  });
}

/** A part of a column of content. */
export interface Block {
  readonly h: number;
  draw(area: Rect): void;
}

/** Draws blocks from top to bottom, sharing out the room that is left over or lacking. */
export function drawStack(area: Rect, blocks: readonly Block[]): void {
  const spare = area.h - blocks.reduce((sum, { h }) => sum + h, 0);
  const gap = Math.min(18, spare / (blocks.length + 1));
  let offset = (spare - gap * (blocks.length - 1)) / 2;
  for (const block of blocks) {
    block.draw(strip(area, offset, block.h));
    offset += block.h + gap;
  }
}
