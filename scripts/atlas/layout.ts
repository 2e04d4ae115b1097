// Which pictures share a sheet.
import path from 'node:path';
import { MAIN_SHEET } from '../../src/framework/atlas.ts';
import { groupBy } from './group.ts';
import { sheetFile } from './own-output.ts';
import { pack, type Packing } from './pack.ts';
import { folderOf, type Source } from './source.ts';

export interface Sheet extends Packing {
  readonly name: string;
}

/** From this many pixels on, a bitmap compresses better alone, with its own palette. */
const LARGE_BITMAP = 128 * 128;

/**
 * For the page. Each folder has sheets of its own, so that a change in one moves nothing in
 * another, and its bitmaps are kept apart from its drawings, so that those stay vector.
 */
export function sheetsByFolder(sources: readonly Source[]): Sheet[] {
  return [...groupBy(sources, groupOf)].flatMap(([group, members]) =>
    pack(members).map((packing, index) => named(packing, index ? `${group}/${index + 1}` : group)),
  );
}

function groupOf({ name, svg, files: [picture, data], width, height }: Source): string {
  if (svg) return folderOf(name);
  const isAlone = data !== undefined || width * height >= LARGE_BITMAP;
  return `${folderOf(name)}/${isAlone ? path.basename(picture).normalize() : 'bitmaps'}`;
}

/** For `--out`: one sheet while all fits on it, and then further ones named after their files. */
export function sheetsTogether(sources: readonly Source[]): Sheet[] {
  return pack(sources).map((packing, index) =>
    named(packing, index ? sheetFile(index) : MAIN_SHEET),
  );
}

function named(packing: Packing, name: string): Sheet {
  return { ...packing, name, pictures: packing.pictures.map((one) => ({ ...one, sheet: name })) };
}
