import { describe, expect, test } from 'vitest';
import { overlaps } from '../../../src/framework/rect.ts';
import { MIN_TARGET } from '../../../src/framework/theme.ts';
import { measureViewport } from '../../../src/framework/viewport.ts';
import { hostCorner } from '../../../src/games/view.ts';
import { ZOMBIE } from '../../../src/games/zombie/index.ts';
import { isVeiled } from '../../../src/games/zombie/rules/tricks.ts';
import { Animator } from '../../../src/games/zombie/view/animator.ts';
import { keyRect, layOut } from '../../../src/games/zombie/view/layout.ts';
import { project } from '../../../src/games/zombie/view/lens.ts';
import { SOUNDS } from '../../../src/games/zombie/view/sounds.ts';
import { IDLE, NO_PRESS } from '../../../src/sim/command.ts';
import { fakeStage } from '../../support/fake-stage.js';
import { playUntil, rules, setupOf, start, steady, step, wrongKey } from './support.js';

function watch(state, overrides) {
  const stage = fakeStage(overrides);
  const view = ZOMBIE.createView(stage, setupOf(state.mode), state);
  return {
    stage,
    view,
    tick(press) {
      const events = rules.outcome(state) ? [] : step(state, press);
      for (const event of events) view.onEvent(event, state);
      view.tick(state);
    },
    /** The words in one frame. */
    read() {
      stage.texts.length = 0;
      view.draw(state, 1);
      if (stage.role === 'play') for (const button of view.touchButtons(state)) button.draw('up');
      return [...stage.texts];
    },
  };
}

describe('keys', () => {
  test('night shows all six, Q W E over A S D', () => {
    const state = start('night');
    const buttons = watch(state).view.touchButtons(state);
    const inReadingOrder = buttons.toSorted((a, b) => a.rect.y - b.rect.y || a.rect.x - b.rect.x);
    expect(inReadingOrder.map(({ action }) => action).join('')).toBe('qweasd');
    expect(new Set(buttons.map(({ rect }) => rect.y)).size).toBe(2);
  });

  test('classic shows only the live one, and leaves the other places blank', () => {
    const state = start('classic');
    const buttons = watch(state).view.touchButtons(state);
    const shown = buttons.filter(({ blank }) => !blank);
    expect(shown.map(({ action }) => action)).toEqual(['qweasd'[state.key]]);
  });

  test.each(['play', 'replay'])("they carry the player's own letters in %s", (role) => {
    const binding = (action) => ({
      device: 'keys',
      key: 'AZEQSD'['qweasd'.indexOf(action)],
      pad: 0,
    });
    const letters = watch(start('night'), { role, binding })
      .read()
      .filter((text) => text.length === 1 && text > '9');
    expect(letters.join('')).toBe('AZEQSD');
  });

  test('the preview waits for the first step, and the mist hides it', () => {
    const state = start('night');
    expect(watch(state).read()).not.toContain('NEXT');
    step(state, state.key);
    expect(watch(state).read()).toContain('NEXT');
    playUntil(state, isVeiled, steady);
    expect(watch(state).read()).not.toContain('NEXT');
  });

  test('a press that reveals the layout costs nothing, and counts if it was right', () => {
    const state = start('night');
    const { view } = watch(state);
    const resolve = (press, revealedLayout) =>
      view.resolve({ command: { ...IDLE, press }, revealedLayout }, state).press;
    expect(resolve(wrongKey(state), true)).toBe(NO_PRESS);
    expect(resolve(state.key, true)).toBe(state.key);
    expect(resolve(wrongKey(state), false)).toBe(wrongKey(state));
  });
});

test.each([
  [960, 540],
  [390, 844],
  [360, 640],
  [750, 500],
])('at %ix%i the pursuer grows ever faster as it nears, and stays on screen', (width, height) => {
  const viewport = measureViewport(width, height, 1);
  const { lens } = layOut(fakeStage({ viewport }));
  const spots = [12, 9, 6, 3, 0].map((depth) => project(lens, 0, depth));
  const growth = spots.slice(1).map(({ size }, index) => size / spots[index].size);
  expect(growth).toEqual([...new Set(growth)].sort((a, b) => a - b));
  expect(spots.at(-1).y).toBeLessThan(viewport.height);
  expect(spots.at(-1).y - spots.at(-1).size).toBeGreaterThan(0);
});

test.each([
  [960, 540],
  [750, 500],
  [1024, 768],
  [640, 360],
  [360, 640],
])('at %ix%i the keys are big enough to hit, and clear of gauges and pursuer', (width, height) => {
  const viewport = measureViewport(width, height, 1);
  const layout = layOut(fakeStage({ viewport }));
  const { x, y, size } = project(layout.lens, 0, 4);
  const pursuer = { x: x - size / 3, y: y - size, w: size / 1.5, h: size };
  for (const other of [pursuer, layout.lead, layout.streak, layout.progress, hostCorner(viewport)])
    expect(overlaps(layout.keypad, other)).toBe(false);
  expect(keyRect(layout, 0).h).toBeGreaterThanOrEqual(MIN_TARGET);
});

test.each([
  [960, 540],
  [750, 500],
  [640, 360],
  [844, 390],
  [360, 640],
])('at %ix%i no warning or banner covers the pursuer or the keys', (width, height) => {
  for (const leftHanded of [false, true]) {
    const layout = layOut(fakeStage({ viewport: measureViewport(width, height, 1), leftHanded }));
    const pursuerAt = (depth) => {
      const { x, y, size } = project(layout.lens, 0, depth);
      return { x: x - size / 3, y: y - size, w: size / 1.5, h: size };
    };
    for (const other of [layout.keypad, ...[2, 4, 8, 12].map(pursuerAt)])
      expect(overlaps(layout.callout, other)).toBe(false);
    for (const other of [layout.keypad, pursuerAt(8)])
      expect(overlaps(layout.banner, other)).toBe(false);
  }
});

