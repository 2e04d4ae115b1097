import { describe, expect, test, vi } from 'vitest';
import { KEY_MASTER } from '../../../src/games/key-master/index.ts';
import { FOOTSTEP, SOUNDS } from '../../../src/games/key-master/view/sounds.ts';
import { overlaps } from '../../../src/framework/rect.ts';
import { measureViewport } from '../../../src/framework/viewport.ts';
import { ENGLISH } from '../../../src/framework/language.ts';
import { READY_TICKS } from '../../../src/games/key-master/rules/classic/tuning.ts';
import { dashButtonRect, layOut } from '../../../src/games/key-master/view/layout.ts';
import { exits, HEADINGS } from '../../../src/games/maze/rules/grid.ts';
import { markerSpot } from '../../../src/games/maze/view/markers.ts';
import { IDLE } from '../../../src/sim/command.ts';
import { fakeStage } from '../../support/fake-stage.js';
import { hold, newGame, newGauntlet, rules } from './support.js';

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

test('footsteps stop when the daily clock stops a run in mid-stride', () => {
  const state = newGame(2);
  const { stage, view, step } = watch(state);
  const bot = KEY_MASTER.createBot('expert', 2, 0);
  while (!stage.effects.includes(FOOTSTEP)) step(bot(state));
  stage.effects.length = 0;
  for (let tick = 0; tick < KEY_MASTER.endingTicks; tick++) view.tick(state);
  expect(stage.effects).toEqual([]);
});

