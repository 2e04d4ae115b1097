// Finds each exported sheet's picture, however the two have been renamed since the export.
import path from 'node:path';
import { measureBitmap, sameSize, sizeText } from './bitmap.ts';
import { fold, withoutExtension } from './files.ts';
import { liesOn, type Note, type Page } from './formats/page.ts';

export interface DataSheet extends Page {
  /** The file that describes it. */
  readonly file: string;
}

/** `hero.json` goes with `hero.png`, and so does `hero.png.json`. */
export function isNamesake(data: string, picture: string): boolean {
  return [withoutExtension(picture), picture].map(fold).includes(fold(withoutExtension(data)));
}

function isNamedIn({ file, image }: DataSheet, picture: string): boolean {
  if (!image) return false;
  return [image, path.basename(image)].some(
    (name) => fold(path.join(path.dirname(file), name)) === fold(picture),
  );
}

/** Those that share its file's name, or that it names. */
function likelyPictures(
  sheet: DataSheet,
  others: readonly DataSheet[],
  pictures: readonly string[],
): string[] {
  const isMultipack = others.some(({ file }) => file === sheet.file);
  const namesakes = isMultipack
    ? []
    : pictures.filter((picture) => isNamesake(sheet.file, picture));
  const named = pictures.filter((picture) => isNamedIn(sheet, picture));
  const agreed = named.filter((picture) => namesakes.includes(picture));
  if (agreed.length > 0) return agreed;
  // A copied pair still names the original's picture.
  const isAnothers = (picture: string): boolean =>
    others.some(({ file }) => isNamesake(file, picture));
  return [...namesakes, ...named.filter((picture) => !namesakes[0] || !isAnothers(picture))];
}

/** Those beside it that no other sheet claims. */
function sparePictures(
  sheet: DataSheet,
  others: readonly DataSheet[],
  pictures: readonly string[],
): string[] {
  const claims = (other: DataSheet, picture: string): boolean =>
    isNamedIn(other, picture) || (other.file !== sheet.file && isNamesake(other.file, picture));
  return pictures.filter(
    (picture) =>
      path.dirname(picture) === path.dirname(sheet.file) &&
      !others.some((other) => claims(other, picture)),
  );
}

async function suits(
  { size, framesOn }: DataSheet,
  picture: string,
  isGuess: boolean,
): Promise<boolean> {
  const actual = await measureBitmap(picture);
  if (size) return sameSize(size, actual);
  return !isGuess || framesOn(actual).every((frame) => liesOn(actual, frame));
}

/** Undefined if the file is skipped: a list of boxes with no picture may be no atlas at all. */
export async function findPicture(
  sheet: DataSheet,
  sheets: readonly DataSheet[],
  pictures: readonly string[],
  note: Note,
): Promise<string | undefined> {
  const { file, format, image, size } = sheet;
  const fault = (problem: string): Error => new Error(`${file}: ${problem}.`);
  const others = sheets.filter((other) => other !== sheet);
  const likely = likelyPictures(sheet, others, pictures);
  // Nearly any picture would suit a grid.
  const isGuess = likely.length === 0 && format !== 'grid';
  const fitting: string[] = [];
  for (const picture of isGuess ? sparePictures(sheet, others, pictures) : likely) {
    if (await suits(sheet, picture, isGuess)) fitting.push(picture);
  }

  const [found, rival] = fitting;
  const fix = `Give this file and its picture one name${image ? ', and name that inside it' : ''}`;
  if (rival) throw fault(`Its picture could be ${fitting.join(' or ')}. ${fix}`);
  if (found) {
    if (isGuess) note(`${file}: Took ${found}, the only spare picture that suits it.`);
    return found;
  }
  if (likely[0] && size) {
    const actual = `${likely[0]} is ${sizeText(await measureBitmap(likely[0]))}`;
    throw fault(`It describes a ${sizeText(size)} picture, but ${actual}. Export both again`);
  }
  if (format !== 'condensed') {
    throw fault(`Its picture${image ? ` "${image}"` : ''} is not beside it. ${fix}`);
  }
  note(`${file}: Skipped. It looks like an atlas, but no picture beside it is large enough.`);
  return undefined;
}
