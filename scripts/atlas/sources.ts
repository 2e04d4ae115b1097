// Finds every picture under a folder, loose or on an artist's sheet.
import path from 'node:path';
import { BITMAP_FILE, createOpener, type BitmapFile } from './bitmap.ts';
import { cutFrame } from './cut.ts';
import { DATA_FILE, readPages } from './data-file.ts';
import { blaming, listFiles, withoutExtension } from './files.ts';
import type { Note } from './formats/page.ts';
import { MAX_PICTURES } from './limits.ts';
import { withoutOwnOutput } from './own-output.ts';
import { findPicture, isNamesake, type DataSheet } from './pairing.ts';
import { isPixelArtFile, PIXEL_ART_FILE, readScales } from './pixel-art.ts';
import { byName, roleOf, type Source } from './source.ts';
import { openSvg } from './svg.ts';

/** Editors' projects and the papers that come with a pack. Any other unused file gets a line. */
const PAPERWORK =
  /\.(ase|aseprite|tps|ftpp|fla|psd|xcf|kra|ai|md|url)$|^(licen[cs]e|readme|credits|thumbs\.db|desktop\.ini)/i;

/** In order of name. `out` is where the result will be written, if anywhere. */
export async function readSources(
  folder: string,
  note: Note = console.warn,
  out?: string,
): Promise<Source[]> {
  const files = await withoutOwnOutput(listFiles(folder), out, note);
  const nameOf = (file: string): string =>
    path.relative(folder, file).split(path.sep).join('/').normalize();
  const bitmaps = files.filter((file) => BITMAP_FILE.test(file));
  const scales = await readScales(files.filter(isPixelArtFile), bitmaps);
  const openBitmap = createOpener();
  const open = async (file: string): Promise<Opened> => ({
    ...(await openBitmap(file)),
    pixelSize: scales.get(file) || undefined,
  });

  const sources: Source[] = [];
  const add = (source: Source): void => {
    if (sources.push(source) <= MAX_PICTURES) return;
    throw new Error(`${source.origin} is beyond the limit of ${MAX_PICTURES} pictures.`);
  };
  const loose = new Set(files.filter((file) => !DATA_FILE.test(file)));
  const sheets = await readSheets(files, bitmaps, note);
  for (const sheet of sheets) {
    const file = await findPicture(sheet, sheets, bitmaps, note);
    if (file === undefined) continue;
    loose.delete(file);
    if (sheet.format === 'aseprite' && !scales.has(file)) {
      note(`${sheet.file}: Drawn smooth. For crisp pixels, add ${PIXEL_ART_FILE}: { "scale": 4 }.`);
    }
    const [picture, prefix] = [await open(file), nameOf(sheet.file).replace(/[^/]*$/, '')];
    (await blaming(sheet.file, () => cutSheet(sheet, file, picture, prefix))).forEach(add);
  }

  for (const file of loose) {
    const name = withoutExtension(nameOf(file));
    const about = { name, roles: [roleOf(name)], origin: file, files: [file] as const };
    if (/\.svg$/i.test(file)) add({ ...(await openSvg(file)), ...about });
    else if (/\.png$/i.test(file)) add({ ...(await open(file)), ...about });
    else if (BITMAP_FILE.test(file)) note(`${file}: Skipped, as it is neither SVG nor PNG.`);
    else if (!PAPERWORK.test(path.basename(file))) note(skipped(file));
  }
  if (sources.length === 0) throw new Error(`${folder} has no SVG, PNG or exported sheet to pack.`);
  return withoutClashes(sources, note).sort(byName);
}

type Opened = BitmapFile & Pick<Source, 'pixelSize'>;

function skipped(file: string): string {
  return `${file}: Skipped, as it is not a kind of sheet that docs/sprites.md lists.`;
}

async function readSheets(
  files: readonly string[],
  bitmaps: readonly string[],
  note: Note,
): Promise<DataSheet[]> {
  const sheets: DataSheet[] = [];
  for (const file of files.filter((name) => DATA_FILE.test(name) && !isPixelArtFile(name))) {
    const hasPicture = bitmaps.some((picture) => isNamesake(file, picture));
    const noteHere: Note = (text) => note(`${file}: ${text}`);
    const pages = await blaming(file, () => readPages(file, hasPicture, noteHere));
    if (pages.length === 0) note(skipped(file));
    sheets.push(...pages.map((page) => ({ ...page, file })));
  }
  return sheets;
}

function cutSheet(sheet: DataSheet, file: string, picture: Opened, prefix: string): Source[] {
  return sheet.framesOn(picture).map((frame) => ({
    ...picture,
    ...cutFrame(sheet, picture, frame),
    pixelSize: frame.pixelSize ?? picture.pixelSize,
    name: prefix + frame.name.normalize(),
    roles: frame.roles.map((role) => ({ ...role, sprite: prefix + role.sprite.normalize() })),
    origin: `${sheet.file} (frame "${frame.label}")`,
    files: [file, sheet.file],
    mayJoin: sheet.format === 'packed' || sheet.format === 'aseprite',
  }));
}

/** Drops the animations whose names an artist has given to something else. */
function withoutClashes(sources: readonly Source[], note: Note): Source[] {
  const owners = new Map(
    sources.flatMap(({ roles, origin }) =>
      roles.filter(({ isDerived }) => !isDerived).map(({ sprite }) => [sprite, origin] as const),
    ),
  );
  return sources.map((source) => ({
    ...source,
    roles: source.roles.filter(({ sprite, part, isDerived }) => {
      const owner = isDerived && owners.get(sprite);
      if (owner && part === '0') {
        note(`${source.origin}: The animation "${sprite}" is skipped, as ${owner} has that name.`);
      }
      return !owner;
    }),
  }));
}
