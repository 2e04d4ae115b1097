import { describe, expect, test } from 'vitest';
import { inset, overlaps } from '../../../src/framework/rect.ts';
import { measureViewport } from '../../../src/framework/viewport.ts';
import { toScreen } from '../../../src/games/kit/camera.ts';
import { exits, HEADINGS, neighbour } from '../../../src/games/maze/rules/grid.ts';
import { MINOTAUR_MAZE as GAME } from '../../../src/games/minotaur/index.ts';
import { isLit } from '../../../src/games/minotaur/rules/senses.ts';
import { CARD_GUARD_TICKS, MAZE_SIZE } from '../../../src/games/minotaur/rules/tuning.ts';
import { placeOn, wholeMaze } from '../../../src/games/minotaur/view/camera.ts';
import { layOut } from '../../../src/games/minotaur/view/layout.ts';
import { Run, withBots } from '../../../src/games/run.ts';
import { createSetup } from '../../../src/games/setup.ts';
import { hostCorner, shellCorner } from '../../../src/games/view.ts';
import { IDLE } from '../../../src/sim/command.ts';
import { seconds } from '../../../src/sim/time.ts';
import { fakeStage } from '../../support/fake-stage.js';

const start = (mode = 'classic', seed = 1) => GAME.rules.create(createSetup(GAME, { seed, mode }));

function watch(state, overrides) {
  const stage = fakeStage(overrides);
  return { stage, view: GAME.createView(stage, undefined, state) };
}

/** Each sprite of one frame, with the scale and opacity at which it lands on the screen. */
function spritesOf({ stage: { paint }, view }, state) {
  const sprites = [];
  const at = paint.at.bind(paint);
  let [scale, alpha] = [1, 1];
  paint.at = (x, y, pose, draw) => {
    const outer = [scale, alpha];
    [scale, alpha] = [scale * (pose.scale ?? 1), alpha * (pose.alpha ?? 1)];
    at(x, y, pose, draw);
    [scale, alpha] = outer;
  };
  paint.sprite = (name, _x, _y, pose = {}) =>
    sprites.push({ name, scale: scale * (pose.scale ?? 1), alpha: alpha * (pose.alpha ?? 1) });
  view.draw(state, 0);
  return sprites;
}

function botRun(mode, reached) {
  const setup = createSetup(GAME, { seed: 3, mode });
  const run = new Run(GAME, setup, withBots(GAME, setup, 'expert'));
  const events = [];
  while (!run.outcome && !reached(run.state, run.tick)) events.push(...run.step());
  return { state: run.state, events };
}

test.each([
  [360, 640],
  [640, 360],
  [390, 844],
  [844, 390],
  [802, 293],
  [750, 500],
  [768, 1024],
  [960, 540],
  [700, 700],
])('at %i×%i the whole maze shows, and nothing covers it', (width, height) => {
  const viewport = measureViewport(width, height, 2);
  const stage = fakeStage({ viewport });
  const { card, ...layout } = layOut(viewport);
  const camera = wholeMaze(stage, layout.maze);
  for (const corner of [0, MAZE_SIZE - 1]) {
    const spot = toScreen(camera, placeOn(stage)({ x: corner, y: corner }));
    expect(overlaps(layout.maze, { ...spot, w: 1, h: 1 })).toBe(true);
  }
  const corners = [shellCorner(viewport), hostCorner(viewport)];
  const rects = [...Object.values(layout), ...corners].map((rect) => inset(rect, 0.01));
  expect(
    rects.filter((one) => rects.some((other) => one !== other && overlaps(one, other))),
  ).toEqual([]);
  const keptClear = [layout.maze, layout.points, layout.owed, ...corners];
  expect(keptClear.filter((rect) => overlaps(card, rect))).toEqual([]);
});

test.each([
  [360, 640],
  [390, 844],
])('at %i×%i the maze fills two thirds of the phone', (width, height) => {
  const viewport = measureViewport(width, height, 2);
  const { w, h } = layOut(viewport).maze;
  expect((w * h) / (viewport.width * viewport.height)).toBeGreaterThan(2 / 3);
});

test.each([
  [360, 640],
  [640, 360],
])("at %i×%i the waiter's head alone is 28 CSS px across", (width, height) => {
  const viewport = measureViewport(width, height, 2);
  const state = start();
  const watcher = watch(state, { viewport });
  const { name, scale } = spritesOf(watcher, state).find((one) => /waiter-calm/.test(one.name));
  const DRAWN_SHARE = 0.9;
  const across = watcher.stage.paint.sizeOf(name).width * DRAWN_SHARE * scale * viewport.cssScale;
  expect(across).toBeGreaterThanOrEqual(28);
});

