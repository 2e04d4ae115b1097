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
  /** In milliseconds, one for each frame. */
  readonly durations?: readonly number[];
  /** How many frames it shows, going round if need be, before it stays on the last. */
  readonly stopAfter?: number;
  /** Interface units to a pixel, if it is pixel art. */
  readonly pixelSize?: number;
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

  const count = (source: JsonObject, field: string, least: number): number => {
    const value = source[field];
    if (isCount(value) && value >= least) return value;
    throw fault(`needs "${field}" to be a whole number, ${least} or more`);
  };
  const w = count(entry, 'w', 1);
  const h = count(entry, 'h', 1);

  const corner = (source: unknown, prefix = ''): Spot => {
    if (!isObject(source)) throw fault('has a frame that is not an object');
    const x = count(source, `${prefix}x`, 0);
    const y = count(source, `${prefix}y`, 0);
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
  const { durations, pixel_size: pixelSize } = entry;
  if (durations !== undefined && !areDurations(durations, frames.length)) {
    throw fault('needs "durations" to be a number above 0 for each frame');
  }
  if (pixelSize !== undefined && !isAboveZero(pixelSize)) {
    throw fault('needs "pixel_size" to be a number above 0');
  }
  return {
    w,
    h,
    up,
    over: state('over'),
    down: state('down'),
    frames: frames.map((f) => corner(f)),
    ...(durations && { durations }),
    ...(pixelSize && { pixelSize }),
    ...('stop_after' in entry && { stopAfter: count(entry, 'stop_after', 1) }),
  };
}

function isAboveZero(value: unknown): value is number {
  return typeof value === 'number' && value > 0 && value < Infinity;
}

function areDurations(value: unknown, count: number): value is readonly number[] {
  return isList(value) && value.length === count && value.every(isAboveZero);
}
