// The saved JSON, and how it is checked. docs/saves.md describes it.
import { isCount, isList, isObject } from '../../framework/json.ts';
import { msg } from '../../sim/message.ts';
import { Refusal, shortened } from '../refusal.ts';
import { isSpeed, SETTING_VALUES, type Settings } from './settings.ts';

/** Version 2 only adds to version 1, so one reader serves both. */
export const SAVE_VERSION = 2;

export interface Entry {
  readonly score: number;
  /** When the run began, in ms since 1970. With the seed, it tells one run from another. */
  readonly at: number;
  readonly seed: number;
  /** Whether the player could know the seed beforehand. Version 1 did not say. */
  readonly known?: boolean;
}

export interface DailyResult {
  readonly score: number;
  readonly speed: number;
  /** When the round ended. Version 1 did not say. */
  readonly at?: number;
}

export interface KeptTrack {
  /** Empty once it has been deleted. */
  readonly code: string;
  /** When it was last changed. Between two tabs or saves, the later stands. */
  readonly at: number;
  /** The codes that undo goes back through. */
  readonly earlier?: readonly string[];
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
  /** The same, to its latest scores, oldest first. */
  recent: Record<string, readonly Entry[]>;
  /** `YYYY-MM-DD/GAME`. */
  daily: Record<string, DailyResult>;
  /** `GAME/ID`, to a track that the player has made or been sent. */
  tracks: Record<string, KeptTrack>;
}

export interface KeptRun extends Entry {
  /** The packed tape, in base 64. */
  readonly tape: string;
  readonly ranked: boolean;
  readonly ticks: number;
  /** When it was last played. */
  readonly until: number;
}

/** Runs are stored apart from the scores, and join them in an exported file. */
export type KeptRuns = Record<string, KeptRun>;

export interface Reading {
  /** All that was valid. */
  readonly save: Save;
  readonly runs: KeptRuns;
  /** The first thing that was not. */
  readonly problem: Refusal | undefined;
  /** Written by a later release than this one. */
  readonly isNewer: boolean;
}

export function emptySave(): Save {
  return {
    settings: {},
    choices: {},
    keys: {},
    pads: {},
    records: {},
    recent: {},
    daily: {},
    tracks: {},
  };
}

export function writeSave(sections: Partial<Save & { runs: KeptRuns }>, indent?: number): string {
  return JSON.stringify({ version: SAVE_VERSION, ...sections }, undefined, indent);
}

/** The last moment that a Date can hold. */
const LAST_DATE = 8.64e15;

const isName = (value: unknown): value is string => typeof value === 'string' && value !== '';
const isTime = (value: unknown): boolean => isCount(value) && value <= LAST_DATE;
const isEntries = (value: unknown): boolean => isList(value) && value.every(isEntry);

function isSetting(value: unknown, name: string): boolean {
  const offered = new Map<string, readonly unknown[]>(Object.entries(SETTING_VALUES));
  return offered.get(name)?.includes(value) ?? false;
}

function isEntry(value: unknown): boolean {
  return isObject(value) && isCount(value.score) && isCount(value.seed) && isTime(value.at);
}

function isDailyResult(value: unknown, key: string): boolean {
  if (!/^\d{4}-\d\d-\d\d\//.test(key) || !isObject(value)) return false;
  return isCount(value.score) && isSpeed(value.speed) && isTime(value.at ?? 0);
}

function isKeptRun(value: unknown): boolean {
  if (!isObject(value) || !isEntry(value)) return false;
  const { tape, ranked, ticks, until } = value;
  return isName(tape) && typeof ranked === 'boolean' && isCount(ticks) && isTime(until);
}

function isKeptTrack(value: unknown): boolean {
  if (!isObject(value)) return false;
  const { code, at, earlier = [] } = value;
  return typeof code === 'string' && isTime(at) && isList(earlier) && earlier.every(isName);
}

type Section = keyof Save | 'runs';

const CHECKS: Readonly<Record<Section, (value: unknown, key: string) => boolean>> = {
  settings: isSetting,
  choices: isName,
  keys: isName,
  pads: isCount,
  records: isEntries,
  recent: isEntries,
  daily: isDailyResult,
  tracks: isKeptTrack,
  runs: isKeptRun,
};

/** Keeps what is valid, and names what is not. It never throws. */
export function readSave(text: string): Reading {
  const [save, runs] = [emptySave(), {}];
  const unreadable = (cause: string): Reading => {
    return { save, runs, problem: new Refusal(cause), isNewer: false };
  };
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return unreadable(
      text.trim()
        ? msg('Not imported: it is not JSON, or is cut short.')
        : msg('Not imported: it is empty.'),
    );
  }
  if (!isObject(json) || !isCount(json.version) || json.version < 1) {
    return unreadable(msg('Not imported: it is not a Jam Cabinet save.'));
  }

  let problem: Refusal | undefined;
  for (const [name, section] of Object.entries(json)) {
    if (name === 'version') continue;
    if (!Object.hasOwn(CHECKS, name) || !isObject(section)) {
      const values = { name: shortened(name) };
      problem ??= new Refusal(msg('Not imported: "{name}" is not a part of a save.'), values);
      continue;
    }
    const kept: Record<string, unknown> = { ...save, runs }[name as Section];
    const check = CHECKS[name as Section];
    for (const [key, value] of Object.entries(section)) {
      const isNamed = name === 'settings' || key.includes('/');
      if (isNamed && check(value, key)) {
        kept[key] = value;
        continue;
      }
      const values = { key: shortened(key), name };
      problem ??= new Refusal(msg('Not imported: "{key}" in its {name} is not valid.'), values);
      if (isNamed && check === isEntries && isList(value)) kept[key] = value.filter(isEntry);
    }
  }
  return { save, runs, problem, isNewer: json.version > SAVE_VERSION };
}
