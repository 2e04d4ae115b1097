import { ENGLISH, type Translate } from '../../framework/language.ts';
import { msg } from '../../sim/message.ts';
import type { Summary } from '../game.ts';
import { characterOf } from './characters.ts';
import type { ClassicState, NightState, ZombieState } from './rules/state.ts';
import { CHASES, CLASSIC } from './rules/tuning.ts';

const CAUSES: Readonly<Record<NonNullable<NightState['caughtBy']>, string>> = {
  pace: msg('{name} ran you down.'),
  stumble: msg('{name} got you as you stumbled.'),
  lunge: msg('{name} got you with a lunge.'),
  mud: msg('{name} got you in the mud.'),
  veil: msg('{name} got you in the mist.'),
  sprint: msg('{name} got you in a sprint.'),
};

export function summarise(state: ZombieState, t = ENGLISH): Summary {
  return state.mode === 'classic' ? summariseClassic(state, t) : summariseNight(state, t);
}

function summariseClassic({ phase, steps, wrongPresses }: ClassicState, t: Translate): Summary {
  const figures: Summary['figures'] = [
    [t('Steps'), t.number(steps)],
    [t('Wrong presses'), t.number(wrongPresses)],
  ];
  const common = { figures, continues: true };
  if (phase.kind !== 'escaped')
    return { ...common, headline: t('You died'), detail: t('The zombie caught up with you.') };
  const detail =
    wrongPresses > CLASSIC.rankedWrongPresses
      ? t('More by flailing than by footwork.')
      : t('The gate slams in his face.');
  return { ...common, headline: t('You escaped!'), detail };
}

function summariseNight(state: NightState, t: Translate): Summary {
  const figures = figuresOf(state, t);
  if (state.caughtBy) {
    const name = t(characterOf(state.chase).name);
    return { headline: t('You died'), detail: t(CAUSES[state.caughtBy], { name }), figures };
  }
  if (state.phase.kind !== 'escaped') return summariseTimeUp(state, t);
  const detail = t('Dawn breaks, and the dead go back to bed.');
  return { headline: t('You escaped!'), detail, figures };
}

/** A round of the Daily Five can end with the night still young. */
export function summariseTimeUp(state: ZombieState, t: Translate): Summary {
  if (state.mode === 'classic') return summariseClassic(state, t);
  const resting = state.phase.kind === 'breather';
  const name = t(characterOf(resting ? state.chase - 1 : state.chase).name);
  return {
    headline: t('Still running'),
    detail: t('Time ran out before {name} could catch you.', { name }),
    figures: figuresOf(state, t),
    picture: 'won',
  };
}

function figuresOf(state: NightState, t: Translate): Summary['figures'] {
  return [
    [t('Escapes'), t('{count} of {total}', { count: state.escapes, total: CHASES.length })],
    [t('Steps'), t.number(state.steps)],
    [t('Best streak'), t.number(state.bestStreak)],
    [t('Stumbles'), t.number(state.wrongPresses)],
  ];
}
