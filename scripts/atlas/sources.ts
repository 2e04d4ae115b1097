import path from 'node:path';
import { readAtlas } from '../../src/framework/atlas.ts';
import { messageOf } from '../../src/framework/json.ts';
import { BITMAP_FILE, openBitmap, type Picture } from './bitmap.ts';
import { cutFrame } from './cut.ts';
import { isExportedSheet, readPages } from './exported-json.ts';
import { blaming, listFiles, readText, withoutExtension } from './files.ts';
import { MAX_PICTURES } from './limits.ts';
import { findPicture, isNamesake, type Sheet } from './pairing.ts';
import { openSvg } from './svg.ts';

export const ATLAS_FILE = 'atlas.json';
export const SHEET_FILE = 'sheet.png';

/** One picture to pack. Its size is in sheet pixels. */
export interface Source extends Picture {
  /** Such as `zombie/key`, `zombie/key.over` or `zombie/walk.2`. */
  readonly name: string;
  /** Where it came from, for messages. */
  readonly origin: string;
  /** The paths that it is read from. */
  readonly files: readonly string[];
  /** Whether it is cut from an artist's sheet. */
  readonly isFrame?: boolean;
  /** Its drawing, if that can ship as vector. */
  readonly svg?: string;
}

/** Hears of files that were skipped or guessed at. */
export type Note = (text: string) => void;

/** Every picture under a folder, in order of name. */
export async function readSources(folder: string, note: Note = console.warn): Promise<Source[]> {
  const files = listFiles(folder);
  const nameOf = (file: string): string =>
    path.relative(folder, file).split(path.sep).join('/').normalize();
  const bitmaps = files.filter((file) => BITMAP_FILE.test(file));
  const sheets: Sheet[] = [];
  const taken = new Set<string>();

  for (const file of files.filter((name) => /\.json$/i.test(name))) {
    const hasPicture = bitmaps.some((picture) => isNamesake(file, picture));
    const content = await blaming(file, () => readJson(file, hasPicture));
    if (Array.isArray(content)) sheets.push(...content);
    else if (content === 'own output') {
      const isBeside = (picture: string): boolean => path.dirname(picture) === path.dirname(file);
      for (const picture of bitmaps.filter(isBeside)) {
        if (/^sheet(-\d+)?\.png$/.test(path.basename(picture))) taken.add(picture);
      }
    } else note(`${file}: Skipped, as it is not a TexturePacker or Aseprite sheet.`);
  }

  const sources: Source[] = [];
  const add = (source: Source): void => {
    if (sources.push(source) <= MAX_PICTURES) return;
    throw new Error(`${source.origin} is beyond the limit of ${MAX_PICTURES} pictures.`);
  };
  for (const sheet of sheets) {
    const pictureFile = await findPicture(sheet, sheets, bitmaps, note);
    const picture = await openBitmap(pictureFile);
    const prefix = nameOf(sheet.file).replace(/[^/]*$/, '');
    taken.add(pictureFile);
    for (const frame of sheet.frames) {
      add({
        ...(await blaming(sheet.file, () => cutFrame(picture, frame))),
        name: prefix + frame.name.normalize(),
        origin: `${sheet.file} (frame "${frame.label}")`,
        files: [sheet.file, pictureFile],
        isFrame: true,
      });
    }
  }

  for (const file of files.filter((name) => !taken.has(name))) {
    const about = { name: withoutExtension(nameOf(file)), origin: file, files: [file] };
    if (/\.svg$/i.test(file)) add({ ...(await openSvg(file)), ...about });
    else if (/\.png$/i.test(file)) add({ ...(await openBitmap(file)), ...about });
    else if (BITMAP_FILE.test(file)) note(`${file}: Skipped, as it is neither SVG nor PNG.`);
  }
  if (sources.length === 0) throw new Error(`${folder} has no SVG, PNG or exported sheet to pack.`);
  return sources.sort(byName);
}

export function byName(a: Source, b: Source): number {
  return Number(a.name > b.name) - Number(a.name < b.name);
}

function readJson(file: string, hasPicture: boolean): Sheet[] | 'own output' | 'unrelated' {
  const text = readText(file);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    // Skipping a damaged sheet would pack its whole picture as one sprite.
    const mayBeSheet = hasPicture || /\b(frames|textures)\b|\0|^[\s{]*$/.test(text);
    if (!mayBeSheet && path.basename(file) !== ATLAS_FILE) return 'unrelated';
    throw new Error(`It is not valid JSON: ${withLine(messageOf(cause), text)}`, { cause });
  }
  if (isExportedSheet(json)) return readPages(json, text).map((page) => ({ ...page, file }));
  return path.basename(file) === ATLAS_FILE && isAtlas(json) ? 'own output' : 'unrelated';
}

/** Editors go by line, where Node 20 gives only an offset. */
function withLine(message: string, text: string): string {
  return message
    .replace(/\s+/g, ' ')
    .replace(
      /in JSON at position (\d+).*/,
      (_, offset) => `on line ${text.slice(0, Number(offset)).split(/\r\n?|\n/).length}.`,
    );
}

function isAtlas(json: unknown): boolean {
  try {
    return readAtlas(json).size > 0;
  } catch {
    return false;
  }
}
