import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { atlasText } from './entries.ts';
import { replaceFiles } from './files.ts';
import type { Note } from './formats/page.ts';
import { sheetsTogether, type Sheet } from './layout.ts';
import { ATLAS_FILE, sheetFile } from './own-output.ts';
import { sheetPng } from './sheet.ts';
import { costsOf, ship, type Cost } from './shipment.ts';
import { readSources } from './sources.ts';

export interface Job {
  readonly from: string;
  readonly out: string;
  /** The project needs none, since its page is given a sheet by the build. */
  readonly withSheet: boolean;
}

export interface Result {
  readonly sheets: readonly Sheet[];
  readonly costs: readonly Cost[];
}

/** Packs a folder. Nothing is written unless all of it is sound. */
export async function writeAtlas({ from, out, withSheet }: Job, note?: Note): Promise<Result> {
  const sources = await readSources(from, note, out);
  const shipment = await ship(sources);
  const sheets = withSheet ? sheetsTogether(sources) : shipment.sheets;
  const outputs = new Map<string, string | Buffer>();
  for (const [index, sheet] of withSheet ? sheets.entries() : []) {
    outputs.set(path.join(out, sheetFile(index)), await sheetPng(sheet));
  }
  outputs.set(path.join(out, ATLAS_FILE), atlasText(sheets));

  const inputs = new Set(sources.flatMap(({ files }) => files).map(identity));
  const clash = [...outputs.keys()].find((file) => existsSync(file) && inputs.has(identity(file)));
  if (clash) throw new Error(`${clash} is a source, and would be overwritten. Use another --out.`);
  replaceFiles(outputs);
  return { sheets, costs: costsOf(shipment) };
}

/** The same however the path is spelt or linked. */
function identity(file: string): string {
  const { dev, ino } = statSync(file, { bigint: true });
  return `${dev}:${ino}`;
}
