// The JSON that TexturePacker and Aseprite write beside a sheet.
import type { Size } from '../../src/framework/atlas.ts';
import { isCount, isList, isObject, type JsonObject } from '../../src/framework/json.ts';
import type { Point } from '../../src/sim/vector.ts';
import { sameSize, sizeText } from './bitmap.ts';

export interface Frame {
  /** As the JSON has it, for messages. */
  readonly label: string;
  readonly name: string;
  /** The part that trimming kept: its corner on the sheet and its upright size. */
  readonly kept: Point & Size;
  /** Whether the sheet holds it turned a quarter clockwise. */
  readonly rotated: boolean;
  /** Where the kept part stands in the whole. */
  readonly offset: Point;
  readonly whole: Size;
}

/** One picture's frames. A multipack file has several pages. */
export interface Page {
  readonly image: string | undefined;
  readonly size: Size | undefined;
  readonly frames: readonly Frame[];
}

/** Only these go, so that `walk.1` keeps its name. Aseprite ends an unsaved sprite with a dot. */
const FRAME_EXTENSION = /\.(png|webp|jpe?g|gif|tiff?|avif|bmp|tga|psd|svgz?|ase|aseprite|)$/i;

/** Tells a sheet, even a faulty one, from other JSON that happens to have `frames`. */
export function isExportedSheet(json: unknown): json is JsonObject {
  if (!isObject(json)) return false;
  const { frames, textures, meta } = json;
  if (isList(textures)) return textures.some((page) => isObject(page) && 'frames' in page);
  if (!isObject(frames) && !isList(frames)) return false;
  return (
    (isObject(meta) && ('image' in meta || 'app' in meta)) ||
    Object.values(frames).some((frame) => isObject(frame) && isObject(frame.frame))
  );
}

export function readPages(json: JsonObject, text: string): Page[] {
  requireUniqueKeys(text);
  if (isList(json.textures)) return json.textures.map((page) => readPage(page, page));
  return [readPage(json, json.meta)];
}

/** `JSON.parse` keeps only the last of equal keys, which would lose frames without a word. */
function requireUniqueKeys(text: string): void {
  const open: Set<string>[] = [];
  for (const [token, string = '', colon] of text.matchAll(/("(?:[^"\\]|\\.)*")(\s*:)?|[{}]/g)) {
    if (token === '{') open.push(new Set());
    else if (token === '}') open.pop();
    else if (colon && open.at(-1)?.has(string)) {
      throw new Error(`${string} appears twice. Give every frame a name of its own.`);
    } else if (colon) open.at(-1)?.add(string);
  }
}

function readPage(page: unknown, meta: unknown): Page {
  const frames = isObject(page) ? page.frames : undefined;
  const named = isList(frames)
    ? frames.map((frame) => [isObject(frame) ? frame.filename : undefined, frame] as const)
    : Object.entries(isObject(frames) ? frames : {});
  if (named.length === 0) throw new Error('It lists no frames.');
  const { image, size } = isObject(meta) ? meta : {};
  return {
    image: typeof image === 'string' ? image.replaceAll('\\', '/') : undefined,
    size: isObject(size) ? { width: Number(size.w), height: Number(size.h) } : undefined,
    frames: named.map(([label, frame], index) =>
      readFrame(typeof label === 'string' ? label : '', frame, index),
    ),
  };
}

function nameOf(label: string, index: number): string {
  const name = label
    .replaceAll('\\', '/')
    .replace(/^(\.?\/)+/, '')
    .replace(FRAME_EXTENSION, '');
  if (name.trim() === '') {
    const fix = 'In Aseprite, set Item Filename to {title}.{frame}';
    throw new Error(`Frame number ${index + 1} has no name. ${fix}.`);
  }
  if (name.includes('\uFFFD')) throw new Error(`Frame "${label}" is garbled. Save as UTF-8.`);
  return name;
}

function readFrame(label: string, json: unknown, index: number): Frame {
  const name = nameOf(label, index);
  const fault = (problem: string): Error => new Error(`Frame "${label}" ${problem}.`);
  if (!isObject(json)) throw fault('is not an object');
  if ('triangles' in json) throw fault('is a polygon. Export with the trim mode Trim or None');

  const count = (field: string, part: string): number => {
    const box = json[field];
    const value = isObject(box) ? box[part] : undefined;
    if (isCount(value)) return value;
    const found = value === undefined ? 'it is missing' : `it is ${JSON.stringify(value)}`;
    throw fault(`needs ${field}.${part} to be a whole number, 0 or more, but ${found}`);
  };
  const cornerOf = (field: string): Point => ({ x: count(field, 'x'), y: count(field, 'y') });
  const sizeOf = (field: string): Size => ({ width: count(field, 'w'), height: count(field, 'h') });

  const rotated = json.rotated ?? false;
  if (typeof rotated !== 'boolean') throw fault('needs "rotated" to be true or false');
  const area = { ...cornerOf('frame'), ...sizeOf('frame') };
  const isPlaced = Boolean(json.spriteSourceSize);
  const whole = isPlaced || json.sourceSize ? sizeOf('sourceSize') : area;
  if (whole.width === 0 || whole.height === 0) throw fault('has no width or no height');
  if (!isPlaced && !sameSize(area, whole)) throw fault('is trimmed, but has no spriteSourceSize');
  const size = isPlaced ? sizeOf('spriteSourceSize') : area;
  const offset = isPlaced ? cornerOf('spriteSourceSize') : { x: 0, y: 0 };

  // Aseprite counts its inner padding as part of the frame.
  const padding = (area.width - size.width) / 2;
  if (!isCount(padding) || area.height - size.height !== 2 * padding) {
    throw fault(`is ${sizeText(area)}, but its spriteSourceSize is ${sizeText(size)}`);
  }
  if (offset.x + size.width > whole.width || offset.y + size.height > whole.height) {
    throw fault(`does not fit inside its sourceSize of ${sizeText(whole)}`);
  }
  const kept = { ...size, x: area.x + padding, y: area.y + padding };
  return { label, name, kept, rotated, offset, whole };
}
