import type { Spot } from '../../src/framework/atlas.ts';
import { sameSize, sizeText } from './bitmap.ts';
import { folderOf, groupBy, type Sheet } from './layout.ts';
import type { Placed } from './pack.ts';
import { byName } from './sources.ts';

type Entry = Record<string, unknown>;
/** A sprite's pictures, by `up`, `over`, `down` or frame number. */
type Parts = Map<string, Placed>;

/** The text of `atlas.json`. A line an entry and a gap between folders, so that it merges well. */
export function atlasText(sheets: readonly Sheet[]): string {
  const sprites = spritesOf(sheets.flatMap(({ pictures }) => pictures).sort(byName));
  const folders = [...groupBy(sprites, ([name]) => folderOf(name)).values()].map((folder) =>
    folder
      .map(([name, parts]) => `  ${JSON.stringify(name)}: ${JSON.stringify(entryOf(name, parts))}`)
      .join(',\n'),
  );
  return `{\n${folders.join(',\n\n')}\n}\n`;
}

function split(fullName: string): [name: string, part: string] {
  const [, name = fullName, part = 'up'] = /^(.+)\.(over|down|\d+)$/.exec(fullName) ?? [];
  return [name, part.replace(/^0+\B/, '')];
}

function spritesOf(pictures: readonly Placed[]): Map<string, Parts> {
  const sprites = new Map<string, Parts>();
  function add(name: string, part: string, picture: Placed): void {
    const parts = sprites.get(name) ?? new Map<string, Placed>();
    const twin = parts.get(part);
    if (twin) throw new Error(`${twin.origin} and ${picture.origin} both make "${picture.name}".`);
    sprites.set(name, parts.set(part, picture));
  }

  // A sheet's frame always has an entry under its full name, even one such as `walk.1`.
  for (const picture of pictures) {
    if (picture.isFrame) add(picture.name, 'up', picture);
    else add(...split(picture.name), picture);
  }
  // It is also a state or an animation frame, where there is a sprite of its size to join.
  for (const picture of pictures.filter(({ isFrame }) => isFrame)) {
    const [name, part] = split(picture.name);
    if (part === 'up') continue;
    const main = sprites.get(name)?.get('up') ?? sprites.get(name)?.get('0');
    if (main ? sameSize(main, picture) : part === '0') add(name, part, picture);
  }
  return sprites;
}

function entryOf(name: string, parts: Parts): Entry {
  const frames = [...parts]
    .filter(([part]) => /^\d/.test(part))
    .sort(([a], [b]) => Number(a) - Number(b))
    .map(([, frame]) => frame);
  const main = parts.get('up') ?? frames[0];
  for (const picture of parts.values()) {
    if (main && !sameSize(picture, main)) {
      const sizes = `is ${sizeText(picture)}, but must match the ${sizeText(main)}`;
      throw new Error(`${picture.origin} ${sizes} of ${main.origin}.`);
    }
  }
  if (!main) {
    const origins = [...parts.values()].map(({ origin }) => origin).join(' and ');
    throw new Error(`${origins}: A button state needs a plain "${name}" beside it.`);
  }
  const entry: Entry = { x: main.x, y: main.y, w: main.width, h: main.height };
  if (main.sheet) entry.sheet = main.sheet;
  const spotOf = ({ x, y, sheet }: Placed): Spot =>
    sheet === main.sheet ? { x, y } : { x, y, sheet };
  for (const look of ['over', 'down']) {
    const picture = parts.get(look);
    if (!picture) continue;
    for (const [field, value] of Object.entries(spotOf(picture))) entry[`${look}_${field}`] = value;
  }
  if (frames.length > 0) entry.frames = frames.map(spotOf);
  return entry;
}
