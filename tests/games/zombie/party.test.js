import { describe, expect, test } from 'vitest';
import { median, playOut } from '../../../scripts/play-out.ts';
import { overlaps } from '../../../src/framework/rect.ts';
import { measureViewport } from '../../../src/framework/viewport.ts';
import { createSetup, modeOf } from '../../../src/games/setup.ts';
import { hostCorner, shellCorner } from '../../../src/games/view.ts';
import { ZOMBIE } from '../../../src/games/zombie/index.ts';
import { stampedeRules } from '../../../src/games/zombie/rules/party/chases.ts';
import {
  HORDE,
  MUD,
  PUMPKIN,
  ROUND,
  STUMBLE,
} from '../../../src/games/zombie/rules/party/tuning.ts';
import { layOutStampede } from '../../../src/games/zombie/view/party/layout.ts';
import { createStampedeView } from '../../../src/games/zombie/view/party/view.ts';
import { IDLE, NO_PRESS } from '../../../src/sim/command.ts';
import { chance, createRandom, nextInt } from '../../../src/sim/random.ts';
import { seconds } from '../../../src/sim/time.ts';
import { fakeStage } from '../../support/fake-stage.js';
import { advance, PHONES, show, startRun } from '../contract/support.js';

const SEATS = [0, 1, 2, 3];
const setupFor = (seed, players) => createSetup(ZOMBIE, { seed, mode: 'party', players });
const kinds = (events) => events.map(({ kind }) => kind);

/** A chase under way, with each seat that many steps down the road. */
function chaseAt(places, changes = {}) {
  const state = {
    ...stampedeRules.create(setupFor(1)),
    phase: { kind: 'chase', age: 0 },
    ...changes,
  };
  places.forEach((at, seat) => Object.assign(state.runners[seat], { at }));
  return state;
}

const press = (state, keys = {}) =>
  stampedeRules.step(
    state,
    SEATS.map((seat) => ({ ...IDLE, press: keys[seat] ?? NO_PRESS })),
  );
const wait = (state, ticks) => Array.from({ length: ticks }, () => press(state)).flat();
const hit = (state, seat) => press(state, { [seat]: state.runners[seat].key });
const miss = (state, seat) => press(state, { [seat]: (state.runners[seat].key + 1) % 4 });

describe('running', () => {
  test('the lit key is a step, and another a stumble in which keys do nothing', () => {
    const state = chaseAt([5, 5, 5, 5]);
    hit(state, 0);
    miss(state, 1);
    expect(hit(state, 1)).toEqual([]);
    expect(state.runners.map(({ at }) => at)).toEqual([6, 5 - STUMBLE.steps, 5, 5]);
    wait(state, STUMBLE.ticks);
    expect(kinds(hit(state, 1))).toEqual(['step']);
  });

  test('clean steps earn a pumpkin, which the leader keeps and anyone behind bowls', () => {
    const state = chaseAt([7, 1, 6, 6]);
    for (let step = 0; step < PUMPKIN.charge; step++)
      press(state, { 0: state.runners[0].key, 1: state.runners[1].key });
    expect(kinds([...hit(state, 1), ...hit(state, 0)])).toEqual(['bowl', 'step']);
    expect(wait(state, PUMPKIN.flightTicks)).toContainEqual({ kind: 'trip', seat: 0 });
    expect(state.runners[0].at).toBe(13 - PUMPKIN.steps);
  });
});