describe('a view made in mid-run', () => {
  const breatherAt =
    (age) =>
    ({ phase }) =>
      phase.kind === 'breather' && phase.age === age;

  test.each([24, 80, 140, 200])('%i ticks into a breather, repeats no cue', (age) => {
    const state = start('night');
    playUntil(state, breatherAt(age), steady);
    const { stage, view } = watch(state, { best: 100 });
    for (let tick = 0; tick < 90; tick++) view.tick(state);
    expect([stage.effects, stage.announced]).toEqual([[], []]);
  });

  test('shows the gate that has just shut, and later who comes next', () => {
    const state = start('night');
    playUntil(state, breatherAt(60), steady);
    expect(new Animator({ calm: false }, state).scene(state, 1, 0).gate.shut).toBe(1);
    playUntil(state, breatherAt(200));
    expect(watch(state).read()).toContain('Big Tackle');
  });

  test('shows an ending as over, in silence', () => {
    const state = start('night');
    playUntil(state, () => false);
    const { stage, tick, read } = watch(state);
    expect(read()).toContain('CHOMP!');
    for (let after = 0; after < 90; after++) tick();
    expect(stage.effects).toEqual([]);
  });
});

test('passing the record is cheered once, and each gate marks the timeline', () => {
  const state = start('night');
  const { stage, view } = watch(state, { best: 100 });
  const marks = [];
  while (state.escapes < 2) {
    for (const event of step(state, steady(state))) marks.push(ZOMBIE.markOf(event));
    view.tick(state);
  }
  expect(stage.announced.filter((text) => text === 'New best!')).toHaveLength(1);
  expect(marks.filter(Boolean)).toEqual(['zombie/gate', 'zombie/gate']);
});

test.each([
  [0, 'pace', ['zombie/shambler-head']],
  [2, 'mud', ['zombie/digger-head', 'zombie/mud']],
  [7, 'lunge', ['zombie/baron-head']],
])("a result's picture shows who caught you in chase %i, and how", (chase, caughtBy, expected) => {
  const { paint } = fakeStage();
  const sprites = new Set();
  paint.sprite = (name) => sprites.add(name);
  const state = { ...start('night'), chase, escapes: chase, caughtBy, phase: { kind: 'caught' } };
  ZOMBIE.drawPicture(paint, 'lost', state);
  expect([...sprites].filter((name) => /-head|mud/.test(name))).toEqual(expected);
});

test('the jaws stay out of sight until the pounce is over', () => {
  const state = start('night');
  const { tick, read } = watch(state);
  while (!rules.outcome(state)) tick();
  for (let after = 0; after < 30; after++) {
    expect(read()).not.toContain('CHOMP!');
    tick();
  }
});

test.each([
  ['night', '10'],
  ['classic', '1'],
])('in %s a ghost one step away shows as a gap of %s', (mode, gap) => {
  const [ahead, behind] = [start(mode), start(mode)];
  step(ahead, ahead.key);
  const readAgainst = (state, ghost) => {
    const { view, read } = watch(state);
    view.tick(state, ghost);
    return read();
  };
  expect(readAgainst(ahead, behind)).toContain(`+${gap}`);
  expect(readAgainst(behind, ahead)).toContain(`-${gap}`);
});

test('the heart beats faster with danger, but under three times a second', () => {
  const beatsInTenSeconds = (lead) => {
    const state = { ...start('night'), lead };
    const { stage, view } = watch(state);
    for (let tick = 0; tick < 600; tick++) view.tick(state);
    return stage.effects.filter((effect) => effect === SOUNDS.heartbeat).length;
  };
  expect(beatsInTenSeconds(0.5)).toBeGreaterThan(2 * beatsInTenSeconds(10));
  expect(beatsInTenSeconds(0.5)).toBeLessThan(30);
});

test.each([
  ['night', 'Dawn at last!', steady],
  ['night', 'CHOMP!', wrongKey],
  ['classic', 'Escaped!', steady],
  ['classic', 'CHOMP!', wrongKey],
])('a whole run of %s draws, and ends on "%s"', (mode, words, press) => {
  const state = start(mode);
  const { stage, tick, read } = watch(state);
  for (let after = 0; after < ZOMBIE.endingTicks; after += rules.outcome(state) ? 1 : 0) {
    tick(press(state));
    if (state.ticks % 47 === 1) read();
  }
  expect(read()).toContain(words);
  expect(stage.announced).not.toEqual([]);
  expect(stage.paint.ctx.depth).toBe(0);
});

test.each([
  [false, 29.5],
  [true, 0],
])('with calm %s, passing a gate moves the camera %f steps', (calm, steps) => {
  const state = start('night');
  const animator = new Animator({ calm }, state);
  animator.passGate(0);
  for (let tick = 0; tick < 240; tick++) animator.tick(state);
  const { travel, gate } = animator.scene(state, 1, 0);
  expect(travel).toBeCloseTo(steps);
  expect(gate?.depth ?? Infinity).toBeGreaterThan(20);
});

test('attract mode shows no words', () => {
  const state = start('night');
  const { tick, read } = watch(state, { role: 'attract' });
  while (state.chase < 2) {
    tick(steady(state));
    if (state.ticks % 31 === 0) expect(read()).toEqual([]);
  }
});
