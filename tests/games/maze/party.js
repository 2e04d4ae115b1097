// What the tests of the two mazes' party modes share.
import { Run, withBots } from '../../../src/games/run.ts';
import { createSetup } from '../../../src/games/setup.ts';
import { READY_TICKS } from '../../../src/games/maze/rules/round.ts';
import { IDLE } from '../../../src/sim/command.ts';

/** Steps with nobody at the keys, and gives the events. */
export function pass(rules, state, ticks = 1, commands = [IDLE, IDLE, IDLE, IDLE]) {
  return Array.from({ length: ticks }, () => rules.step(state, commands)).flat();
}

/** Four people, just after "Go!". */
export function started(rules, seed = 1) {
  const state = rules.create({ seed, seats: ['player', 'player', 'player', 'player'] });
  pass(rules, state, READY_TICKS);
  return state;
}

/** A round against three regular bots. `player` is a skill or a driver. */
export function roundOf(game, seed, player, seat = 0) {
  const setup = createSetup(game, { seed, mode: 'party', players: [seat] });
  return new Run(game, setup, withBots(game, setup, player));
}

export function outcomeOf(run) {
  while (!run.outcome) run.step();
  return run.outcome;
}

export const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

export const kindsOf = (events) => events.map(({ kind }) => kind);
