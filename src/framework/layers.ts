import type { Size } from './atlas.ts';
import { inset, overlaps, type Rect } from './rect.ts';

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

interface Piece {
  readonly ctx: Context;
  /** In the layer's pixels. */
  readonly place: Rect;
  /** The geometry and edition that it was painted for. */
  readonly shows: string;
}

const MAX_CACHED_PIXELS = 14_000_000;
const MAX_PIECES = 600;
/** How many pixels beyond the screen a layer's first piece reaches, and its squares are kept ready. */
const [SLACK, LOOK_AHEAD] = [24, 80];

/**
 * A layer begins as one piece, which for most is all of it. One that reaches beyond the screen goes
 * on in squares, painted one a frame before a scroll needs them: a huge world costs what is near.
 */
export function createLayers(
  createContext: (width: number, height: number, opaque?: boolean) => Context,
): Layers {
  /** In order of last use, since a Map remembers the order of insertion. */
  const pieces = new Map<string, Piece>();
  let pixels = 0;

  function take(id: string): Piece | undefined {
    const piece = pieces.get(id);
    if (piece && pieces.delete(id)) pixels -= piece.place.w * piece.place.h;
    return piece;
  }

  function keep(id: string, piece: Piece): Piece {
    take(id);
    pieces.set(id, piece);
    pixels += piece.place.w * piece.place.h;
    return piece;
  }

  function trim(most: number): void {
    for (const [oldest, { ctx }] of pieces) {
      if (pixels <= MAX_CACHED_PIXELS && pieces.size <= most) break;
      take(oldest);
      // Safari holds on to a canvas's memory until it is shrunk.
      ctx.canvas.width = 0;
    }
  }

  return {
    draw(target, key, bounds, paint, { opaque, edition } = {}) {
      const { a, b, c, d, e, f } = target.getTransform();
      const determinant = a * d - b * c;
      const { width, height } = target.canvas;
      const screen = { x: -Math.round(e), y: -Math.round(f), w: width, h: height };
      const whole = inWholePixels(boxOf(bounds, a, b, c, d));
      const seen = common(whole, screen);
      if (determinant === 0 || seen.w <= 0 || seen.h <= 0) return;
      const shows = `${a}|${b}|${c}|${d}|${whole.x}|${whole.y}|${whole.w}|${whole.h}|${edition}`;
      const layer = edition === undefined ? `${key}|${shows}` : key;
      const idOf = ({ x, y, w, h }: Rect): string =>
        `${layer}|${x - whole.x}|${y - whole.y}|${w}|${h}`;
      const isMissing = (square: Rect): boolean => pieces.get(idOf(square))?.shows !== shows;
      let hasPainted = false;

      function pieceAt(place: Rect, id = idOf(place)): Piece {
        const kept = pieces.get(id);
        if (kept?.shows === shows) return keep(id, kept);
        take(id);
        const ctx = kept?.ctx ?? createContext(place.w, place.h, opaque);
        // Giving a canvas a size also wipes it.
        if (kept) Object.assign(ctx.canvas, { width: place.w, height: place.h });
        ctx.setTransform(a, b, c, d, -place.x, -place.y);
        const k = 1 / determinant;
        paint(ctx, boxOf(place, d * k, -b * k, -c * k, a * k));
        hasPainted = true;
        return keep(id, { ctx, place, shows });
      }

      function piecesOfWorld(): Piece[] {
        const near = squaresOf(whole, inset(screen, -LOOK_AHEAD), target.canvas);
        const inView = near.filter((square) => overlaps(square, screen));
        const id = `${layer}|first`;
        const kept = pieces.get(id);
        const takesFirst = kept?.shows === shows ? holds(kept.place, seen) : inView.some(isMissing);
        const shown = takesFirst
          ? [pieceAt(common(whole, inset(screen, -SLACK)), id)]
          : inView.map((square) => pieceAt(square));
        const next = inView.find(isMissing) ?? near.find(isMissing);
        if (next && !hasPainted && edition === undefined) pieceAt(next);
        return shown;
      }

      const fits = whole.w <= width + 2 * SLACK && whole.h <= height + 2 * SLACK;
      const shown = fits ? [pieceAt(whole, layer)] : piecesOfWorld();
      target.resetTransform();
      for (const { ctx, place } of shown)
        target.drawImage(ctx.canvas, place.x - screen.x, place.y - screen.y);
      target.setTransform(a, b, c, d, e, f);
      trim(MAX_PIECES);
    },
    clear: () => trim(0),
  };
}

/** The squares of a layer that touch an area. On a small screen they are smaller, and so quicker. */
function squaresOf(whole: Rect, area: Rect, { width, height }: Size): Rect[] {
  const side = Math.min(width, height) < 600 ? 256 : 512;
  const { x, y, w, h } = common(whole, area);
  const squares = [];
  for (let top = y - ((y - whole.y) % side); top < y + h; top += side) {
    for (let left = x - ((x - whole.x) % side); left < x + w; left += side)
      squares.push(common(whole, { x: left, y: top, w: side, h: side }));
  }
  return squares;
}

/** Its sides are 0 or less if the two have nothing in common. */
function common(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return { x, y, w: Math.min(a.x + a.w, b.x + b.w) - x, h: Math.min(a.y + a.h, b.y + b.h) - y };
}

function holds(outer: Rect, inner: Rect): boolean {
  const { w, h } = common(outer, inner);
  return w === inner.w && h === inner.h;
}

function inWholePixels({ x, y, w, h }: Rect): Rect {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  return { x: left, y: top, w: Math.ceil(x + w) - left, h: Math.ceil(y + h) - top };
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
