// The condensed atlas: one entry a name, in the form that the page's own loader reads.
import { readAtlas, type Sprite, type Spot } from '../../../src/framework/atlas.ts';
import { isList, isObject, type JsonObject } from '../../../src/framework/json.ts';
import { requireUniqueKeys, type Literal } from './literals.ts';
import { plainFrame, ungarbled, type Frame, type Note, type Page, type Role } from './page.ts';

/** The frames are checked against their picture once that has been found. */
const ANY_SIZE = { width: Infinity, height: Infinity };

/** True of faulty boxes too, so that they are reported and not passed over. */
function isBox(value: unknown): boolean {
  return isObject(value) && ['x', 'y', 'w', 'h'].filter((field) => field in value).length >= 3;
}

function isBoxList(value: unknown): value is readonly unknown[] {
  return isList(value) && value.some(isBox);
}

export function isCondensed(json: JsonObject): boolean {
  return Object.values(json).some((entry) => isBox(entry) && isObject(entry) && 'w' in entry);
}

export function readCondensed(literal: Literal, image: string | undefined, note: Note): Page {
  const others: string[] = [];
  const entries = Object.entries(literal.value).flatMap(([name, entry]): [string, unknown][] => {
    if (isBox(entry)) return [[name, entry]];
    // Such as the letters of a font, each of its own size.
    if (isBoxList(entry)) return entry.map((box, index) => [`${name}.${index}`, box]);
    others.push(name);
    return [];
  });
  requireUniqueKeys(literal, ([name = '']) => !others.includes(name));
  if (others.length > 0) note(`Skipped what has no x, y, w and h: ${others.join(', ')}.`);

  const atlas = readAtlas(Object.fromEntries(entries), ANY_SIZE);
  const frames = [...atlas].flatMap(([name, sprite]) => framesOf(ungarbled(name), sprite));
  return { format: 'condensed', image, framesOn: () => frames };
}

/** One frame for each place, however many states and steps of an animation share it. */
function framesOf(name: string, sprite: Sprite): Frame[] {
  const places = new Map<string, { spot: Spot; roles: Role[] }>();
  function add(spot: Spot, part: string, duration?: number): void {
    const place = places.get(`${spot.x},${spot.y}`) ?? { spot, roles: [] };
    places.set(`${spot.x},${spot.y}`, place);
    place.roles.push({ sprite: name, part, duration, stopAfter: sprite.stopAfter });
  }
  add(sprite.up, 'up');
  for (const look of ['over', 'down'] as const) {
    if (sprite[look] !== sprite.up) add(sprite[look], look);
  }
  sprite.frames.forEach((spot, index) => add(spot, `${index}`, sprite.durations?.[index]));
  return [...places.values()].map(({ spot, roles }) => ({
    ...plainFrame(name, { ...spot, width: sprite.w, height: sprite.h }, roles),
    pixelSize: sprite.pixelSize,
  }));
}
