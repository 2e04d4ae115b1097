import { expect, test } from 'vitest';
import { overlaps } from '../../../src/framework/rect.ts';
import { measureViewport } from '../../../src/framework/viewport.ts';
import { fitCamera } from '../../../src/games/maze/view/camera.ts';
import { RULES } from '../../../src/games/minotaur/rules/rules.ts';
import { MAZE_SIZE } from '../../../src/games/minotaur/rules/tuning.ts';
import { layOut } from '../../../src/games/minotaur/view/layout.ts';
import { createView } from '../../../src/games/minotaur/view/view.ts';
import { hostCorner, shellCorner } from '../../../src/games/view.ts';
import { fakeStage } from '../../support/fake-stage.js';

test.each([
  [360, 640],
  [640, 360],
  [390, 844],
  [844, 390],
  [750, 500],
  [960, 540],
  [700, 700],
])(
  'at %i×%i the whole maze shows, in tiles of 20 CSS px or more, and nothing covers it',
  (width, height) => {
    const viewport = measureViewport(width, height, 2);
    const layout = layOut(viewport);
    const camera = fitCamera({
      viewport,
      area: layout.maze,
      size: MAZE_SIZE,
      focus: { x: 1, y: 1 },
    });
    expect(camera.showsAll).toBe(true);
    expect(camera.tile * viewport.cssScale).toBeGreaterThanOrEqual(20);
    const rects = [...Object.values(layout), shellCorner(viewport), hostCorner(viewport)];
    expect(
      rects.filter((one) => rects.some((other) => one !== other && overlaps(one, other))),
    ).toEqual([]);
  },
);

test.each([
  [960, 540],
  [300, 200],
])('at %i×%i the card and the display give level, order and points', (width, height) => {
  const stage = fakeStage({ viewport: measureViewport(width, height, 1) });
  const state = { ...RULES.create({ seed: 1, mode: 'torchlight' }), points: 1200 };
  createView(stage, state).draw(state, 0);
  expect(stage.texts).toEqual(
    expect.arrayContaining(['Level 1', '1,200', expect.stringContaining('1 offering required')]),
  );
});

test('level 1 prompts the waiter to serve, and then to stand clear', () => {
  const state = { ...RULES.create({ seed: 1, mode: 'classic' }), phase: { kind: 'serving' } };
  const textsNow = () => {
    const stage = fakeStage();
    createView(stage, state).draw(state, 0);
    return stage.texts;
  };
  state.player.tray = ['fish'];
  expect(textsNow()).toContain('Serve, then run!');
  Object.assign(state.player, { x: state.altar.x, y: state.altar.y });
  RULES.step(state, []);
  expect(textsNow()).toContain('Stand clear!');
});