describe('the horde', () => {
  test('it takes the hindmost on time: of two that are level, the later to get there', () => {
    const state = chaseAt([4, 4, 7, 7], { grabTicks: 3 });
    hit(state, 1);
    hit(state, 0);
    expect(press(state)[0]).toEqual({ kind: 'caught', seat: 0 });
    expect(state).toMatchObject({ points: [0, 5, 5, 5], grabTicks: HORDE.grabTicks });
  });

  test('two that are level to the tick go together, and the last chase pays double', () => {
    const state = chaseAt([7, 4, 7, 4], { grabTicks: 1, chase: ROUND.chases });
    press(state);
    expect(state.points).toEqual([20, 0, 20, 0]);
  });

  test('a leader drags it onto a straggler', () => {
    const state = chaseAt([HORDE.maxLead, 1, 5, 5]);
    expect(hit(state, 0)).toContainEqual({ kind: 'caught', seat: 1 });
  });

  test.each([1, 2, 3])('with the seats reversed, a chase goes the same way (seed %i)', (seed) => {
    const [state, mirror] = [chaseAt([]), chaseAt([])];
    const random = createRandom(seed, 'presses');
    mirror.runners = mirror.runners.reverse().map((runner, seat) => ({ ...runner, seat }));
    while (state.phase.kind === 'chase') {
      // All press on the same ticks. The faces on the keys of the dead are in seat order too.
      const keys = state.runners.map(({ key, charge, caughtAt }) => {
        if (state.tick % 20 !== 0 || chance(random, 0.2)) return [];
        const face = nextInt(random, 3);
        return caughtAt !== null && charge >= MUD.charge ? [face, 2 - face] : [key, key];
      });
      press(
        state,
        keys.map(([own]) => own),
      );
      press(mirror, keys.map(([, mirrored]) => mirrored).reverse());
    }
    expect(mirror.points.toReversed()).toEqual(state.points);
    expect(state.splats.some(Boolean)).toBe(true);
  });
});

describe('mud', () => {
  function withZombie() {
    const state = chaseAt([7, 1, 7, 7], { grabTicks: 1 });
    press(state);
    expect(press(state, { 1: 0 })).toEqual([]);
    wait(state, HORDE.turningTicks);
    return state;
  }

  test('the caught pick a face, score for the splat, and must scoop more', () => {
    const state = withZombie();
    expect(press(state, { 1: 3 })).toEqual([]);
    press(state, { 1: 1 });
    expect(wait(state, MUD.flightTicks)[0]).toEqual({ kind: 'splat', seat: 2 });
    expect(state.points).toEqual([5, 1, 5, 5]);
    expect(kinds([...hit(state, 1), ...miss(state, 1)])).toEqual(['scoop', 'fumble']);
    expect(state.runners[1].charge).toBe(0);
  });

  test('any key wipes it, and one mash too many is free', () => {
    const state = withZombie();
    press(state, { 1: 0 });
    wait(state, MUD.flightTicks);
    const events = [hit, miss, miss, miss].flatMap((mash) => mash(state, 0));
    expect(kinds(events)).toEqual(['wipe', 'wipe', 'wipe']);
    expect(state.runners[0].at).toBe(7);
    wait(state, MUD.graceTicks);
    expect(kinds(miss(state, 0))).toEqual(['stumble']);
  });
});

