import { ENGLISH, type Translate } from '../../framework/language.ts';
import { msg } from '../../sim/message.ts';
import type { Summary } from '../game.ts';
import { formatClock, formatPlacing } from '../kit/format.ts';
import { scoreOf, type Race, type State } from './rules/state.ts';
import { RACE } from './rules/tuning.ts';

const CAUSES = {
  car: msg('You ran into a car.'),
  van: msg('You ran into a van.'),
  truck: msg('You ran into a truck.'),
} as const;

export function isOnPodium({ place }: Race): boolean {
  return place <= 3;
}

/** An endless run that has not crashed is one that the daily round's clock has stopped. */
export function summarise(state: State, t = ENGLISH): Summary {
  const { race, endedBy } = state;
  if (race) return summariseRace(state, race, t);
  const figures = [
    [t('Time'), formatClock(state.tick, 1, t)],
    [t('Cars passed'), t.number(state.passed)],
    [t('Near misses'), t.number(state.nearMisses)],
    [t('Best combo'), t('x{combo}', { combo: state.bestCombo })],
  ] as const;
  if (endedBy && endedBy !== 'flag')
    return { headline: t('Crashed!'), detail: t(CAUSES[endedBy]), picture: 'lost', figures };
  const detail = t('Not a scratch on the paint.');
  return { headline: t('You made it!'), detail, picture: 'won', figures };
}

function summariseRace(state: State, race: Race, t: Translate): Summary {
  const placing = formatPlacing(race.place, t);
  return {
    headline: isOnPodium(race) ? t('{placing}!', { placing }) : placing,
    picture: isOnPodium(race) ? 'won' : 'poster',
    detail:
      race.extension === 'none'
        ? t.plural(
            '{count} point short of extended play.',
            '{count} points short of extended play.',
            RACE.extendAt - scoreOf(state),
          )
        : t('You earned extended play and went the distance.'),
    figures: [
      [t('Laps'), t.number(race.laps)],
      [t('Place bonus'), t.number(state.bonusPoints)],
      [t('Fuel cans'), t.number(race.cans)],
      [t('Crashes'), t.number(state.crashes)],
    ],
  };
}
