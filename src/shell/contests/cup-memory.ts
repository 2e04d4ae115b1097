// A cup in the tab's own storage: it outlasts a reload, and next week's party starts afresh.
import { isCount, isList, isObject } from '../../framework/json.ts';
import type { SafeStorage } from '../../framework/storage.ts';
import { SEATS } from '../../games/kit/seats.ts';

const KEY = 'jam-cabinet.cup';

export interface KeptCup {
  /** The ids of the games that are in it, in order. */
  readonly games: readonly unknown[];
  /** For each round so far, by seat. */
  readonly places: readonly (readonly number[])[];
  readonly cupsWon: readonly number[];
}

function isBySeat(value: unknown): value is readonly number[] {
  return isList(value) && value.length === SEATS.length && value.every(isCount);
}

function arePlaces(value: unknown): value is readonly number[] {
  return isBySeat(value) && value.every((place) => place >= 1 && place <= SEATS.length);
}

export function keepCup(tab: SafeStorage, cup: KeptCup): void {
  tab.write(KEY, JSON.stringify(cup));
}

/** Undefined unless a whole cup is stored. */
export function keptCup(tab: SafeStorage): KeptCup | undefined {
  let json: unknown;
  try {
    json = JSON.parse(tab.read(KEY) ?? '');
  } catch {
    return undefined;
  }
  const { games, places, cupsWon } = isObject(json) ? json : {};
  if (!isList(games) || !isList(places) || !isBySeat(cupsWon)) return undefined;
  const isWhole = games.length > 0 && places.length <= games.length;
  return isWhole && places.every(arePlaces) ? { games, places, cupsWon } : undefined;
}
