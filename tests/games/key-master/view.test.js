import { expect, test } from 'vitest';
import { KEY_MASTER } from '../../../src/games/key-master/index.ts';
import { SOUNDS } from '../../../src/games/key-master/view/sounds.ts';
import { IDLE } from '../../../src/sim/command.ts';
import { fakeStage } from '../../support/fake-stage.js';
import { newGame, rules } from './support.js';

function watch(state, overrides) {
  const stage = fakeStage(overrides);
  const view = KEY_MASTER.createView(stage, undefined, state);
  const step = (command) => {
    const events = rules.step(state, [command]);
    for (const event of events) view.onEvent(event, state);
    view.tick(state);
    return events;
  };
  return { stage, view, step };
}

test('a run with a death shows its level and says what happened', () => {
  const state = newGame(2);
  const { stage, view, step } = watch(state);
  const bot = KEY_MASTER.createBot('expert', 2, 0);
  while (!rules.outcome(state)) {
    const events = step(state.tallies[0].deaths > 0 ? bot(state) : IDLE);
    if (events.length === 0) continue;
    stage.texts.length = 0;
    view.draw(state, 0.5);
    expect(stage.texts).toContain(`Level ${state.level}/5`);
  }
  expect(stage.announced.join('\n')).toMatch(
    /Dungeon.*Caught!.*key.*Unlocked!.*Tower.*Key Master!/s,
  );
  expect(stage.effects).toEqual(
    expect.arrayContaining([SOUNDS.caught, SOUNDS.escaped, SOUNDS.won]),
  );
  expect(KEY_MASTER.summarise(state)).toMatchObject({ retryLabel: 'New Game', showsCredits: true });
});

test('the ghost is drawn only while it is in the same maze', () => {
  const state = newGame();
  const { stage, view } = watch(state);
  const countMice = (ghost) => {
    let mice = 0;
    stage.paint.sprite = (name) => (mice += Number(name === 'key-master/mouse-tail'));
    view.tick(state, ghost);
    view.draw(state, 1);
    return mice;
  };
  const ghosts = [newGame(), { ...newGame(), level: 2 }, { ...newGame(), retries: 1 }, undefined];
  expect(ghosts.map(countMice)).toEqual([2, 1, 1, 1]);
});

test.each([
  ['1.5 s behind the ghost', { phase: { kind: 'escaped', ticksLeft: 9 }, time: 510 }],
  ['Level with the ghost', { phase: { kind: 'escaped', ticksLeft: 9 }, time: 600 }],
  ['Ahead of the ghost!', { phase: { kind: 'chase' }, time: 600 }],
  ['0.5 s ahead of the ghost', { phase: { kind: 'escaped', ticksLeft: 9 }, time: 630 }],
  ['Next: The Kitchens', { phase: { kind: 'chase' }, time: 540 }],
  ['Next: The Kitchens', undefined],
])('the card at a door can say "%s"', (words, earlier) => {
  const state = { ...newGame(), phase: { kind: 'escaped', ticksLeft: 60 }, time: 600 };
  const { stage, view } = watch(state);
  view.onEvent('escaped', state);
  view.tick(state, earlier && { ...newGame(), ...earlier });
  view.draw(state, 1);
  expect(stage.texts).toContain(words);
});

test('scenery is cached under one key for each maze, through a death and the retry', () => {
  const state = newGame();
  const { stage, view, step } = watch(state, { role: 'attract' });
  const keys = new Map();
  stage.paint.cached = (key) => keys.set(key, new Set(keys.get(key)).add(state.maze));
  while (state.retries === 0) if (step(IDLE).length > 0) view.draw(state, 1);
  expect([...keys.values()].map((mazes) => mazes.size)).toEqual([1, 1]);
});

test('attract mode has no display', () => {
  const state = newGame();
  const { stage, view } = watch(state, { role: 'attract' });
  view.draw(state, 0);
  expect(stage.texts).toEqual([]);
});
