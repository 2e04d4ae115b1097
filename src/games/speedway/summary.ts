import type { Summary } from '../game.ts';
import { formatClock, formatPoints, ordinal } from '../kit/format.ts';
import { scoreOf, type State } from './rules/state.ts';
import { RACE } from './rules/tuning.ts';

export function summarise(state: State): Summary {
  const { race, endedBy } = state;
  if (!race) {
    return {
      headline: endedBy ? 'Crashed!' : 'Still driving!',
      detail: endedBy ? `You ran into a ${endedBy}.` : 'Not a scratch on the paint.',
      figures: [
        ['Time', formatClock(state.tick, 1)],
        ['Cars passed', formatPoints(state.passed)],
        ['Near misses', formatPoints(state.nearMisses)],
        ['Best combo', `x${state.bestCombo}`],
      ],
    };
  }
  return {
    headline: `${ordinal(race.place)} place${race.place <= 3 ? '!' : ''}`,
    picture: race.place <= 3 ? 'won' : 'poster',
    detail:
      race.extension === 'none'
        ? `${RACE.extendAt - scoreOf(state)} points short of extended play.`
        : 'You earned extended play and went the distance.',
    figures: [
      ['Laps', String(race.laps)],
      ['Place bonus', String(state.bonusPoints)],
      ['Fuel cans', String(race.cans)],
      ['Crashes', String(state.crashes)],
    ],
  };
}
