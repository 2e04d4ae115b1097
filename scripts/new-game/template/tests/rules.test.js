// The game's own tests: change them as its rules change. tests/games/contract.test.js has the rest.
import { expect, test } from 'vitest';
import { Run, withBots } from '../../../../src/games/run.ts';
import { createSetup } from '../../../../src/games/setup.ts';
import { IDLE } from '../../../../src/sim/command.ts';
import { GAME } from '../game/index.ts';
import { ROLL_ACTION } from '../game/rules/rules.ts';
import { APPLE_POINTS, HERO, ROLL, ROUND_TICKS, SLIME } from '../game/rules/tuning.ts';

/** `player` is a bot's skill, or a function that gives each tick's command. */
function start(player, changes = {}) {
  const setup = { ...createSetup(GAME, { seed: 1 }), ...changes };
  return new Run(GAME, setup, withBots(GAME, setup, player));
}

function finish(run) {
  while (!run.outcome && run.tick < ROUND_TICKS) run.step();
  return run.outcome;
}

const slimeAt = ({ x, y }) => ({ x, y, dx: 0, dy: 0, age: SLIME.growTicks });

test('an apple scores, and gives the roll back', () => {
  const run = start(() => IDLE);
  const hero = Object.assign(run.state.heroes[0], run.state.apple, { canRoll: false });
  run.step();
  expect(hero).toMatchObject({ points: APPLE_POINTS, canRoll: true });
});

test('slimes cost one heart, however many there are', () => {
  const run = start(() => IDLE);
  const [hero] = run.state.heroes;
  run.state.slimes = [slimeAt(hero), slimeAt(hero)];
  run.step();
  run.step();
  expect(hero.hearts).toBe(HERO.hearts - 1);
});

test('each slime in one roll is worth more than the last', () => {
  const run = start(() => ({ ...IDLE, press: ROLL_ACTION }));
  const [hero] = run.state.heroes;
  run.state.slimes = [slimeAt(hero), slimeAt(hero)];
  const popped = run.step().filter(({ kind }) => kind === 'popped');
  expect(popped.map(({ points }) => points)).toEqual([ROLL.points, 2 * ROLL.points]);
});

test('playing beats standing still', () => {
  expect(finish(start('expert')).score).toBeGreaterThan(finish(start(() => IDLE)).score);
});

test('two players are placed by their points', () => {
  const run = start(() => IDLE, { seats: ['player', 'expert'] });
  expect(finish(run)).toMatchObject({ won: false, seatPlaces: [2, 1] });
});
