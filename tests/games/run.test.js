import { expect, test, vi } from 'vitest';
import { Run, withBots } from '../../src/games/run.ts';
import { createSetup } from '../../src/games/setup.ts';
import { IDLE } from '../../src/sim/command.ts';
import { countingGame as game } from '../support/counting-game.js';

const solo = createSetup(game, { seed: 1 });
const pushing = (x) => vi.fn(() => ({ ...IDLE, x }));

function playOut(run) {
  while (!run.outcome) run.step();
  return run;
}

test('a run steps until its outcome, and then stands still', () => {
  const driver = pushing(5);
  const run = new Run(game, solo, driver);
  expect(run.step()).toEqual(['counted']);
  expect([run.score, run.outcome]).toEqual([5, undefined]);
  run.step();
  expect(run.step()).toEqual([]);
  expect([run.tick, run.score, run.state.totals]).toEqual([2, 50, [10]]);
  expect(driver.mock.calls.map(([, , tick]) => tick)).toEqual([0, 1]);
});

test('a daily round ends at its limit, scored in its own points', () => {
  const run = new Run(game, solo, pushing(1), 3);
  run.step();
  expect(run.score).toBe(100);
  expect(playOut(run)).toMatchObject({ tick: 3, outcome: { won: false, score: 300 } });
});

test.each([2, 9])('a daily round won within %i ticks keeps its win and figures', (limit) => {
  const { outcome } = playOut(new Run(game, solo, pushing(5), limit));
  expect(outcome).toEqual({ won: true, score: 1000, bonus: 1 });
});

test.each([
  ['a driver', pushing(7), 7],
  ['a bot', 'expert', 3],
])("the player's seat goes to %s, and the rest to the setup's bots", (_, player, speed) => {
  const createBot = vi.fn(game.createBot);
  const choices = { seed: 42, mode: 'race', players: [1], options: { bots: 'novice' } };
  const setup = createSetup(game, choices);
  const run = new Run(game, setup, withBots({ ...game, createBot }, setup, player));
  run.step();
  expect(run.state.totals).toEqual([1, speed, 1]);
  expect(createBot).toHaveBeenLastCalledWith('novice', 42, 2);
});
