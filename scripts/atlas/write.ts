import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { atlasText } from './entries.ts';
import { replaceFiles } from './files.ts';
import { sheetsByFolder, sheetsTogether, type Sheet } from './layout.ts';
import { sheetPng } from './sheet.ts';
import { ATLAS_FILE, readSources, SHEET_FILE, type Note } from './sources.ts';

export interface Job {
  readonly from: string;
  readonly out: string;
  /** The project needs none, since its page is given a sheet by the build. */
  readonly withSheet: boolean;
}

/** Packs a folder. Nothing is written unless all of it is sound. */
export async function writeAtlas({ from, out, withSheet }: Job, note?: Note): Promise<Sheet[]> {
  const sources = await readSources(from, note);
  const sheets = withSheet ? sheetsTogether(sources) : sheetsByFolder(sources);
  const text = atlasText(sheets);
  const outputs = new Map<string, string | Buffer>();
  if (withSheet)
    for (const sheet of sheets)
      outputs.set(path.join(out, sheet.name || SHEET_FILE), await sheetPng(sheet));
  // Only decoding shows whether a bitmap is whole.
  else for (const { svg, load } of sources) if (!svg) await load();
  outputs.set(path.join(out, ATLAS_FILE), text);

  const inputs = new Set(sources.flatMap(({ files }) => files).map(identity));
  const clash = [...outputs.keys()].find((file) => existsSync(file) && inputs.has(identity(file)));
  if (clash) throw new Error(`${clash} is a source, and would be overwritten. Use another --out.`);
  replaceFiles(outputs);
  return sheets;
}

/** The same however the path is spelt or linked. */
function identity(file: string): string {
  const { dev, ino } = statSync(file, { bigint: true });
  return `${dev}:${ino}`;
}
