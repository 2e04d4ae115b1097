// What earns a medal. None of it changes a run or its score.
import { itemAt } from '../../sim/list.ts';
import { msg } from '../../sim/message.ts';
import { seconds } from '../../sim/time.ts';
import type { Medals } from '../game.ts';
import { isBuiltIn } from './rules/courses.ts';
import { tryCode } from './rules/design-code.ts';
import { countProps } from './rules/design.ts';
import { scoredKart, standings } from './rules/scoring.ts';
import type { State, TrackId } from './rules/state.ts';
import { POINTS_BY_PLACE, SCORE } from './rules/tuning.ts';

/**
 * The walls steer a kart that nobody does, and it smashes as much as a novice on its way to last
 * place. So bronze lies above what last place pays: these are third, second and first.
 */
const PODIUM: Medals = [330, 630, 1050];
const USUAL_PROPS = 60;

export const RACE_MEDALS: Readonly<Record<TrackId, Medals>> = {
  fairground: PODIUM,
  dock: PODIUM,
  'ice-rink': PODIUM,
  sidewinder: PODIUM,
  'pinball-pier': PODIUM,
  'moon-loop': PODIUM,
};
export const CUP_MEDALS: Medals = [900, 1650, 2500];
export const WILD_CUP_MEDALS: Medals = [900, 1600, 2400];
export const DAILY_MEDALS: Medals = [1750, 2000, 2600];
export const TIME_TRIAL_MEDALS: Readonly<Record<TrackId, Medals>> = {
  fairground: [seconds(65.5), seconds(60), seconds(58.5)],
  dock: [seconds(71.5), seconds(70), seconds(67.5)],
  'ice-rink': [seconds(64.5), seconds(61.5), seconds(60.5)],
  sidewinder: [seconds(66), seconds(61.5), seconds(60)],
  'pinball-pier': [seconds(60), seconds(56.5), seconds(55)],
  'moon-loop': [seconds(60), seconds(57.5), seconds(56.5)],
};

/** A track that bots have not proved yet has none within reach. */
export function timeTrialMedals(track: string): Medals {
  return isBuiltIn(track) ? TIME_TRIAL_MEDALS[track] : (tryCode(track)?.medals ?? [0, 0, 0]);
}

/** The podium's medals allow for some smashing, so they ask less where there is less to smash. */
export function ownRaceMedals(code: string): Medals {
  const share = Math.min(1, countProps(tryCode(code)?.design.items ?? []) / USUAL_PROPS);
  const medal = (place: 0 | 1 | 2): number => {
    const bare = itemAt(POINTS_BY_PLACE, 2 - place) * SCORE.perPoint;
    return bare + Math.floor((PODIUM[place] - bare) * share);
  };
  return [medal(0), medal(1), medal(2)];
}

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
