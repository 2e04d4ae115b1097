// The JSON that TexturePacker, Aseprite and Adobe Animate write beside a sheet.
import type { Size } from '../../../src/framework/atlas.ts';
import { isCount, isList, isObject, type JsonObject } from '../../../src/framework/json.ts';
import type { Point } from '../../../src/sim/vector.ts';
import { sameSize, sizeText } from '../bitmap.ts';
import { withAnimations } from './aseprite.ts';
import { requireUniqueKeys, type Literal } from './literals.ts';
import { butItIs, imageOf, nameOfFrame, type Frame, type Note, type Page } from './page.ts';

const CORNER: Point = { x: 0, y: 0 };

/** Tells a sheet, even a faulty one, from other JSON that happens to have `frames`. */
export function isExportedSheet({ frames, textures, meta }: JsonObject): boolean {
  if (isList(textures)) return textures.some((page) => isObject(page) && 'frames' in page);
  if (!isObject(frames) && !isList(frames)) return false;
  return (
    (isObject(meta) && ('image' in meta || 'app' in meta)) ||
    Object.values(frames).some((frame) => isObject(frame) && isObject(frame.frame))
  );
}

/** `stem` is the file's name, for animations that have no other. */
export function readExportedSheet(literal: Literal, stem: string, note: Note): Page[] {
  requireUniqueKeys(literal, ([section]) => section === 'frames' || section === 'textures');
  const json = literal.value;
  if (isList(json.textures)) return json.textures.map((page) => readPage(page, page, stem, note));
  return [readPage(json, json.meta, stem, note)];
}

function readPage(page: unknown, about: unknown, stem: string, note: Note): Page {
  const listed = isObject(page) ? page.frames : undefined;
  const named = isList(listed)
    ? listed.map((frame) => [isObject(frame) ? frame.filename : undefined, frame] as const)
    : Object.entries(isObject(listed) ? listed : {});
  if (named.length === 0) throw new Error('It lists no frames.');
  const meta = isObject(about) ? about : {};
  const { app, size } = meta;
  const isAseprite = 'frameTags' in meta || (typeof app === 'string' && /aseprite/i.test(app));

  let frames = named.map(([label, frame], index) =>
    readFrame(typeof label === 'string' ? label : '', frame, index),
  );
  if (isAseprite) {
    const durations = named.map(([, frame]) => (isObject(frame) ? frame.duration : undefined));
    frames = withAnimations(frames, durations, meta.frameTags, stem, note);
  } else if (frames.some(isCropped)) {
    note('Its frames are cropped, so each has its cropped size. To keep them aligned, use Trim.');
    frames = frames.map((frame) => (isCropped(frame) ? { ...frame, offset: CORNER } : frame));
  }
  return {
    format: isAseprite ? 'aseprite' : 'packed',
    image: imageOf(meta.image),
    size: isObject(size) ? { width: sideOf(size.w), height: sideOf(size.h) } : undefined,
    framesOn: () => frames,
  };
}

function sideOf(value: unknown): number {
  const side = typeof value === 'string' ? Number(value) : value;
  if (isCount(side)) return side;
  throw new Error(`Its picture's size needs "w" and "h" to be whole numbers, ${butItIs(value)}.`);
}

/** TexturePacker's "Crop, keep position" gives an offset into an original that it has forgotten. */
function isCropped({ kept, whole, offset }: Frame): boolean {
  return sameSize(kept, whole) && (offset.x > 0 || offset.y > 0);
}

function readFrame(label: string, json: unknown, index: number): Frame {
  const name = nameOfFrame(label, index);
  const fault = (problem: string): Error => new Error(`Frame "${label}" ${problem}.`);
  if (!isObject(json)) throw fault('is not an object');
  if ('triangles' in json) throw fault('is a polygon. Export with the trim mode Trim or None');

  const read = (field: string, part: string, isSigned = false): number => {
    const box = json[field];
    const value = isObject(box) ? box[part] : undefined;
    if (typeof value === 'number' && isCount(isSigned ? Math.abs(value) : value)) return value;
    const kind = isSigned ? 'a whole number' : 'a whole number, 0 or more';
    throw fault(`needs ${field}.${part} to be ${kind}, ${butItIs(value)}`);
  };
  const sizeOf = (field: string): Size => ({ width: read(field, 'w'), height: read(field, 'h') });

  const rotated = json.rotated ?? false;
  if (typeof rotated !== 'boolean') throw fault('needs "rotated" to be true or false');
  const area = { x: read('frame', 'x'), y: read('frame', 'y'), ...sizeOf('frame') };
  const isPlaced = Boolean(json.spriteSourceSize);
  const whole = isPlaced || json.sourceSize ? sizeOf('sourceSize') : area;
  if (!isPlaced && !sameSize(area, whole)) throw fault('is trimmed, but has no spriteSourceSize');
  const stated = isPlaced ? sizeOf('spriteSourceSize') : area;
  const offset = isPlaced
    ? { x: read('spriteSourceSize', 'x', true), y: read('spriteSourceSize', 'y', true) }
    : CORNER;

  // Adobe Animate states the untrimmed size where the others state the trimmed.
  const isSmaller = area.width <= whole.width && area.height <= whole.height;
  const size = isSmaller && sameSize(stated, whole) ? area : stated;
  // Aseprite counts its inner padding as part of the frame.
  const padding = (area.width - size.width) / 2;
  if (!isCount(padding) || area.height - size.height !== 2 * padding) {
    throw fault(`is ${sizeText(area)}, but its spriteSourceSize is ${sizeText(size)}`);
  }
  const kept = { ...size, x: area.x + padding, y: area.y + padding };
  return { label, name, roles: [{ sprite: name, part: 'up' }], kept, rotated, offset, whole };
}