describe('the screen', () => {
  /** Every sprite, plate and word of a frame, in order. */
  function marksOf(state, stageOptions) {
    const stage = fakeStage(stageOptions);
    const marks = [];
    for (const name of ['sprite', 'panel', 'text']) {
      const draw = stage.paint[name].bind(stage.paint);
      stage.paint[name] = (...values) => (marks.push(values), draw(...values));
    }
    ZOMBIE.createView(stage, setupFor(1), state).draw(state, 1);
    return marks;
  }

  test('a pause and the countdown look the same whichever key is next', () => {
    const frames = (ticks, waiting) =>
      [0, 2].map((key) => {
        const { state } = advance(startRun(ZOMBIE, setupFor(1), 'regular'), ticks);
        for (const runner of state.runners) runner.key = key;
        return marksOf(state, { waiting });
      });
    expect(new Set(frames(seconds(6), false).map((one) => JSON.stringify(one))).size).toBe(2);
    for (const [one, other] of [frames(seconds(6), true), frames(seconds(2), false)])
      expect(one).toEqual(other);
  });

  const viewports = [...PHONES, measureViewport(810, 540, 1), measureViewport(540, 810, 1)];
  test.each(viewports)('keys and scores keep apart at $width×$height', (viewport) => {
    for (const touchSeats of [[], [2], [1, 3]]) {
      const { lanes } = layOutStampede(fakeStage({ viewport, touchSeats }));
      const rects = [
        ...lanes.flatMap(({ pad, plate }) => [pad, plate]),
        shellCorner(viewport),
        hostCorner(viewport),
      ];
      expect(
        rects.filter((one) => rects.some((other) => other !== one && overlaps(one, other))),
      ).toEqual([]);
      expect(Math.min(...lanes.map(({ pad }) => pad.w / 3))).toBeGreaterThan(34);
      if (touchSeats.length === 2)
        expect(lanes[1].pad.x + lanes[1].pad.w).toBeLessThan(viewport.width / 2);
    }
  });

  test('each person sees their own keys, at any moment, and the end names the winner', () => {
    const run = startRun(ZOMBIE, setupFor(2, [1, 2]), 'regular');
    const stage = fakeStage({
      binding: (action, seat) => ({ device: 'keys', key: `${action}${seat}` }),
    });
    let view;
    advance(run, seconds(200), (events) => {
      if (run.tick % 200 === 1) view = ZOMBIE.createView(stage, run.setup, run.state);
      show(view, events, run.state);
      if (run.tick % 150 === 1 || run.outcome) view.draw(run.state, 0.5);
    });
    const { headline } = ZOMBIE.summarise(run.state);
    expect(stage.texts).toEqual(expect.arrayContaining(['up1', 'up2', headline]));
    expect(stage.texts).not.toContain('up0');
    expect(stage.announced.at(-1)).toBe(headline);
  });
});

// A small sweep. The full one is in docs/games/zombie.md.
describe('balance', () => {
  const seeds = Array.from({ length: 8 }, (_, run) => run + 1);
  const sweep = (skill) => seeds.map((seed) => playOut(ZOMBIE, setupFor(seed), skill));

  test('the expert mostly wins, the novice seldom, and a round lasts 45 to 100 s', () => {
    const [novice, expert] = [sweep('novice'), sweep('expert')];
    expect(expert.filter(({ won }) => won).length).toBeGreaterThanOrEqual(4);
    expect(novice.filter(({ won }) => won).length).toBeLessThanOrEqual(1);
    expect(median(expert.map((report) => report.seconds))).toBeGreaterThan(45);
    expect(median(expert.map((report) => report.seconds))).toBeLessThan(100);
  });

  test.each([
    ['standing still', () => NO_PRESS],
    ['mashing all four keys', (tick) => tick % 4],
    ['rolling over them', (tick) => (tick % 5 === 0 ? (tick / 5) % 4 : NO_PRESS)],
  ])('%s wins no chase and no medal', (_, keyAt) => {
    for (const seed of seeds.slice(0, 4)) {
      const run = startRun(ZOMBIE, setupFor(seed), (_seat, _state, tick) => ({
        ...IDLE,
        press: keyAt(tick),
      }));
      expect(advance(run, seconds(200)).outcome.score).toBeLessThan(
        modeOf(ZOMBIE, 'party').medals[0],
      );
      expect(run.state.chasesWon[0]).toBe(0);
    }
  });
});

test('two caught at once share one word, and are asked for a face only once faces show', () => {
  const [stage, state] = [fakeStage(), chaseAt([0, 0, 5, 5], { people: [0, 1], tick: 500 })];
  const view = createStampedeView(stage, state);
  const caught = state.runners.slice(0, 2);
  for (const runner of caught) Object.assign(runner, { caughtAt: state.tick, charge: MUD.charge });
  for (const { seat } of caught) view.onEvent({ kind: 'caught', seat }, state);
  view.tick(state);
  view.draw(state, 1);
  const shown = (text) => stage.texts.filter((other) => other === text).length;
  expect([shown('CHOMP!'), shown('Pick a face!')]).toEqual([1, 0]);
  state.tick += HORDE.turningTicks;
  view.draw(state, 1);
  expect(shown('Pick a face!')).toBe(2);
});
