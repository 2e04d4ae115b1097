import type { Summary } from '../game.ts';
import { isHungry } from './rules/mind.ts';
import type { State } from './rules/state.ts';

export function causeOfEnd({ phase, minotaur }: State): string {
  if (phase.kind !== 'caught') return 'The kitchen is closed.';
  if (isHungry(minotaur)) return 'He was kept waiting too long.';
  switch (phase.by) {
    case 'chasing':
      return 'He saw you and ran you down.';
    case 'alarmed':
      return 'He came looking, and found you.';
    case 'fetching':
      return 'You stood between him and dinner.';
    case 'eating':
      return 'Never disturb him at the table.';
    default:
      return 'You bumped into the guest.';
  }
}

export function summarise(state: State): Summary {
  return {
    headline: state.phase.kind === 'caught' ? 'Dish of the day!' : 'Last orders!',
    detail: causeOfEnd(state),
    figures: [
      ['Level', String(state.level)],
      ['Eaten', String(state.eaten)],
      ['Full trays', String(state.fullTrays)],
      ['Spotted', String(state.spotted)],
    ],
  };
}
