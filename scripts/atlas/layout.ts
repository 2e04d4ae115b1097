// Which pictures share a sheet.
import { MAIN_SHEET } from '../../src/framework/atlas.ts';
import { pack, type Packing } from './pack.ts';
import type { Source } from './sources.ts';

export interface Sheet extends Packing {
  readonly name: string;
}

/** The first folder in a sprite's name, or none. */
export function folderOf(name: string): string {
  return name.slice(0, Math.max(0, name.indexOf('/')));
}

export function groupBy<Item, Key>(
  items: Iterable<Item>,
  keyOf: (item: Item) => Key,
): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(item);
  }
  return groups;
}

/**
 * For the page. Each folder has sheets of its own, so that a change in one moves nothing in
 * another, and its bitmaps are kept apart from its drawings, so that those stay vector.
 */
export function sheetsByFolder(sources: readonly Source[]): Sheet[] {
  const groups = groupBy(sources, ({ name, svg }) => folderOf(name) + (svg ? '' : '/bitmaps'));
  return [...groups].flatMap(([group, members]) =>
    pack(members).map((packing, index) => named(packing, index ? `${group}/${index + 1}` : group)),
  );
}

/** For `--out`: one sheet while all fits on it, and then further ones named after their files. */
export function sheetsTogether(sources: readonly Source[]): Sheet[] {
  return pack(sources).map((packing, index) =>
    named(packing, index ? `sheet-${index + 1}.png` : MAIN_SHEET),
  );
}

function named(packing: Packing, name: string): Sheet {
  return { ...packing, name, pictures: packing.pictures.map((one) => ({ ...one, sheet: name })) };
}
