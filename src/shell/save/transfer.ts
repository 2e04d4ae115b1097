// Browsers drop a frame's storage now and then, so a save can leave as a file and come back.
import type { Game } from '../../games/game.ts';
import { msg } from '../../sim/message.ts';
import { Refusal } from '../refusal.ts';
import { readSave, type Reading, type Save } from './format.ts';
import { mergeProgress } from './records.ts';

/** Decades of Daily Fives fit in this. */
const MAX_SAVE_BYTES = 5_000_000;

/** Throws a `Refusal` unless the whole file is good. */
export async function readSaveFile(file: Blob): Promise<Reading> {
  if (file.size > MAX_SAVE_BYTES) throw new Refusal(msg('Not imported: it is over 5 MB.'));
  const reading = readSave(await file.text());
  if (reading.isNewer) throw new Refusal(msg('Not imported: it is from a newer version.'));
  if (reading.problem) throw reading.problem;
  return reading;
}

/** How many of a file's daily rounds were played here too, to another score. */
export function countClashes(here: Save, imported: Save): number {
  return Object.entries(imported.daily).filter(
    ([key, { score }]) => (here.daily[key]?.score ?? score) !== score,
  ).length;
}

/** What a save holds of one game, with the settings that apply to any. */
export function partOf(save: Save, { id }: Game): Save {
  const own = <Value>(section: Record<string, Value>, gameAt = 0): Record<string, Value> =>
    Object.fromEntries(
      Object.entries(section).filter(
        ([key]) => key.split('/')[gameAt] === id || key.startsWith('cabinet/'),
      ),
    );
  return {
    settings: save.settings,
    choices: own(save.choices),
    keys: own(save.keys),
    pads: own(save.pads),
    records: own(save.records),
    recent: own(save.recent),
    daily: own(save.daily, 1),
    tracks: own(save.tracks),
  };
}

/** Progress from both. A setting, a choice or a game's controls that were changed here stand. */
export function mergeImport(games: readonly Game[], here: Save, imported: Save): Save {
  return {
    ...mergeProgress(games, here, imported),
    settings: { ...imported.settings, ...here.settings },
    choices: { ...imported.choices, ...here.choices },
    keys: mergeControls(here.keys, imported.keys),
    pads: mergeControls(here.pads, imported.pads),
  };
}

/** A game's controls come whole from one side, since a mix could put two actions on one key. */
function mergeControls<Value>(
  here: Record<string, Value>,
  imported: Record<string, Value>,
): Record<string, Value> {
  const gameOf = (key: string): string | undefined => key.split('/')[0];
  const changedHere = new Set(Object.keys(here).map(gameOf));
  const fresh = Object.entries(imported).filter(([key]) => !changedHere.has(gameOf(key)));
  return { ...Object.fromEntries(fresh), ...here };
}
