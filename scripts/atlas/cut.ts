import type { Size } from '../../src/framework/atlas.ts';
import { blank, CHANNELS, copyArea, sizeText, type Bitmap, type Picture } from './bitmap.ts';
import type { Frame } from './exported-json.ts';

/** A frame of an artist's sheet, upright and at its size before trimming. */
export function cutFrame(sheet: Picture, frame: Frame): Picture {
  const { label, kept, rotated, offset, whole } = frame;
  const stored: Size = rotated ? { width: kept.height, height: kept.width } : kept;
  if (kept.x + stored.width > sheet.width || kept.y + stored.height > sheet.height) {
    throw new Error(`Frame "${label}" reaches outside its ${sizeText(sheet)} picture.`);
  }
  return {
    width: whole.width,
    height: whole.height,
    async load() {
      const [source, target] = [await sheet.load(), blank(whole)];
      if (rotated) copyTurnedBack(source, target, frame);
      else copyArea(source, kept, target, offset, kept);
      return target;
    },
  };
}

function copyTurnedBack(source: Bitmap, target: Bitmap, { kept, offset }: Frame): void {
  for (let y = 0; y < kept.height; y++) {
    for (let x = 0; x < kept.width; x++) {
      const from = (kept.y + x) * source.width + kept.x + kept.height - 1 - y;
      const to = (offset.y + y) * target.width + offset.x + x;
      target.data.writeUInt32LE(source.data.readUInt32LE(from * CHANNELS), to * CHANNELS);
    }
  }
}
