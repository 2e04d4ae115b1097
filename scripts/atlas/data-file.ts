// Tells which kind of sheet a data file describes.
import path from 'node:path';
import { messageOf } from '../../src/framework/json.ts';
import { readText, withoutExtension } from './files.ts';
import { isCondensed, readCondensed } from './formats/condensed.ts';
import { isExportedSheet, readExportedSheet } from './formats/exported-json.ts';
import { isGrid, readGrid } from './formats/grid.ts';
import { readScript, type Script } from './formats/literals.ts';
import { imageOf, type Note, type Page } from './formats/page.ts';
import { readStarling } from './formats/starling.ts';

export const DATA_FILE = /\.(json[5c]?|[mc]?js|ts|xml)$/i;

/** Words of the formats, or what is left of a file that was cut short or saved as UTF-16. */
const SIGNS_OF_A_SHEET = /\b(frames|textures|cell|TextureAtlas)\b|\bw["']?\s*:|\0|^[\s{]*$/;

/** No pages if it describes no sheet. `hasPicture` is whether a picture shares its name. */
export function readPages(file: string, hasPicture: boolean, note: Note): Page[] {
  const text = readText(file);
  const language = /\.xml$/i.test(file) ? 'XML' : /\.json.?$/i.test(file) ? 'JSON' : 'JavaScript';
  try {
    if (language === 'XML') return readStarling(text);
    const stem = withoutExtension(path.basename(file)).replace(/\.png$/i, '');
    const pages = pagesOf(readScript(text), stem, note);
    // Much that is not JSON is still a sound script.
    if (pages.length === 0 && language === 'JSON') JSON.parse(text);
    return pages;
  } catch (cause) {
    if (!(cause instanceof Error && /^(Syntax|SvgoParser)Error$/.test(cause.name))) throw cause;
    // Skipping a damaged sheet would pack its whole picture as one sprite.
    if (!hasPicture && !SIGNS_OF_A_SHEET.test(text)) return [];
    const problem = text.includes('\0') ? 'Save it as UTF-8.' : messageOf(cause);
    throw new Error(`It is not valid ${language}: ${problem.replace(/\s+/g, ' ')}`, { cause });
  }
}

function pagesOf({ literals, pictures }: Script, stem: string, note: Note): Page[] {
  const image = pictures.length === 1 ? imageOf(pictures[0]) : undefined;
  return literals.flatMap((literal) => {
    if (isExportedSheet(literal.value)) return readExportedSheet(literal, stem, note);
    if (isCondensed(literal.value)) return readCondensed(literal, image, note);
    return isGrid(literal.value) ? readGrid(literal, stem) : [];
  });
}
