import { ENGLISH, type Translate } from '../../framework/language.ts';
import { msg } from '../../sim/message.ts';
import type { Summary } from '../game.ts';
import { endingOf, type Ending } from './ending.ts';
import type { State } from './rules/state.ts';
import { quotaOf } from './rules/tuning.ts';

const CAUSES: Readonly<Record<Ending, string>> = {
  bumped: msg('You walked into him as he stood there.'),
  disturbed: msg('Never disturb him at the table.'),
  defied: msg('He roared, and you walked right into him.'),
  tailgated: msg('You trod on his heels.'),
  blocked: msg('You got between him and dinner.'),
  starved: msg('He was kept waiting too long.'),
  headOn: msg('You ran straight into his charge.'),
  ranDown: msg('He saw you and ran you down.'),
  found: msg('He came looking, and found you.'),
  met: msg('He came upon you on his rounds.'),
};

export function describeOrder(level: number, t: Translate): string {
  return t.plural('{count} offering required', '{count} offerings required', quotaOf(level));
}

export function causeOfEnd(state: State, t: Translate): string {
  const ending = endingOf(state);
  if (ending) return t(CAUSES[ending]);
  return state.eaten > 0
    ? t('The kitchen closed before he could catch you.')
    : t('The kitchen closed, and he had not had a bite.');
}

/** A run that ends without a catch is a round of the Daily Five whose time ran out. */
export function summarise(state: State, t = ENGLISH): Summary {
  return {
    headline: state.phase.kind === 'caught' ? t('Dish of the day!') : t('Last orders!'),
    detail: causeOfEnd(state, t),
    figures: [
      [t('Level'), t.number(state.level)],
      [t('Eaten'), t.number(state.eaten)],
      [t('Full trays'), t.number(state.fullTrays)],
      [t('Spotted'), t.number(state.spotted)],
    ],
  };
}
