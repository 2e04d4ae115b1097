// The saved JSON, and how it is checked. docs/saves.md describes it.
import { isCount, isList, isObject } from '../../framework/json.ts';
import { SETTING_VALUES, type Settings } from './settings.ts';

export const SAVE_VERSION = 1;

export interface Entry {
  readonly score: number;
  /** When the run began, in ms since 1970. With the seed, it tells one run from another. */
  readonly at: number;
  readonly seed: number;
}

export interface DailyResult {
  readonly score: number;
  readonly speed: number;
}

/** Each section holds only what the player has changed or earned. */
export interface Save {
  settings: Partial<Settings>;
  /** `GAME/mode`, `GAME/track` and `GAME/option/ID`. */
  choices: Record<string, string>;
  /** `GAME/LAYOUT/ACTION` to a key's code. Layout 0 is the lone player's; the rest are seats. */
  keys: Record<string, string>;
  /** The same, to a gamepad's button. */
  pads: Record<string, number>;
  /** `GAME/MODE/TRACK/SPEED` to its top five, best first. */
  records: Record<string, readonly Entry[]>;
  /** `YYYY-MM-DD/GAME`. */
  daily: Record<string, DailyResult>;
}

export interface Reading {
  /** All that was valid. */
  readonly save: Save;
  /** What was not, in words. */
  readonly problems: readonly string[];
  /** Written by a later release than this one. */
  readonly isNewer: boolean;
}

export function emptySave(): Save {
  return { settings: {}, choices: {}, keys: {}, pads: {}, records: {}, daily: {} };
}

export function writeSave(save: Save, indent?: number): string {
  return JSON.stringify({ version: SAVE_VERSION, ...save }, undefined, indent);
}

/** The last moment that a Date can hold. */
const LAST_DATE = 8.64e15;

const isName = (value: unknown): value is string => typeof value === 'string' && value !== '';
const isSpeed = (value: unknown): boolean => SETTING_VALUES.speed.some((speed) => speed === value);

function isSetting(value: unknown, name: string): boolean {
  const offered = new Map<string, readonly unknown[]>(Object.entries(SETTING_VALUES));
  return offered.get(name)?.includes(value) ?? false;
}

function isEntry(value: unknown): value is Entry {
  if (!isObject(value)) return false;
  return isCount(value.score) && isCount(value.seed) && isCount(value.at) && value.at <= LAST_DATE;
}

function isDailyResult(value: unknown, key: string): boolean {
  const isDated = /^\d{4}-\d\d-\d\d\//.test(key);
  return isDated && isObject(value) && isCount(value.score) && isSpeed(value.speed);
}

const CHECKS: Readonly<Record<keyof Save, (value: unknown, key: string) => boolean>> = {
  settings: isSetting,
  choices: isName,
  keys: isName,
  pads: isCount,
  records: (value) => isList(value) && value.every(isEntry),
  daily: isDailyResult,
};

/** Keeps what is valid, and names what is not. It never throws. */
export function readSave(text: string): Reading {
  const save = emptySave();
  const unreadable = (problem: string): Reading => ({ save, problems: [problem], isNewer: false });
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return unreadable(text.trim() ? 'it is not JSON, or is cut short' : 'it is empty');
  }
  if (!isObject(json) || !isCount(json.version) || json.version < 1) {
    return unreadable('it is not a Jam Cabinet save');
  }

  const problems: string[] = [];
  for (const [name, section] of Object.entries(json)) {
    if (name === 'version') continue;
    if (!Object.hasOwn(CHECKS, name) || !isObject(section)) {
      problems.push(`"${name}" is not a part of a save`);
      continue;
    }
    const kept: Record<string, unknown> = save[name as keyof Save];
    for (const [key, value] of Object.entries(section)) {
      const isNamed = name === 'settings' || key.includes('/');
      if (isNamed && CHECKS[name as keyof Save](value, key)) {
        kept[key] = value;
        continue;
      }
      problems.push(`"${key}" in its ${name} is not valid`);
      if (isNamed && name === 'records' && isList(value)) kept[key] = value.filter(isEntry);
    }
  }
  return { save, problems, isNewer: json.version > SAVE_VERSION };
}
