// Finds each exported sheet's picture, however the two have been renamed since the export.
import path from 'node:path';
import { openBitmap, sameSize, sizeText } from './bitmap.ts';
import type { Page } from './exported-json.ts';
import { withoutExtension } from './files.ts';

export interface Sheet extends Page {
  /** The JSON file. */
  readonly file: string;
}

/** Names that Windows and macOS take to be the same are the same on every system. */
function fold(file: string): string {
  return file.normalize().toLowerCase();
}

/** `hero.json` goes with `hero.png`, and so does `hero.png.json`. */
export function isNamesake(json: string, picture: string): boolean {
  return [withoutExtension(picture), picture].map(fold).includes(fold(withoutExtension(json)));
}

function isNamedIn({ file, image }: Sheet, picture: string): boolean {
  if (!image) return false;
  return [image, path.basename(image)].some(
    (name) => fold(path.join(path.dirname(file), name)) === fold(picture),
  );
}

export async function findPicture(
  sheet: Sheet,
  sheets: readonly Sheet[],
  pictures: readonly string[],
  note: (text: string) => void,
): Promise<string> {
  const { file, image, size } = sheet;
  const fault = (problem: string): Error => new Error(`${file}: ${problem}.`);
  const others = sheets.filter((other) => other !== sheet);
  const isMultipack = others.some((other) => other.file === file);

  const namesakes = isMultipack ? [] : pictures.filter((picture) => isNamesake(file, picture));
  // A copied pair still names the original's picture.
  const isAnothers = (picture: string): boolean =>
    others.some((other) => other.file !== file && isNamesake(other.file, picture));
  const named = pictures.filter((picture) => isNamedIn(sheet, picture));
  const agreed = named.filter((picture) => namesakes.includes(picture));
  const likely =
    agreed.length > 0
      ? agreed
      : [...namesakes, ...named.filter((picture) => !namesakes[0] || !isAnothers(picture))];

  const isSpare = (picture: string): boolean =>
    path.dirname(picture) === path.dirname(file) &&
    !isAnothers(picture) &&
    !others.some((other) => isNamedIn(other, picture));
  const candidates = likely.length > 0 || !size ? likely : pictures.filter(isSpare);
  const fitting: string[] = [];
  for (const picture of candidates) {
    if (!size || sameSize(size, await openBitmap(picture))) fitting.push(picture);
  }

  const [found, rival] = fitting;
  const fix = 'Give the JSON and its picture one name, and put that in its "image"';
  if (rival) throw fault(`Its picture could be ${fitting.join(' or ')}. ${fix}`);
  if (found) {
    if (likely.length === 0) note(`${file}: Took ${found}, the only spare picture of its size.`);
    return found;
  }
  if (likely[0] && size) {
    const actual = `${likely[0]} is ${sizeText(await openBitmap(likely[0]))}`;
    throw fault(`It describes a ${sizeText(size)} picture, but ${actual}. Export both again`);
  }
  throw fault(`Its picture${image ? ` "${image}"` : ''} is not beside it as a PNG. ${fix}`);
}
