import { NO_PRESS } from '../../../sim/command.ts';
import { createRandom, pick } from '../../../sim/random.ts';
import type { ClassicState, ZombieEvent } from './state.ts';
import { CLASSIC, KEYS } from './tuning.ts';

export function createClassic(seed: number): ClassicState {
  const keyStream = createRandom(seed, 'keys');
  return {
    mode: 'classic',
    phase: { kind: 'chase' },
    thousandths: CLASSIC.startSize,
    scale: CLASSIC.startSize / 1000,
    key: pick(keyStream, KEYS),
    keyStream,
    steps: 0,
    wrongPresses: 0,
    ticks: 0,
  };
}

export function stepClassic(state: ClassicState, press: number): ZombieEvent[] {
  const events: ZombieEvent[] = [];
  state.thousandths += CLASSIC.growthPerTick;
  if (press === state.key) {
    state.thousandths -= CLASSIC.shrinkPerStep;
    state.steps++;
    state.key = pick(state.keyStream, KEYS);
    events.push({ kind: 'step', key: press, points: 0 });
  } else if (press !== NO_PRESS) {
    state.wrongPresses++;
    events.push({ kind: 'wrong', key: press });
  }
  state.scale = state.thousandths / 1000;

  if (state.thousandths < CLASSIC.escapeBelow) state.phase = { kind: 'escaped' };
  if (state.thousandths >= CLASSIC.deathAt) state.phase = { kind: 'caught' };
  if (state.phase.kind !== 'chase') events.push({ kind: state.phase.kind });
  return events;
}
