import { describe, expect, test } from 'vitest';
import { ENGLISH } from '../../../src/framework/language.ts';
import { Run } from '../../../src/games/run.ts';
import { ZOMBIE } from '../../../src/games/zombie/index.ts';
import { CLASSIC, KEYS } from '../../../src/games/zombie/rules/tuning.ts';
import { IDLE, NO_PRESS } from '../../../src/sim/command.ts';
import { fakeStage } from '../../support/fake-stage.js';
import { playOut, playUntil, rules, setupOf, start, steady, step, wrongKey } from './support.js';

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
const every = (ticks, press) => (tick) => (tick % ticks === 0 ? press(tick / ticks) : NO_PRESS);
const [NIGHT_MODE, CLASSIC_MODE] = ZOMBIE.modes;

describe.each([
  ['no input', () => NO_PRESS],
  ['hammering one key', every(6, () => 0)],
  ['drumming on all six', every(4, (count) => count % 6)],
  ['a new key every tick', (tick) => tick % 6],
])('%s', (_, press) => {
  const outcomes = (mode, limitTicks) =>
    SEEDS.map((seed) => {
      const blind = (_seat, _state, tick) => ({ ...IDLE, press: press(tick) });
      const run = new Run(ZOMBIE, setupOf(mode, seed), blind, limitTicks);
      while (!run.outcome) run.step();
      return run.outcome;
    });

  test.each([
    ['night', NIGHT_MODE],
    ['the daily round', ZOMBIE.daily],
  ])('earns no medal in %s', (_name, { medals: [bronze], limitTicks }) => {
    expect(outcomes('night', limitTicks).filter(({ score }) => score >= bronze)).toEqual([]);
  });

  test('earns no medal in classic', () => {
    expect(CLASSIC_MODE.ranking.winsOnly).toBe(true);
    expect(outcomes('classic').filter(({ won, unranked }) => won && !unranked)).toEqual([]);
  });
});

test('an escape by drumming gets no praise, and is told the limit', () => {
  const state = start('classic', 7);
  playOut(state, ({ ticks }) => ticks % 6);
  expect(ZOMBIE.summarise(state).detail).toContain('flailing');
  expect(rules.outcome(state).unranked).toContain(` ${CLASSIC.rankedWrongPresses} `);
});

test('a daily round that time cuts off names the pursuer who was held off', () => {
  const state = start('night');
  playUntil(state, ({ ticks }) => ticks === ZOMBIE.daily.limitTicks, steady);
  const { detail, figures } = ZOMBIE.daily.timeUp(state, ENGLISH);
  expect(detail).toBe('Time ran out before Rattles could catch you.');
  expect(figures[0]).toEqual(['Escapes', '4 of 8']);
});

/** Every call on the canvas in one frame, with the buttons and what was said. */
function evidence(state, overrides) {
  const stage = fakeStage(overrides);
  const calls = [];
  const { paint } = stage;
  for (const name of ['at', 'cached', 'sprite', 'text', 'panel', 'oval', 'fill']) {
    const draw = paint[name].bind(paint);
    paint[name] = (...values) => {
      calls.push([name, ...values]);
      draw(...values);
    };
  }
  const view = ZOMBIE.createView(stage, setupOf(state.mode), state);
  view.tick(state);
  view.draw(state, 1);
  const buttons = view.touchButtons(state);
  for (const button of buttons) button.draw('up');
  return JSON.stringify([calls, buttons, stage.announced]);
}

describe.each([
  ['classic, before the first tick', 'classic', () => true],
  ['classic, with the first hint up', 'classic', ({ steps }) => steps === 1],
  ['night, with the first hint up', 'night', ({ steps }) => steps === 1],
  ['night, in a breather', 'night', ({ phase }) => phase.kind === 'breather'],
  ['night, in the mud', 'night', ({ muddy }) => muddy.length > 0],
])('%s', (_, mode, reached) => {
  const state = start(mode);
  playUntil(state, reached, steady);
  const kindsOfFrame = (waiting) =>
    new Set(KEYS.map((key) => evidence({ ...state, key, nextKey: (key + 1) % 6 }, { waiting })));

  test('a waiting stage is the same whichever key is live, and a running one is not', () => {
    expect(kindsOfFrame(true).size).toBe(1);
    expect(kindsOfFrame(false).size).toBe(KEYS.length);
  });
});

test('in classic a blank place takes a tap, and shows a cross for it', () => {
  const state = start('classic');
  const stage = fakeStage();
  const view = ZOMBIE.createView(stage, setupOf('classic'), state);
  const key = wrongKey(state);
  const strokes = [];
  stage.paint.strokePath = (color) => strokes.push(color);
  view.touchButtons(state)[key].draw('up');
  expect(strokes).toEqual([]);
  for (const event of step(state, key)) view.onEvent(event, state);
  view.touchButtons(state)[key].draw('up');
  expect(strokes).not.toEqual([]);
});

test.each(['classic', 'night'])('in %s the keys lie in one place for every device', (mode) => {
  const state = start(mode);
  const places = (overrides) =>
    ZOMBIE.createView(fakeStage(overrides), setupOf(mode), state)
      .touchButtons(state)
      .map(({ rect }) => rect);
  const binding = () => ({ device: 'touch', key: 'Q', pad: 0 });
  expect(places({})).toHaveLength(KEYS.length);
  expect(places({ touchSeats: [0], binding })).toEqual(places({}));
});
