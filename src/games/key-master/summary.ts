import { ENGLISH, type Translate } from '../../framework/language.ts';
import { msg } from '../../sim/message.ts';
import type { Summary } from '../game.ts';
import { isThrough } from './rules/chase/state.ts';
import { totalOf, type ClassicState } from './rules/classic/state.ts';
import { LEVELS } from './rules/classic/tuning.ts';
import type { Culprit, GauntletState } from './rules/gauntlet/state.ts';
import { isGauntlet, type State } from './rules/state.ts';
import { floorOf } from './view/floors.ts';

const ENDINGS: Readonly<Record<Culprit, string>> = {
  hunter: msg('The cat caught you on floor {level}.'),
  guard: msg('A guard got you on floor {level}.'),
  candle: msg('Your candle burned out on floor {level}.'),
};

export function summarise(state: State, t: Translate = ENGLISH): Summary {
  return isGauntlet(state) ? summariseGauntlet(state, t) : summariseClassic(state, t);
}

function summariseGauntlet({ level, lostTo, tally }: GauntletState, t: Translate): Summary {
  const ending = ENDINGS[lostTo ?? 'hunter'];
  return {
    headline: lostTo === 'candle' ? t('Lights out!') : t('Caught!'),
    detail: t(ending, { level }),
    figures: [
      [t('Floor'), t.number(level)],
      [t('Cheese'), t.number(tally.cheese)],
      [t('Near a cat'), t.number(tally.daring)],
      [t('Best chain'), t.number(tally.bestChain)],
    ],
  };
}

function summariseClassic(state: ClassicState, t: Translate): Summary {
  const deaths = totalOf(state, 'deaths');
  const figures = [
    [t('Level'), t('{level} of {levels}', { level: state.level, levels: LEVELS.length })],
    [t('Deaths'), t.number(deaths)],
    [t('Close calls'), t.number(totalOf(state, 'closeCalls'))],
  ] as const;
  // Tries are unlimited, so only the daily round's clock ends a run short of the last door.
  if (state.phase.kind !== 'won') {
    return { headline: t('Out of time'), detail: describeProgress(state, t), figures };
  }
  return {
    headline: t('You are the Key Master!'),
    detail:
      deaths === 0
        ? t('The cat never laid a paw on you.')
        : t('Five doors open, and the cheese is yours.'),
    figures,
    retryLabel: t('New Game'),
    showsCredits: true,
  };
}

function describeProgress(state: ClassicState, t: Translate): string {
  const floor = t(floorOf(state.level).name);
  if (isThrough(state)) return t('{floor}: you had just opened the door.', { floor });
  if (state.phase.kind === 'caught') return t('{floor}: the cat had just caught you.', { floor });
  return state.hasKey
    ? t('{floor}: you had the key, but not the door.', { floor })
    : t('{floor}: you were still after the key.', { floor });
}
