import type { Point } from '../../src/sim/vector.ts';
import type { Placed } from './pack.ts';

type Entry = Record<string, number | Point[]>;

/** The text of `atlas.json`: one line an entry, so that its diffs are readable. */
export function atlasText(pictures: readonly Placed[]): string {
  const sprites = new Map<string, Map<string, Placed>>();
  for (const picture of pictures) {
    const [, name = picture.name, part = 'up'] = /^(.+)\.(over|down|\d+)$/.exec(picture.name) ?? [];
    const parts = sprites.get(name) ?? new Map<string, Placed>();
    const twin = parts.get(part);
    if (twin) throw new Error(`${twin.file} and ${picture.file} both make "${picture.name}".`);
    sprites.set(name, parts.set(part, picture));
  }
  const lines = [...sprites].map(
    ([name, parts]) => `  ${JSON.stringify(name)}: ${JSON.stringify(entryOf(name, parts))}`,
  );
  return `{\n${lines.join(',\n')}\n}\n`;
}

function entryOf(name: string, parts: ReadonlyMap<string, Placed>): Entry {
  const frames = [...parts]
    .filter(([part]) => /^\d/.test(part))
    .sort(([a], [b]) => Number(a) - Number(b))
    .map(([, frame]) => frame);
  const main = parts.get('up') ?? frames[0];
  if (!main) throw new Error(`"${name}" has an over or down picture, but no plain one.`);
  for (const { file, width, height } of parts.values()) {
    if (width !== main.width || height !== main.height) {
      throw new Error(`${file} must be the same size as ${main.file}.`);
    }
  }
  const entry: Entry = { x: main.x, y: main.y, w: main.width, h: main.height };
  for (const look of ['over', 'down']) {
    const picture = parts.get(look);
    if (picture) Object.assign(entry, { [`${look}_x`]: picture.x, [`${look}_y`]: picture.y });
  }
  if (frames.length > 0) entry.frames = frames.map(({ x, y }) => ({ x, y }));
  return entry;
}
