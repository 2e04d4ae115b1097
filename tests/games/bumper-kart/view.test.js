import { expect, test, vi } from 'vitest';
import { overlaps } from '../../../src/framework/rect.ts';
import { measureViewport } from '../../../src/framework/viewport.ts';
import { BUMPER_KART } from '../../../src/games/bumper-kart/index.ts';
import { ACTION } from '../../../src/games/bumper-kart/rules/driving.ts';
import { KART } from '../../../src/games/bumper-kart/rules/tuning.ts';
import { wholeTrack } from '../../../src/games/bumper-kart/view/camera.ts';
import { drawProps } from '../../../src/games/bumper-kart/view/furniture.ts';
import { sharedLayout } from '../../../src/games/bumper-kart/view/layout.ts';
import { hostCorner, shellCorner } from '../../../src/games/view.ts';
import { IDLE, isHeld } from '../../../src/sim/command.ts';
import { fakeStage } from '../../support/fake-stage.js';
import { active, rules, setupOf } from './support.js';

function open(players, overrides) {
  const [setup, stage] = [setupOf({ players }), fakeStage(overrides)];
  const state = rules.create(setup);
  return { stage, state, view: BUMPER_KART.createView(stage, setup, state) };
}

test('the shared view keeps karts 24 CSS px long at 960×540, and turns for an upright screen', () => {
  const shotAt = (width, height) =>
    wholeTrack(sharedLayout(fakeStage({ viewport: measureViewport(width, height, 1) })).track);
  expect(shotAt(960, 540).scale * KART.length).toBeGreaterThanOrEqual(24);
  expect([shotAt(960, 540).turn, shotAt(390, 844).turn]).toEqual([0, Math.PI / 2]);
});

test('the countdown names each kart', () => {
  const { stage, state, view } = open([0, 1, 3]);
  view.draw(state, 1);
  expect(stage.texts).toEqual(expect.arrayContaining(['Fox', 'Raccoon', 'Duck', 'Frog']));
});

test.each([
  [[0], false],
  [[0, 1], true],
])('with people in seats %j, karts are numbered: %s', (players, isNumbered) => {
  const { stage, state, view } = open(players);
  view.draw(state, 1);
  expect(stage.texts.includes('4')).toBe(isNumbered);
});

test('a shared race is summed up by times, and a shared cup by points', () => {
  const { state } = open([0, 1]);
  state.karts[1].finishedAt = 3000;
  Object.assign(state.tallies[0], { points: 6, places: [2] });
  Object.assign(state.tallies[1], { points: 10, places: [1] });
  const winnerIn = (mode) => BUMPER_KART.summarise({ ...state, mode }).figures[0];
  expect(winnerIn('race')).toEqual(['Raccoon', '0:50.00']);
  expect(winnerIn('cup')).toEqual(['Raccoon', '10 points']);
});

test.each([[[0]], [[0, 1]]])('an event shows its name and time left to seats %j', (players) => {
  const { stage, state, view } = open(players);
  state.chaos = active('oily-hands', 170);
  view.draw(state, 1);
  expect(stage.texts).toEqual(expect.arrayContaining(['Oily Hands', '3 s']));
});

test('automatic throttle goes into the command, and without it touch gains a pedal', () => {
  const { state, view } = open([0], { touchSeats: [0] });
  const settle = (autoThrottle) => [
    isHeld(view.resolve({ seat: 0, command: IDLE, autoThrottle }, state), ACTION.autoThrottle),
    view.touchButtons(state).some(({ action }) => action === 'accelerate'),
  ];
  expect([settle(true), settle(false)]).toEqual([
    [true, false],
    [false, true],
  ]);
});

test.each([
  [360, 640],
  [640, 360],
  [750, 500],
])('two touch seats fit %i×%i', (width, height) => {
  const viewport = measureViewport(width, height, 2);
  const { stage, state, view } = open([1, 2], { viewport, touchSeats: [1, 2] });
  for (const seat of [1, 2]) view.resolve({ seat, command: IDLE, autoThrottle: false }, state);
  const { chips, card } = sharedLayout(stage);
  const taken = [shellCorner(viewport), hostCorner(viewport), card, ...chips];
  const buttons = view.touchButtons(state);
  expect(buttons).toHaveLength(8);
  for (const { rect } of buttons) {
    expect(Math.min(rect.w, rect.h) * viewport.cssScale).toBeGreaterThanOrEqual(44);
    expect(taken.filter((other) => overlaps(rect, other))).toEqual([]);
  }
});

test('a lone touch seat on a sideways screen has arrows left and right, and an upright brake', () => {
  const viewport = measureViewport(640, 360, 2);
  const { stage, state, view } = open([0, 1], { viewport, touchSeats: [1] });
  const icon = vi.spyOn(stage.paint, 'icon');
  vi.spyOn(stage.paint, 'cached').mockImplementation((_key, _rect, draw) => draw(stage.paint));
  const turns = view.touchButtons(state).map(({ action, draw }) => {
    draw('up');
    return [action, icon.mock.lastCall[4].rotation];
  });
  expect(Object.fromEntries(turns)).toEqual({ left: Math.PI, brake: 0, right: 0 });
});

test.each([{ smashed: true }, { damage: 1 }])(
  'props are painted again when a seek moves %j from one to its neighbour',
  (harm) => {
    const { paint } = fakeStage();
    const whole = { kind: 'fence', y: 64, vx: 0, vy: 0, angle: 0, damage: 0, smashed: false };
    const sprite = vi.spyOn(paint, 'sprite');
    for (const harmed of [32, 128, 128]) {
      const props = [32, 128].map((x) => ({ ...whole, x, ...(x === harmed && harm) }));
      drawProps({ paint, lag: 0, inSight: () => true }, { props });
    }
    expect(sprite).toHaveBeenCalledTimes(4);
  },
);
