import { itemAt } from '../../../sim/list.ts';
import { msg } from '../../../sim/message.ts';
import type { Outcome, Rules } from '../../game.ts';
import { createClassic, stepClassic } from './classic.ts';
import { createNight, stepNight } from './night.ts';
import type { ZombieEvent, ZombieState } from './state.ts';
import { CLASSIC } from './tuning.ts';

interface ZombieOutcome extends Outcome {
  readonly escapes: number;
  readonly steps: number;
  readonly wrongPresses: number;
  readonly bestStreak?: number;
  readonly dodges?: number;
}

function score(state: ZombieState): number {
  return state.mode === 'night' ? state.score : state.ticks;
}

function outcome(state: ZombieState): ZombieOutcome | undefined {
  const { phase, steps, wrongPresses } = state;
  if (phase.kind !== 'escaped' && phase.kind !== 'caught') return undefined;
  const won = phase.kind === 'escaped';
  const common = { won, score: score(state), steps, wrongPresses };
  if (state.mode === 'night') {
    const { escapes, bestStreak, dodges } = state;
    return { ...common, escapes, bestStreak, dodges };
  }
  const sloppy = won && wrongPresses > CLASSIC.rankedWrongPresses;
  const unranked = msg('A record allows at most 2 wrong presses.');
  return { ...common, escapes: Number(won), ...(sloppy && { unranked }) };
}

export const RULES: Rules<ZombieState, ZombieEvent> = {
  create: ({ mode, seed }) => (mode === 'classic' ? createClassic(seed) : createNight(seed)),
  step(state, commands) {
    const { press } = itemAt(commands, 0);
    state.ticks++;
    return state.mode === 'classic' ? stepClassic(state, press) : stepNight(state, press);
  },
  score,
  outcome,
};
