import type { Summary } from '../game.ts';
import { billingOf } from './cast.ts';
import type { ClassicState, NightState, ZombieState } from './rules/state.ts';
import { CHASES } from './rules/tuning.ts';

const CAUSES: Readonly<Record<NonNullable<NightState['caughtBy']>, string>> = {
  pace: 'ran you down',
  stumble: 'got you as you stumbled',
  lunge: 'got you with a lunge',
  mud: 'got you in the mud',
  veil: 'got you in the mist',
  sprint: 'got you in a sprint',
};

function summariseClassic({ phase, steps, wrongPresses }: ClassicState): Summary {
  const won = phase.kind === 'escaped';
  return {
    headline: won ? 'You escaped!' : 'You died',
    detail: won ? 'The zombie is a speck on the road.' : 'The zombie caught up with you.',
    figures: [
      ['Steps', `${steps}`],
      ['Wrong presses', `${wrongPresses}`],
    ],
    continues: true,
  };
}

function summariseNight(state: NightState): Summary {
  const { name } = billingOf(state.chase);
  const figures: Summary['figures'] = [
    ['Escapes', `${state.escapes} of ${CHASES.length}`],
    ['Steps', `${state.steps}`],
    ['Best streak', `${state.bestStreak}`],
    ['Stumbles', `${state.wrongPresses}`],
  ];
  if (state.caughtBy) {
    return { headline: 'You died', detail: `${name} ${CAUSES[state.caughtBy]}.`, figures };
  }
  // A round of the Daily Five can end with the night still young.
  return state.phase.kind === 'escaped'
    ? { headline: 'You escaped!', detail: 'Dawn breaks, and the dead go back to bed.', figures }
    : {
        headline: 'Still running',
        detail: `Time ran out before ${name} could catch you.`,
        figures,
      };
}

export function summarise(state: ZombieState): Summary {
  return state.mode === 'classic' ? summariseClassic(state) : summariseNight(state);
}