test('feet stand still when the daily clock stops a run in mid-stride', () => {
  const state = newGame(2);
  const { stage, view, step } = watch(state);
  const bot = KEY_MASTER.createBot('expert', 2, 0);
  while (!state.player.moving || !state.hunter.moving) step(bot(state));
  const sprite = vi.spyOn(stage.paint, 'sprite');
  function feetAfter(ticks) {
    for (let tick = 0; tick < ticks; tick++) view.tick(state);
    sprite.mockClear();
    view.draw(state, 1);
    return sprite.mock.calls.filter(([name]) => /foot|paw/.test(name)).join();
  }
  const feet = feetAfter(1);
  expect(feet).not.toBe('');
  expect(feetAfter(3)).toBe(feet);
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
  view.onEvent({ kind: 'escaped' }, state);
  view.tick(state, earlier && { ...newGame(), ...earlier });
  view.draw(state, 1);
  expect(stage.texts.join(' ')).toContain(words);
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

describe.each([
  ['classic', newGame],
  ['gauntlet', newGauntlet],
])('%s', (mode, create) => {
  test("a turn tapped as the level's card opens is taken when the chase starts", () => {
    const state = create();
    const { view, step } = watch(state);
    const start = { x: state.player.x, y: state.player.y };
    const [way] = exits(state.maze, start);
    const play = (command) => step(view.resolve({ command }, state));
    play({ ...IDLE, press: HEADINGS.indexOf(way) });
    while (state.phase.kind === 'ready') play(IDLE);
    expect(state.player).toMatchObject(start);
    play(IDLE);
    expect(state.player).toMatchObject({ heading: way, moving: true });
    expect(view.resolve({ command: IDLE }, state)).toEqual(IDLE);
  });

  test('a view made in mid-run shows the card at once, and repeats no sound or announcement', () => {
    const state = create();
    hold(state, undefined, 'caught');
    hold(state, undefined, 30);
    if (mode === 'gauntlet') state.score = 500;
    const { stage, view } = watch(state, { best: 100 });
    const opacities = [];
    stage.paint.text = (text) => text === 'Caught!' && opacities.push(stage.paint.ctx.globalAlpha);
    stage.paint.at = (_x, _y, { alpha = 1 }, draw) => {
      stage.paint.ctx.globalAlpha = alpha;
      draw();
    };
    view.tick(state);
    view.draw(state, 0);
    expect(opacities).toEqual([1]);
    expect([stage.effects, stage.announced]).toEqual([[], []]);
  });

  test.each([
    [360, 640],
    [640, 360],
    [750, 500],
    [802, 293],
    [768, 1024],
  ])('at %i×%i no card, read-out or button lies on the field', (width, height) => {
    for (const leftHanded of [false, true]) {
      const stage = fakeStage({ viewport: measureViewport(width, height, 2), leftHanded });
      const { field, ...display } = layOut(stage, mode);
      const button = mode === 'gauntlet' ? [dashButtonRect(stage)] : [];
      expect(
        [...Object.values(display), ...button].filter((rect) => overlaps(rect, field)),
      ).toEqual([]);
    }
  });
});

test('the card outlasts the rules’ own memory for a turn', () => {
  const state = newGame();
  hold(state, exits(state.maze, state.player)[0], 1);
  hold(state, undefined, READY_TICKS);
  expect(state.player.moving).toBe(false);
});

test.each([
  [360, 640],
  [640, 360],
])("at %i×%i the gauntlet's card covers no read-out", (width, height) => {
  const viewport = measureViewport(width, height, 2);
  const { card, figures } = layOut(fakeStage({ viewport }), 'gauntlet');
  expect(overlaps(card, figures)).toBe(false);
});

test('the gauntlet names its candle, on the first card and with the seconds left', () => {
  const state = newGauntlet();
  const { stage, view } = watch(state);
  view.draw(state, 0);
  expect(stage.announced.join()).toContain('candle');
  expect(stage.texts).toContain('Candle: 35 s');
});

test('only the gauntlet has a dash button, and only under a finger', () => {
  const count = (state, touchSeats) => watch(state, { touchSeats }).view.touchButtons(state).length;
  expect([count(newGauntlet(), [0]), count(newGauntlet(), []), count(newGame(), [0])]).toEqual([
    1, 0, 0,
  ]);
});

test('what is half off the screen has a marker, which leaves that half uncovered', () => {
  const field = { area: { x: 0, y: 0, w: 800, h: 500 }, from: { x: 400, y: 250 }, avoid: [] };
  expect(markerSpot(field, { x: 770, y: 250 }, 24)).toBeUndefined();
  expect(markerSpot(field, { x: 790, y: 250 }, 24).x).toBeLessThan(790 - 24 - 30);
});

test.each([
  ['hunter', 'The cat caught you on floor 4.', 'captor'],
  ['guard', 'A guard got you on floor 4.', 'guard-captor'],
  ['candle', 'Your candle burned out on floor 4.', 'candle-out'],
  ['the daily clock', 'The Throne Room: you had the key, but not the door.', 'watch'],
])('a run lost to %s says so, and shows it', (lostTo, detail, picture) => {
  const isDaily = lostTo === 'the daily clock';
  const state = isDaily
    ? { ...newGame(), level: 4, hasKey: true, phase: { kind: 'chase' } }
    : { ...newGauntlet(), level: 4, lostTo, phase: { kind: 'lost' } };
  const { paint } = fakeStage();
  const drawn = [];
  paint.sprite = (name) => drawn.push(name.replace('key-master/', ''));
  KEY_MASTER.drawPicture(paint, 'lost', state);
  expect(drawn.filter((name) => /captor|candle|watch/.test(name))).toEqual([picture]);
  const summarise = isDaily ? KEY_MASTER.daily.timeUp : KEY_MASTER.summarise;
  expect(summarise(state, ENGLISH).detail).toBe(detail);
});

test('each floor of the gauntlet that brings something new says what', () => {
  const titles = [1, 2, 3, 4].map((level) => {
    const state = { ...newGauntlet(), level: level - 1, phase: { kind: 'escaped', ticksLeft: 1 } };
    const { stage, step } = watch(state);
    step(IDLE);
    return stage.announced.join();
  });
  expect(titles.join('\n')).toMatch(/^Cheese!.*\nMouseholes.*\nThe guard.*\nSwing gates/);
});

test('a replay marks each door and each lost life', () => {
  const kinds = ['escaped', 'caught', 'candle-out', 'won', 'cheese', 'nap'];
  expect(kinds.filter((kind) => KEY_MASTER.markOf({ kind }))).toEqual(kinds.slice(0, 4));
});
