import { MAIN_SHEET, type Sprite, type Spot } from './atlas.ts';

/** Clear pixels around a cutout, so that its edges are sampled as they would be on the sheet. */
export const CUTOUT_MARGIN = 2;

/** Gives one picture of a sprite as a bitmap of its own. */
export type CutOut = (sprite: Sprite, spot: Spot) => CanvasImageSource;

/**
 * A vector sheet would be rasterised anew for every sprite drawn straight from it, and rasterising
 * it whole takes seconds on a phone. So each picture is cut out when it is first drawn, and kept.
 */
export function createCutouts(sheets: ReadonlyMap<string, CanvasImageSource>): CutOut {
  const cutouts = new Map<Spot, ImageBitmap>();

  function cut({ w, h }: Sprite, spot: Spot): ImageBitmap {
    const canvas = new OffscreenCanvas(withMargins(w), withMargins(h));
    // This keeps the bitmap in main memory, where it outlives a lost graphics context.
    const ctx = canvas.getContext('2d', { willReadFrequently: true });
    const sheet = sheets.get(spot.sheet ?? MAIN_SHEET);
    if (!ctx || !sheet) throw new Error('This browser could not draw a sprite sheet.');
    ctx.drawImage(sheet, CUTOUT_MARGIN - spot.x, CUTOUT_MARGIN - spot.y);
    const cutout = canvas.transferToImageBitmap();
    canvas.width = 0;
    cutouts.set(spot, cutout);
    return cutout;
  }

  return (sprite, spot) => cutouts.get(spot) ?? cut(sprite, spot);
}

/** Even, so that the half-size copy from which a small sprite is drawn has whole pixels. */
function withMargins(side: number): number {
  return side + 2 * CUTOUT_MARGIN + (side % 2);
}
