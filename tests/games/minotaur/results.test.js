import { describe, expect, test } from 'vitest';
import { ENGLISH } from '../../../src/framework/language.ts';
import { HEADINGS, tileOf } from '../../../src/games/maze/rules/grid.ts';
import { firstStep } from '../../../src/games/maze/rules/paths.ts';
import { createHand } from '../../../src/games/maze/rules/steering.ts';
import { endingOf } from '../../../src/games/minotaur/ending.ts';
import { MINOTAUR_MAZE as GAME } from '../../../src/games/minotaur/index.ts';
import { Run } from '../../../src/games/run.ts';
import { createSetup } from '../../../src/games/setup.ts';
import { createRandom, pick } from '../../../src/sim/random.ts';
import { distance } from '../../../src/sim/vector.ts';
import { fakeStage } from '../../support/fake-stage.js';

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

/** `steer` gives a heading or nothing. `moved` is who did so on the last tick. */
function play(seed, mode, steer, limitTicks) {
  const hand = createHand();
  const driver = (_seat, state, tick) => hand(steer(state, tick));
  const run = new Run(GAME, createSetup(GAME, { seed, mode }), driver, limitTicks);
  const { state } = run;
  let [player, minotaur] = [];
  while (!run.outcome) {
    [player, minotaur] = [{ ...state.player }, { ...state.minotaur }];
    run.step();
  }
  const moved = {
    player: distance(player, state.player) > 0,
    minotaur: distance(minotaur, state.minotaur) > 0,
  };
  return { state, score: run.outcome.score, moved };
}

const standStill = () => undefined;
const makeForHim = ({ maze, player, minotaur }) =>
  firstStep(maze, tileOf(player), tileOf(minotaur));

function blunder(seed) {
  const random = createRandom(seed, 'blunder');
  let heading;
  return (_, tick) => (heading = tick % 20 === 0 ? pick(random, HEADINGS) : heading);
}

describe.each([
  ...GAME.modes
    .filter(({ seats }) => seats === 1)
    .map(({ id, medals }) => [id, id, medals, undefined]),
  ['the daily round', GAME.daily.mode, GAME.daily.medals, GAME.daily.limitTicks],
])('%s', (_, mode, [bronze], limitTicks) => {
  test.each([
    ['no input', () => standStill, 0],
    ['one key held', (seed) => () => HEADINGS[seed % 4], 0],
    ['circling the four keys', () => (_state, tick) => HEADINGS[[0, 3, 1, 2][(tick >> 5) % 4]], 1],
    ['keys at random', blunder, 1],
  ])('%s earns no medal', (_name, steerFor, flukes) => {
    const scores = seeds(20).map((seed) => play(seed, mode, steerFor(seed), limitTicks).score);
    expect(scores.filter((score) => score >= bronze).length).toBeLessThanOrEqual(flukes);
  });
});

describe('what the result says', () => {
  const BY_THE_WAITER = ['bumped', 'disturbed', 'defied', 'tailgated', 'headOn'];

  test('walking into him as he stands is never being run down', () => {
    // On seeds 53 and 55 the waiter's last step ends exactly on a tile's centre.
    const runs = [...seeds(40), 53, 55]
      .map((seed) => play(seed, 'classic', makeForHim))
      .filter(({ moved }) => !moved.minotaur);
    expect(runs.length).toBeGreaterThan(20);
    for (const { state } of runs) expect(GAME.summarise(state).detail).toMatch(/walked|disturb/);
  });

  test('a waiter who stood still is never said to have walked into anything', () => {
    const endings = seeds(40).map((seed) => endingOf(play(seed, 'classic', standStill).state));
    expect(endings).toContain('ranDown');
    expect(endings.filter((ending) => BY_THE_WAITER.includes(ending))).toEqual([]);
  });

  test('in ragged play, whoever is blamed was moving', () => {
    for (const seed of seeds(40)) {
      const { state, moved } = play(seed, 'classic', blunder(seed));
      const blamed = BY_THE_WAITER.includes(endingOf(state)) ? 'player' : 'minotaur';
      expect({ seed, moved: moved[blamed] }).toEqual({ seed, moved: true });
    }
  });

  test('when time runs out, it depends on whether he ate', () => {
    const state = GAME.rules.create(createSetup(GAME, { seed: 1 }));
    expect(GAME.daily.timeUp(state, ENGLISH).detail).toContain('not had a bite');
    expect(GAME.daily.timeUp({ ...state, eaten: 4 }, ENGLISH)).toMatchObject({
      headline: 'Last orders!',
      detail: 'The kitchen closed before he could catch you.',
    });
  });
});

test.each([
  ['waiting', 'minotaur/head-calm'],
  ['eating', 'minotaur/head-chew'],
  ['chasing', 'minotaur/head-angry'],
])("a result's picture shows him %s, and what was on the tray", (by, head) => {
  const state = GAME.rules.create(createSetup(GAME, { seed: 1 }));
  Object.assign(state, { phase: { kind: 'caught', by } }).player.tray = ['fish', 'cake'];
  const { paint } = fakeStage();
  const sprites = [];
  paint.sprite = (name) => sprites.push(name);
  GAME.drawPicture(paint, 'lost', state);
  expect(sprites.filter((name) => /head|fish|cake|grapes/.test(name))).toEqual([
    head,
    'minotaur/fish',
    'minotaur/cake',
  ]);
});
