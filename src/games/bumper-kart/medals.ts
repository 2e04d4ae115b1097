// What earns a medal. None of it changes a run or its score.
import { msg } from '../../sim/message.ts';
import { seconds } from '../../sim/time.ts';
import type { Medals } from '../game.ts';
import { scoredKart, standings } from './rules/scoring.ts';
import type { State, TrackId } from './rules/state.ts';

/**
 * The walls steer a kart that nobody does, and it smashes as much as a novice on its way to last
 * place. So bronze lies above what last place pays: these are third, second and first.
 */
const PODIUM: Medals = [330, 630, 1050];

export const RACE_MEDALS: Readonly<Record<TrackId, Medals>> = {
  fairground: PODIUM,
  dock: PODIUM,
  'ice-rink': PODIUM,
};
export const CUP_MEDALS: Medals = [900, 1650, 2500];
export const DAILY_MEDALS: Medals = [1750, 2000, 2600];
export const TIME_TRIAL_MEDALS: Readonly<Record<TrackId, Medals>> = {
  fairground: [seconds(65.5), seconds(60), seconds(58.5)],
  dock: [seconds(71.5), seconds(70), seconds(67.5)],
  'ice-rink': [seconds(64.5), seconds(61.5), seconds(60.5)],
};

/** One bad race does not cost a cup its medal, unless the cup was lost outright too. */
export function whyUnranked(state: State): string | undefined {
  const { mode, figures, settings, tracks } = state;
  const kart = scoredKart(state);
  if (mode !== 'cup') {
    return kart.finishedAt === null ? msg('Finish the race to set a record') : undefined;
  }
  const finishedAll = figures.playerLaps.length === settings.laps * tracks.length;
  const isLast = standings(state).at(-1) === kart.seat;
  return isLast && !finishedAll ? msg('Finish every race to set a record') : undefined;
}
