import type { Point } from '../sim/vector.ts';
import type { Rect } from './rect.ts';

type Context = CanvasRenderingContext2D;

/** By how much of its size a sprite may grow or shrink to reach a whole multiple. */
const LEEWAY = 0.2;
/** Keeps rounding errors from tipping a figure that lies exactly on a boundary. */
const NUDGE = 1e-4;

/**
 * Sets up a context, whose unit is one pixel of the art, to draw `box` with hard edges on whole
 * canvas pixels. Unless its size must be exact, all the art's pixels also come out equally large.
 */
export function alignPixels(ctx: Context, box: Rect, isExact: boolean): void {
  const { a, b, c, d, e, f } = ctx.getTransform();
  const [across, down] = [Math.hypot(a, b), Math.hypot(c, d)];
  // Shrunk with hard edges it loses whole rows, but smoothed tiles would show their seams.
  if (!isExact && Math.max(across, down) + NUDGE < 1) return;
  const [stretchX, stretchY] = isExact ? [1, 1] : [stretchToWhole(across), stretchToWhole(down)];
  const place = (x: number, y: number): Point => ({
    x: Math.round(a * x * stretchX + c * y * stretchY + e + NUDGE),
    y: Math.round(b * x * stretchX + d * y * stretchY + f + NUDGE),
  });
  const { x, y, w, h } = box;
  const [corner, right, below] = [place(x, y), place(x + w, y), place(x, y + h)];
  ctx.setTransform(
    (right.x - corner.x) / w,
    (right.y - corner.y) / w,
    (below.x - corner.x) / h,
    (below.y - corner.y) / h,
    corner.x,
    corner.y,
  );
  ctx.translate(-x, -y);
  ctx.imageSmoothingEnabled = false;
}

function stretchToWhole(multiple: number): number {
  const stretch = Math.round(multiple + NUDGE) / multiple;
  return Math.abs(stretch - 1) <= LEEWAY + NUDGE ? stretch : 1;
}

/** The largest zoom up to `most` at which a pixel of `pixelSize` units is whole canvas pixels. */
export function wholeZoom(ctx: Context, pixelSize: number, most: number): number {
  const { a, b } = ctx.getTransform();
  const multiple = Math.hypot(a, b) * pixelSize;
  const whole = Math.floor(multiple * most + NUDGE);
  return whole >= 1 ? whole / multiple : most;
}

/** The same for a playfield, whose size matters more than the evenness of its pixels. */
export function sceneZoom(ctx: Context, pixelSize: number, most: number): number {
  const whole = wholeZoom(ctx, pixelSize, most);
  return whole >= most * (1 - LEEWAY) ? whole : most;
}
