// Gathers placed pictures into the entries of `atlas.json`.
import { DEFAULT_DURATION } from '../../src/framework/animation.ts';
import type { Spot } from '../../src/framework/atlas.ts';
import { sameSize, sizeText } from './bitmap.ts';
import type { Role } from './formats/page.ts';
import { groupBy } from './group.ts';
import type { Sheet } from './layout.ts';
import type { Placed } from './pack.ts';
import { byName, folderOf, roleOf } from './source.ts';

type Entry = Record<string, unknown>;
type Part = Placed & Role;
/** A sprite's pictures, by `up`, `over`, `down` or frame number. */
type Parts = Map<string, Part>;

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

function spritesOf(pictures: readonly Placed[]): Map<string, Parts> {
  const sprites = new Map<string, Parts>();
  function add(picture: Placed, role: Role): void {
    const parts = sprites.get(role.sprite) ?? new Map<string, Part>();
    const twin = parts.get(role.part);
    const name = role.isDerived ? role.sprite : picture.name;
    if (twin) throw new Error(`${twin.origin} and ${picture.origin} both make "${name}".`);
    sprites.set(role.sprite, parts.set(role.part, { ...picture, ...role }));
  }

  for (const picture of pictures) for (const role of picture.roles) add(picture, role);
  // A frame such as `walk.1` has an entry of its own, and also joins a sprite of its size.
  for (const picture of pictures.filter(({ mayJoin }) => mayJoin)) {
    const role = roleOf(picture.name);
    const isCast = picture.roles.some(({ sprite }) => sprite === role.sprite);
    if (isCast && !/^(over|down)$/.test(role.part)) continue;
    const main = sprites.get(role.sprite)?.get('up') ?? sprites.get(role.sprite)?.get('0');
    if (main ? sameSize(main, picture) : role.part === '0') add(picture, role);
  }
  return sprites;
}

function entryOf(name: string, parts: Parts): Entry {
  const frames = [...parts.values()]
    .filter(({ part }) => /^\d/.test(part))
    .sort((a, b) => Number(a.part) - Number(b.part));
  const main = parts.get('up') ?? frames[0];
  if (!main) {
    const origins = [...parts.values()].map(({ origin }) => origin).join(' and ');
    throw new Error(`${origins}: A button state needs a plain "${name}" beside it.`);
  }
  for (const part of parts.values()) requireAlike(part, main);

  // What is undefined is left out of the text.
  const { x, y, width: w, height: h } = main;
  const entry: Entry = { x, y, w, h, sheet: main.sheet || undefined, pixel_size: main.pixelSize };
  const spotOf = ({ x, y, sheet }: Placed): Spot =>
    sheet === main.sheet ? { x, y } : { x, y, sheet };
  for (const look of ['over', 'down']) {
    const picture = parts.get(look);
    if (!picture) continue;
    for (const [field, value] of Object.entries(spotOf(picture))) entry[`${look}_${field}`] = value;
  }
  if (frames.length > 0) entry.frames = frames.map(spotOf);
  if (frames.some(({ duration }) => duration)) {
    entry.durations = frames.map(({ duration }) => duration ?? DEFAULT_DURATION);
  }
  return { ...entry, stop_after: main.stopAfter };
}

function requireAlike(picture: Placed, main: Placed): void {
  if (!sameSize(picture, main)) {
    const sizes = `is ${sizeText(picture)}, but must match the ${sizeText(main)}`;
    throw new Error(`${picture.origin} ${sizes} of ${main.origin}.`);
  }
  if (picture.pixelSize !== main.pixelSize) {
    throw new Error(`${picture.origin} must have the same pixel-art scale as ${main.origin}.`);
  }
}
