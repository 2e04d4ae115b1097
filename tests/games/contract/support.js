import { measureViewport } from '../../../src/framework/viewport.ts';
import { Run, withBots } from '../../../src/games/run.ts';

export const PHONES = [measureViewport(360, 640, 2), measureViewport(640, 360, 2)];

export function advance(run, ticks, afterStep = () => {}) {
  while (!run.outcome && run.tick < ticks) afterStep(run.step());
  return run;
}

/** `players` is a driver or a bot's skill. */
export function startRun(game, setup, players, limitTicks) {
  return new Run(game, setup, withBots(game, setup, players), limitTicks);
}

/** Hands a view one step's events and its tick, as the shell does. */
export function show(view, events, state) {
  for (const event of events) view.onEvent(event, state);
  view.tick(state);
}
