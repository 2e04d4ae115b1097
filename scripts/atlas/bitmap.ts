import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import type { Size } from '../../src/framework/atlas.ts';
import { messageOf } from '../../src/framework/json.ts';
import type { Point } from '../../src/sim/vector.ts';
import { blaming, requireAtMost } from './files.ts';
import { MAX_BITMAP_MEGABYTES, MAX_SOURCE_SIDE } from './limits.ts';

/** Rows of 8-bit RGBA, not premultiplied. */
export interface Bitmap extends Size {
  readonly data: Buffer;
}

/** A picture of which only the size has been read, so that limits are checked before decoding. */
export interface Picture extends Size {
  readonly load: () => Promise<Bitmap>;
}

export const CHANNELS = 4;
export const BITMAP_FILE = /\.(png|webp|jpe?g|gif|tiff?|avif)$/i;

export function blank({ width, height }: Size): Bitmap {
  return { width, height, data: Buffer.alloc(width * height * CHANNELS) };
}

export function sameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

export function sizeText({ width, height }: Size): string {
  return `${width}×${height}`;
}

/** Copies bytes. Compositing would premultiply, which rounds the colours of translucent pixels. */
export function copyArea(source: Bitmap, from: Point, target: Bitmap, to: Point, size: Size): void {
  for (let row = 0; row < size.height; row++) {
    const start = ((from.y + row) * source.width + from.x) * CHANNELS;
    const at = ((to.y + row) * target.width + to.x) * CHANNELS;
    source.data.copy(target.data, at, start, start + size.width * CHANNELS);
  }
}

function unreadable(cause: unknown): never {
  throw new Error(`It is damaged, or not a picture (${messageOf(cause).trim()}).`, { cause });
}

/** Takes a file's path or its bytes. Colours stay as stored, whatever profile comes with them. */
export async function decode(input: string | Buffer): Promise<Bitmap> {
  const { data, info } = await sharp(input, { ignoreIcc: true, failOn: 'error' })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(unreadable);
  return { data, width: info.width, height: info.height };
}

export interface BitmapFile extends Picture {
  readonly isLossy: boolean;
}

export function measureBitmap(file: string): Promise<Omit<BitmapFile, 'load'>> {
  // Its cache goes by file name, and would hand the dev server a picture from before the last save.
  sharp.cache(false);
  return blaming(file, async () => {
    requireAtMost(MAX_BITMAP_MEGABYTES, file);
    const about = await sharp(file, { limitInputPixels: false }).metadata().catch(unreadable);
    const { width, height, format } = about;
    if (Math.max(width, height) > MAX_SOURCE_SIDE) {
      throw new Error(
        `It is ${sizeText(about)}, and the limit is ${MAX_SOURCE_SIDE} pixels a side.`,
      );
    }
    // A lossless WebP keeps its pixels in a chunk of this name.
    const isLossyWebp = format === 'webp' && !readFileSync(file).includes('VP8L');
    return { width, height, isLossy: isLossyWebp || format === 'jpeg' || format === 'heif' };
  });
}

/** Opens bitmaps of which only the last to be loaded stays decoded, however many there are. */
export function createOpener(): (file: string) => Promise<BitmapFile> {
  let last: { file: string; bitmap: Promise<Bitmap> } | undefined;
  return async (file) => ({
    ...(await measureBitmap(file)),
    load() {
      if (last?.file !== file) last = { file, bitmap: blaming(file, () => decode(file)) };
      return last.bitmap;
    },
  });
}
