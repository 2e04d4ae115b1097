import { blank, CHANNELS, sizeText, type Bitmap, type Picture } from './bitmap.ts';
import { blaming } from './files.ts';
import { liesOn, type Frame } from './formats/page.ts';
import type { DataSheet } from './pairing.ts';

/** A frame of an artist's sheet, upright and at its size before trimming. */
export function cutFrame({ file, format }: DataSheet, picture: Picture, frame: Frame): Picture {
  const { label, whole } = frame;
  const fault = (problem: string): Error => new Error(`Frame "${label}" ${problem}.`);
  if (whole.width === 0 || whole.height === 0) throw fault('has no width or no height');
  if (!liesOn(picture, frame)) throw fault(`reaches outside its ${sizeText(picture)} picture`);
  return {
    width: whole.width,
    height: whole.height,
    async load() {
      const [source, target] = [await picture.load(), blank(whole)];
      return blaming(file, () => {
        // Aseprite's trim by grid overhangs the canvas, where the artist saw nothing either.
        if (restore(source, target, frame) || format === 'aseprite') return target;
        throw fault(`does not fit inside its untrimmed size of ${sizeText(whole)}`);
      });
    },
  };
}

/** Whether every visible pixel found a place. */
function restore(source: Bitmap, target: Bitmap, { kept, offset, rotated }: Frame): boolean {
  let isWhole = true;
  for (let row = 0; row < kept.height; row++) {
    for (let column = 0; column < kept.width; column++) {
      const from = rotated
        ? (kept.y + column) * source.width + kept.x + kept.height - 1 - row
        : (kept.y + row) * source.width + kept.x + column;
      const rgba = source.data.readUInt32BE(from * CHANNELS);
      const x = offset.x + column;
      const y = offset.y + row;
      if (x >= 0 && y >= 0 && x < target.width && y < target.height) {
        target.data.writeUInt32BE(rgba, (y * target.width + x) * CHANNELS);
      } else if ((rgba & 0xff) > 0) isWhole = false;
    }
  }
  return isWhole;
}
