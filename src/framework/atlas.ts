import type { Point } from '../sim/vector.ts';
import { isCount, isList, isObject, type JsonObject } from './json.ts';

export type Look = 'up' | 'over' | 'down';

/** Where a sprite's pictures stand on the sheet. All of them share one size, in sheet pixels. */
export interface Sprite extends Readonly<Record<Look, Point>> {
  readonly w: number;
  readonly h: number;
  /** Empty unless it is an animation. */
  readonly frames: readonly Point[];
}

export type Atlas = ReadonlyMap<string, Sprite>;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Sheet pixels per interface unit. */
export const SHEET_DENSITY = 2;

/** Checks atlas JSON, and that it fits the sheet if one is given. Errors name the entry. */
export function readAtlas(json: unknown, sheet?: Size): Atlas {
  if (!isObject(json)) throw new Error('The atlas is not a JSON object of named sprites.');
  return new Map(Object.entries(json).map(([name, entry]) => [name, read(name, entry, sheet)]));
}

function read(name: string, entry: unknown, sheet?: Size): Sprite {
  const fault = (problem: string): Error => new Error(`Atlas entry "${name}" ${problem}.`);
  if (!isObject(entry)) throw fault('is not an object');

  const pixels = (source: JsonObject, field: string, least: number): number => {
    const value = source[field];
    if (isCount(value) && value >= least) return value;
    throw fault(`needs "${field}" to be a whole number, ${least} or more`);
  };
  const w = pixels(entry, 'w', 1);
  const h = pixels(entry, 'h', 1);

  const corner = (source: unknown, prefix = ''): Point => {
    if (!isObject(source)) throw fault('has a frame that is not an object');
    const x = pixels(source, `${prefix}x`, 0);
    const y = pixels(source, `${prefix}y`, 0);
    if (sheet && (x + w > sheet.width || y + h > sheet.height)) {
      throw fault(`reaches outside the ${sheet.width}×${sheet.height} sheet`);
    }
    return { x, y };
  };
  const up = corner(entry);
  const state = (look: Look): Point =>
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
