import type { Point } from '../sim/vector.ts';
import { isCount, isList, isObject, type JsonObject } from './json.ts';

export type Look = 'up' | 'over' | 'down';

/** A picture's top left corner. */
export interface Spot extends Point {
  /** The sheet that holds it, where there are several. */
  readonly sheet?: string;
}

/** Where a sprite's pictures stand. All of them share one size, in sheet pixels. */
export interface Sprite extends Readonly<Record<Look, Spot>> {
  readonly w: number;
  readonly h: number;
  /** Empty unless it is an animation. */
  readonly frames: readonly Spot[];
}

export type Atlas = ReadonlyMap<string, Sprite>;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Sheet pixels per interface unit. */
export const SHEET_DENSITY = 2;

/** The name of the sheet on which pictures stand that name none. */
export const MAIN_SHEET = '';

type Sheets = ReadonlyMap<string, Size>;

/** Checks atlas JSON, and that it fits its sheet or sheets if given. Errors name the entry. */
export function readAtlas(json: unknown, sheet?: Size | Sheets): Atlas {
  if (!isObject(json)) throw new Error('The atlas is not a JSON object of named sprites.');
  const sheets = sheet && 'width' in sheet ? new Map([[MAIN_SHEET, sheet]]) : sheet;
  return new Map(Object.entries(json).map(([name, entry]) => [name, read(name, entry, sheets)]));
}

function read(name: string, entry: unknown, sheets?: Sheets): Sprite {
  const fault = (problem: string): Error => new Error(`Atlas entry "${name}" ${problem}.`);
  if (!isObject(entry)) throw fault('is not an object');

  const pixels = (source: JsonObject, field: string, least: number): number => {
    const value = source[field];
    if (isCount(value) && value >= least) return value;
    throw fault(`needs "${field}" to be a whole number, ${least} or more`);
  };
  const w = pixels(entry, 'w', 1);
  const h = pixels(entry, 'h', 1);

  const corner = (source: unknown, prefix = ''): Spot => {
    if (!isObject(source)) throw fault('has a frame that is not an object');
    const x = pixels(source, `${prefix}x`, 0);
    const y = pixels(source, `${prefix}y`, 0);
    const sheet = source[`${prefix}sheet`] ?? entry.sheet ?? MAIN_SHEET;
    if (typeof sheet !== 'string') throw fault('needs "sheet" to be a name');
    const size = sheets?.get(sheet);
    if (sheets && !size) throw fault(`is on the sheet "${sheet}", which is missing`);
    if (size && (x + w > size.width || y + h > size.height)) {
      throw fault(`reaches outside the ${size.width}×${size.height} sheet`);
    }
    return sheet === MAIN_SHEET ? { x, y } : { x, y, sheet };
  };
  const up = corner(entry);
  const state = (look: Look): Spot =>
    `${look}_x` in entry || `${look}_y` in entry ? corner(entry, `${look}_`) : up;

  const frames = entry.frames ?? [];
  if (!isList(frames)) throw fault('has "frames" that is not a list');
  return {
    w,
    h,
    up,
    over: state('over'),
    down: state('down'),
    frames: frames.map((f) => corner(f)),
  };
}
