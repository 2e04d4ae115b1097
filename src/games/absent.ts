// What stands in for the parts that a game may leave out. A `Game` always has every field, so code
// that reads one needs no check; code that offers a part to the player asks here first.
import type { Tune } from '../framework/audio/tune.ts';
import { IDLE } from '../sim/command.ts';
import type { DailyRound, Game, Medals, Mode } from './game.ts';

/** No score reaches these, whichever way a mode ranks. */
export const NO_MEDALS: Medals = [NaN, NaN, NaN];
export const NO_TUNE: Tune = { beatsPerMinute: 60, stepsPerBeat: 1, parts: [], drums: '.' };
/** It leaves its seat idle. */
export const NO_BOT: Game['createBot'] = () => () => IDLE;
export const NO_DAILY: DailyRound<unknown> = {
  mode: '',
  goal: '',
  limitTicks: 0,
  score: () => 0,
  medals: NO_MEDALS,
};

export function hasBot(game: Game): boolean {
  return game.createBot !== NO_BOT;
}

export function hasDaily(game: Game): boolean {
  return game.daily !== NO_DAILY;
}

/** Of a mode, a track or a daily round. A mode with tracks has them if any track does. */
export function hasMedals(of: Mode | { readonly medals: Medals; tracks?: never }): boolean {
  return of.tracks ? of.tracks.some(hasMedals) : of.medals !== NO_MEDALS;
}
