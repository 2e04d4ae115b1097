// The file that marks a folder's bitmaps as pixel art.
import path from 'node:path';
import { isObject } from '../../src/framework/json.ts';
import { blaming, fold, readText } from './files.ts';
import { requireOnly } from './formats/fields.ts';
import { readScript, requireUniqueKeys } from './formats/literals.ts';
import { butItIs } from './formats/page.ts';

export const PIXEL_ART_FILE = 'pixel-art.json';

/** Interface units to a pixel, or false for a picture that is to stay smooth. */
type Scale = number | false;

export function isPixelArtFile(file: string): boolean {
  return fold(path.basename(file)) === PIXEL_ART_FILE;
}

/** The scale of each bitmap that a marker covers. The nearest marker above it decides. */
export async function readScales(
  markers: readonly string[],
  bitmaps: readonly string[],
): Promise<Map<string, Scale>> {
  const scales = new Map<string, Scale>();
  for (const marker of markers.toSorted((a, b) => a.length - b.length)) {
    const folder = path.dirname(marker);
    const covered = bitmaps.filter((file) => !path.relative(folder, file).startsWith('..'));
    await blaming(marker, () => {
      const [literal] = readScript(readText(marker)).literals;
      if (!literal) throw new Error('It needs to be like { "scale": 4 }.');
      requireUniqueKeys(literal);
      requireOnly(['scale', 'files'], literal.value);
      const { scale, files = {} } = literal.value;
      if (!isObject(files)) throw new Error('"files" needs to be like { "boss.png": 6 }.');
      const usual = scaleOf('scale', scale);
      for (const file of covered) scales.set(file, usual);
      for (const [name, own] of Object.entries(files)) {
        const file = covered.find((other) => fold(other) === fold(path.join(folder, name)));
        if (!file) throw new Error(`"${name}" is not a bitmap in its folder.`);
        scales.set(file, scaleOf(name, own));
      }
    });
  }
  return scales;
}

function scaleOf(field: string, value: unknown): Scale {
  if (value === false || (typeof value === 'number' && value > 0 && value < Infinity)) return value;
  throw new Error(`"${field}" needs to be a number above 0, or false, ${butItIs(value)}.`);
}