test.each([
  [960, 540],
  [300, 200],
])('at %i×%i the card and the display give level, order and points', (width, height) => {
  const state = { ...start('torchlight'), points: 1200 };
  const { stage, view } = watch(state, { viewport: measureViewport(width, height, 1) });
  view.draw(state, 0);
  expect(stage.texts).toEqual(expect.arrayContaining(['Level 1', '1,200']));
  expect(stage.texts.join(' ')).toContain('1 offering required');
});

test('level 1 prompts the waiter to serve, and then to stand clear', () => {
  const state = { ...start(), phase: { kind: 'serving' } };
  const textsNow = () => {
    const { stage, view } = watch(state);
    view.draw(state, 0);
    return stage.texts;
  };
  state.player.tray = ['fish'];
  expect(textsNow()).toContain('Serve, then run!');
  Object.assign(state.player, { x: state.altar.x, y: state.altar.y });
  GAME.rules.step(state, []);
  expect(textsNow()).toContain('Stand clear!');
});

test('the latest hoofbeat shows in full in a new view, and after any wait', () => {
  const { state } = botRun('torchlight', (now) => now.minotaur.heard && !isLit(now, now.minotaur));
  for (const ticks of [0, seconds(3)]) {
    const watcher = watch(state, { waiting: true });
    for (let tick = 0; tick < ticks; tick++) watcher.view.tick(state);
    const prints = spritesOf(watcher, state).filter(({ name }) => name === 'minotaur/hoof');
    expect(prints).toMatchObject([{ alpha: 1 }]);
  }
});

test.each([0, 10, CARD_GUARD_TICKS - 2, CARD_GUARD_TICKS - 1, CARD_GUARD_TICKS + 20])(
  "a turn tapped %i ticks into a level's card is taken, once",
  (tappedAt) => {
    const state = start();
    const { view } = watch(state);
    const [way] = exits(state.maze, state.player);
    const goal = neighbour(state.player, way);
    for (let tick = 0; tick < 100; tick++) {
      const command = tick === tappedAt ? { ...IDLE, press: HEADINGS.indexOf(way) } : IDLE;
      GAME.rules.step(state, [view.resolve({ command }, state)]);
    }
    expect(state.player).toMatchObject(goal);
  },
);

describe('a view made in mid-run', () => {
  test('repeats no cue, even on an offering that a full tray refused', () => {
    const { state } = botRun('classic', ({ points, player }) => points && player.tray.length === 3);
    state.offerings.push({ x: state.player.x, y: state.player.y, food: 'fish' });
    const { stage, view } = watch(state, { best: 50 });
    for (let tick = 0; tick < 60; tick++) view.tick(state);
    expect([stage.effects, stage.announced]).toEqual([[], []]);
  });

  test('shows a catch as over', () => {
    const state = start();
    while (!GAME.rules.outcome(state)) GAME.rules.step(state, []);
    const watcher = watch(state);
    expect(spritesOf(watcher, state).map(({ name }) => name)).toContain('minotaur/waiter-dazed');
    expect(watcher.stage.texts).toContain('Caught!');
  });
});

test("an expert's two minutes leave a handful of marks in each", () => {
  const { events } = botRun('classic', (_, tick) => tick >= seconds(120));
  const marks = events.map(GAME.markOf).filter(Boolean);
  expect(marks).toEqual(expect.arrayContaining(['minotaur/heart', 'minotaur/roast']));
  expect(marks.length).toBeLessThanOrEqual(12);
});

describe('the ghost', () => {
  function waitersShown(state, changes) {
    const watched = watch(state);
    const ghost = { ...structuredClone(state), ...changes };
    watched.view.tick(state, ghost);
    return spritesOf(watched, state).filter(({ name }) => name === 'minotaur/tunic').length;
  }

  test('is drawn while it is on the same level', () => {
    expect(waitersShown(start(), {})).toBe(2);
    expect(waitersShown(start(), { level: 2 })).toBe(1);
  });

  test('shows by torchlight only within the light', () => {
    const state = start('torchlight');
    const far = { ...state.player, x: state.player.x < 7 ? 13 : 1 };
    expect(waitersShown(state, {})).toBe(2);
    expect(waitersShown(state, { player: far })).toBe(1);
  });
});
