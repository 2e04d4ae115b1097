// The packer's own files, which may lie among its sources.
import path from 'node:path';
import { blaming, readText } from './files.ts';
import type { Note } from './formats/page.ts';

export const ATLAS_FILE = 'atlas.json';

const SHEET_FILE = /^sheet(-\d+)?\.png$/;
/** As the packer lays it out, which tells its atlas from an artist's of the same name. */
const OWN_TEXT = /^\{\r?\n( {2}".*": \{"x":\d+,"y":\d+,"w":.*\},?(\r?\n)+)+\}\r?\n$/;

export function sheetFile(index: number): string {
  return index === 0 ? 'sheet.png' : `sheet-${index + 1}.png`;
}

/** What is in `out` is about to be replaced, and needs no remark. */
export async function withoutOwnOutput(
  files: readonly string[],
  out: string | undefined,
  note: Note,
): Promise<string[]> {
  const folders = new Set<string>();
  for (const file of files.filter((other) => path.basename(other) === ATLAS_FILE)) {
    if (!OWN_TEXT.test(await blaming(file, () => readText(file)))) continue;
    folders.add(path.dirname(file));
    if (out === undefined || path.relative(out, path.dirname(file)) !== '') {
      note(`${file}: Skipped as the packer's own output. To import it, rename it.`);
    }
  }
  const isOutput = (name: string): boolean => name === ATLAS_FILE || SHEET_FILE.test(name);
  return files.filter(
    (file) => !(folders.has(path.dirname(file)) && isOutput(path.basename(file))),
  );
}
