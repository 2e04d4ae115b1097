import type { Rect } from './rect.ts';

type Context = CanvasRenderingContext2D;

export interface LayerOptions {
  /** It paints all of its bounds, and so can be copied without blending. */
  readonly opaque?: boolean;
  /**
   * For what changes now and then, such as a score. Its key keeps only the latest picture, which is
   * painted over when this, the bounds or the scale changes.
   */
  readonly edition?: string | number;
}

interface Chunk {
  readonly ctx: Context;
  readonly pixels: number;
  /** The geometry and edition that it was painted for. */
  readonly shows: string;
}

/** A cache of things that stand still, kept as canvas pixels and copied without resampling. */
export interface Layers {
  draw(
    target: Context,
    key: string,
    bounds: Rect,
    paint: (ctx: Context, area: Rect) => void,
    options?: LayerOptions,
  ): void;
  clear(): void;
}

/** Layers are cut into squares of this many pixels, so a huge world costs only what is in view. */
const CHUNK = 512;
const MAX_CACHED_PIXELS = 14_000_000;
const MAX_CHUNKS = 600;

export function createLayers(
  createContext: (width: number, height: number, opaque?: boolean) => Context,
): Layers {
  /** In order of last use, since a Map remembers the order of insertion. */
  const chunks = new Map<string, Chunk>();
  let pixels = 0;

  function forget(id: string, chunk: Chunk): void {
    chunks.delete(id);
    pixels -= chunk.pixels;
    // Safari holds on to a canvas's memory until it is shrunk.
    chunk.ctx.canvas.width = 0;
  }

  function trim(): void {
    for (const [oldest, unused] of chunks) {
      if (pixels <= MAX_CACHED_PIXELS && chunks.size <= MAX_CHUNKS) break;
      forget(oldest, unused);
    }
  }

  return {
    draw(target, key, bounds, paint, { opaque, edition } = {}) {
      const { a, b, c, d, e, f } = target.getTransform();
      const determinant = a * d - b * c;
      if (determinant === 0) return;
      const [shiftX, shiftY] = [Math.round(e), Math.round(f)];
      const box = boxOf(bounds, a, b, c, d);
      const [left, top] = [Math.floor(box.x), Math.floor(box.y)];
      const [right, bottom] = [Math.ceil(box.x + box.w), Math.ceil(box.y + box.h)];
      const shows = `${a}|${b}|${c}|${d}|${left}|${top}|${right}|${bottom}|${edition}`;
      const layer = edition === undefined ? `${key}|${shows}` : key;

      function paintChunk(x: number, y: number, stale: Chunk | undefined): Chunk {
        const chunk = { x, y, w: Math.min(CHUNK, right - x), h: Math.min(CHUNK, bottom - y) };
        const ctx = stale?.ctx ?? createContext(chunk.w, chunk.h, opaque);
        pixels -= stale?.pixels ?? 0;
        // Giving a canvas a size also wipes it.
        if (stale) Object.assign(ctx.canvas, { width: chunk.w, height: chunk.h });
        ctx.imageSmoothingQuality = edition === undefined ? 'high' : target.imageSmoothingQuality;
        ctx.setTransform(a, b, c, d, -x, -y);
        const k = 1 / determinant;
        paint(ctx, boxOf(chunk, d * k, -b * k, -c * k, a * k));
        pixels += chunk.w * chunk.h;
        return { ctx, pixels: chunk.w * chunk.h, shows };
      }

      const firstInView = (start: number, shift: number): number =>
        start + Math.max(0, Math.floor((-shift - start) / CHUNK)) * CHUNK;
      const endX = Math.min(right, target.canvas.width - shiftX);
      const endY = Math.min(bottom, target.canvas.height - shiftY);
      target.resetTransform();
      for (let y = firstInView(top, shiftY); y < endY; y += CHUNK) {
        for (let x = firstInView(left, shiftX); x < endX; x += CHUNK) {
          const id = `${layer}|${x - left}|${y - top}`;
          const kept = chunks.get(id);
          chunks.delete(id);
          const chunk = kept?.shows === shows ? kept : paintChunk(x, y, kept);
          chunks.set(id, chunk);
          target.drawImage(chunk.ctx.canvas, x + shiftX, y + shiftY);
          if (chunk !== kept) trim();
        }
      }
      target.setTransform(a, b, c, d, e, f);
    },
    clear() {
      for (const [id, chunk] of chunks) forget(id, chunk);
    },
  };
}

/** The upright box around a rectangle that has been scaled and turned. */
function boxOf({ x, y, w, h }: Rect, a: number, b: number, c: number, d: number): Rect {
  return {
    x: a * x + c * y + Math.min(0, a * w) + Math.min(0, c * h),
    y: b * x + d * y + Math.min(0, b * w) + Math.min(0, d * h),
    w: Math.abs(a * w) + Math.abs(c * h),
    h: Math.abs(b * w) + Math.abs(d * h),
  };
}
