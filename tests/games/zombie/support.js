import { createSetup } from '../../../src/games/setup.ts';
import { ZOMBIE } from '../../../src/games/zombie/index.ts';
import { IDLE, NO_PRESS } from '../../../src/sim/command.ts';

export const { rules } = ZOMBIE;

export const setupOf = (mode, seed = 1) => createSetup(ZOMBIE, { mode, seed });
export const start = (mode, seed) => rules.create(setupOf(mode, seed));
export const step = (state, press = NO_PRESS) => rules.step(state, [{ ...IDLE, press }]);
export const wrongKey = (state) => (state.key + 1) % 6;

/** Three right keys a second, which outruns everyone. */
export const steady = (state) => (state.ticks % 20 === 0 ? state.key : NO_PRESS);

/** Steps until `done` or the outcome, and returns the events on the way. */
export function playUntil(state, done, press = () => NO_PRESS) {
  const events = [];
  while (!rules.outcome(state) && !done(state)) events.push(...step(state, press(state)));
  return events;
}

export const playOut = (state, press) => playUntil(state, () => false, press);
