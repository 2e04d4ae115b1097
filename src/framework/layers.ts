import type { Rect } from './rect.ts';

type Context = CanvasRenderingContext2D;

/** A cache of things that stand still, kept as canvas pixels and copied without resampling. */
export interface Layers {
  draw(target: Context, key: string, bounds: Rect, paint: (ctx: Context, area: Rect) => void): void;
  clear(): void;
}

/** Layers are cut into squares of this many pixels, so a huge world costs only what is in view. */
const CHUNK = 512;
const MAX_CACHED_PIXELS = 14_000_000;
const MAX_CHUNKS = 600;

export function createLayers(createContext: (width: number, height: number) => Context): Layers {
  /** In order of last use, since a Map remembers the order of insertion. */
  const chunks = new Map<string, HTMLCanvasElement>();
  let pixels = 0;

  function forget(id: string, canvas: HTMLCanvasElement): void {
    chunks.delete(id);
    pixels -= canvas.width * canvas.height;
    // Safari holds on to a canvas's memory until it is shrunk.
    canvas.width = 0;
  }

  function remember(id: string, canvas: HTMLCanvasElement): void {
    if (!chunks.delete(id)) pixels += canvas.width * canvas.height;
    chunks.set(id, canvas);
    for (const [oldest, unused] of chunks) {
      if (pixels <= MAX_CACHED_PIXELS && chunks.size <= MAX_CHUNKS) break;
      forget(oldest, unused);
    }
  }

  return {
    draw(target, key, bounds, paint) {
      const { a, b, c, d, e, f } = target.getTransform();
      const determinant = a * d - b * c;
      if (determinant === 0) return;
      const [shiftX, shiftY] = [Math.round(e), Math.round(f)];
      const box = boxOf(bounds, a, b, c, d);
      const [left, top] = [Math.floor(box.x), Math.floor(box.y)];
      const [right, bottom] = [Math.ceil(box.x + box.w), Math.ceil(box.y + box.h)];
      const layer = `${key}|${a}|${b}|${c}|${d}|${left}|${top}|${right}|${bottom}`;

      function paintChunk(x: number, y: number): HTMLCanvasElement {
        const chunk = { x, y, w: Math.min(CHUNK, right - x), h: Math.min(CHUNK, bottom - y) };
        const ctx = createContext(chunk.w, chunk.h);
        ctx.imageSmoothingQuality = 'high';
        ctx.setTransform(a, b, c, d, -x, -y);
        const k = 1 / determinant;
        paint(ctx, boxOf(chunk, d * k, -b * k, -c * k, a * k));
        return ctx.canvas;
      }

      const firstInView = (start: number, shift: number): number =>
        start + Math.max(0, Math.floor((-shift - start) / CHUNK)) * CHUNK;
      const endX = Math.min(right, target.canvas.width - shiftX);
      const endY = Math.min(bottom, target.canvas.height - shiftY);
      target.resetTransform();
      for (let y = firstInView(top, shiftY); y < endY; y += CHUNK) {
        for (let x = firstInView(left, shiftX); x < endX; x += CHUNK) {
          const id = `${layer}|${x}|${y}`;
          const canvas = chunks.get(id) ?? paintChunk(x, y);
          remember(id, canvas);
          target.drawImage(canvas, x + shiftX, y + shiftY);
        }
      }
      target.setTransform(a, b, c, d, e, f);
    },
    clear() {
      for (const [id, canvas] of chunks) forget(id, canvas);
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
