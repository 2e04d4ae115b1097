import { MAIN_SHEET, type Sprite, type Spot } from './atlas.ts';

/** Clear pixels around a cutout, so that its edges are sampled as they would be on the sheet. */
export const CUTOUT_MARGIN = 2;
const MOST_SHRINK = 8;
/** Drawn any nearer to its own size, a cutout would blur as it moves and turns. */
const MOST_SCALE = 0.87;

/** Gives one picture of a sprite as a bitmap of its own, with sides `shrink` times shorter. */
export interface CutOut {
  (sprite: Sprite, spot: Spot, shrink?: number): CanvasImageSource;
  /** Lets go of them all. */
  clear?(): void;
}

/** The power of two by which to shrink a cutout, in a context whose unit is a sheet pixel. */
export function shrinkFor(ctx: CanvasRenderingContext2D): number {
  const { a, b, c, d } = ctx.getTransform();
  const scale = Math.sqrt(Math.max(a * a + b * b, c * c + d * d));
  let shrink = 1;
  while (shrink < MOST_SHRINK && 2 * shrink * scale <= MOST_SCALE) shrink *= 2;
  return shrink;
}

/**
 * A vector sheet would be rasterised anew for every sprite drawn straight from it, and rasterising
 * it whole takes seconds on a phone. So each picture is cut out when it is first drawn, near the
 * size at which it is drawn, and kept until `clear`.
 */
export function createCutouts(sheets: ReadonlyMap<string, CanvasImageSource>): CutOut {
  const cutouts = new Map<Spot, Map<number, ImageBitmap>>();

  function cut(sprite: Sprite, spot: Spot, shrink: number): ImageBitmap {
    const [w, h] = [sprite.w / shrink, sprite.h / shrink];
    const canvas = new OffscreenCanvas(withMargins(w), withMargins(h));
    // This keeps the bitmap in main memory, where it outlives a lost graphics context.
    const ctx = canvas.getContext('2d', { willReadFrequently: true });
    const sheet = sheets.get(spot.sheet ?? MAIN_SHEET);
    if (!ctx || !sheet) throw new Error('This browser could not draw a sprite sheet.');
    ctx.rect(CUTOUT_MARGIN, CUTOUT_MARGIN, w, h);
    ctx.clip();
    ctx.setTransform(1 / shrink, 0, 0, 1 / shrink, CUTOUT_MARGIN, CUTOUT_MARGIN);
    ctx.imageSmoothingQuality = 'medium';
    ctx.drawImage(sheet, -spot.x, -spot.y);
    const cutout = canvas.transferToImageBitmap();
    canvas.width = 0;
    cutouts.set(spot, new Map(cutouts.get(spot)).set(shrink, cutout));
    return cutout;
  }

  function clear(): void {
    for (const sizes of cutouts.values()) for (const cutout of sizes.values()) cutout.close();
    cutouts.clear();
  }

  const cutOut: CutOut = (sprite, spot, shrink = 1) =>
    cutouts.get(spot)?.get(shrink) ?? cut(sprite, spot, shrink);
  return Object.assign(cutOut, { clear });
}

function withMargins(side: number): number {
  return Math.ceil(side) + 2 * CUTOUT_MARGIN;
}
