import { describe, expect, test, vi } from 'vitest';
import { createTranslate } from '../../../src/framework/language.ts';
import { SPEEDWAY } from '../../../src/games/speedway/index.ts';
import { rampAt } from '../../../src/games/speedway/rules/course.ts';
import { rules } from '../../../src/games/speedway/rules/rules.ts';
import { RACE, ROAD, TRAFFIC } from '../../../src/games/speedway/rules/tuning.ts';
import { WARNINGS } from '../../../src/games/speedway/view/landmarks.ts';
import { lightAt } from '../../../src/games/speedway/view/light.ts';
import { SOUNDS } from '../../../src/games/speedway/view/sounds.ts';
import { createView } from '../../../src/games/speedway/view/view.ts';
import { IDLE } from '../../../src/sim/command.ts';
import { seconds } from '../../../src/sim/time.ts';
import { BRANDS } from '../../support/brands.js';
import { fakeStage } from '../../support/fake-stage.js';
import { drive, emptyRoad, PEDAL, putCar } from './drive.js';

function watch(view, state, ticks, command = IDLE) {
  for (let tick = 0; tick < ticks; tick++) {
    for (const event of drive(state, 1, command)) view.onEvent(event, state);
    view.tick(state);
  }
}

/** The arguments of each call that one frame makes to a method of the painter. */
function drawn(method, stage, view, state) {
  const spy = vi.spyOn(stage.paint, method);
  view.draw(state, 1);
  const { calls } = spy.mock;
  spy.mockRestore();
  return calls;
}

const textsOf = (...frame) => drawn('text', ...frame).map(([text]) => text);

test('a crash takes away the praise for a near miss', () => {
  const state = emptyRoad('endless');
  const stage = fakeStage();
  const view = createView(stage, state);
  view.onEvent({ kind: 'nearMiss', x: 50, points: 10 }, state);
  expect(textsOf(stage, view, state)).toContain('NICE! +10');
  view.onEvent({ kind: 'crash', x: 0, y: 40 }, state);
  expect(textsOf(stage, view, state)).not.toContain('NICE! +10');
});

test('the day turns to dusk and night, and comes round again', () => {
  const state = emptyRoad('endless');
  const [day, dusk, night, nextDay] = [10, 30, 60, 110].map((time) => {
    drive(state, seconds(time) - state.tick);
    return lightAt(state.player.distance);
  });
  expect([day, dusk, night].map(({ lamps }) => lamps)).toEqual([0, 0, 1]);
  expect(dusk.tint).not.toBe(day.tint);
  expect(nextDay).toEqual(day);
});

test.each([
  ['TRUCKS', TRAFFIC.trucks.fromLevel],
  ['SIGNALS', TRAFFIC.changers.fromLevel],
  ['SPEED', 1],
])('the road says %s just as that becomes true', (word, level) => {
  const [lap] = Object.entries(WARNINGS).find(([, text]) => text.includes(word));
  const state = emptyRoad('endless');
  while (state.player.distance + ROAD.ahead < lap * ROAD.lap) drive(state, 1);
  expect(rampAt(state.tick)).toBeLessThanOrEqual(level);
  expect(rampAt(state.tick + seconds(3))).toBeGreaterThanOrEqual(level);
});

test('each mile is announced once', () => {
  const stage = fakeStage();
  const state = emptyRoad('endless');
  const view = createView(stage, state);
  drive(state, seconds(60), () => (view.tick(state), IDLE));
  expect(stage.announced).toEqual(['1 MILE', '2 MILES']);
});

test('the high score stands until it is passed, then rises live and is announced once', () => {
  const stage = fakeStage({ best: 100 });
  const state = emptyRoad('endless');
  const view = createView(stage, state);
  const shownAfter = (ticks) => {
    watch(view, state, ticks);
    return textsOf(stage, view, state)
      .filter((text) => /^\d+$/.test(text))
      .slice(0, 2);
  };
  expect(shownAfter(60)).toEqual(['12', '100']);
  expect(shownAfter(540)).toEqual(['156', '156']);
  expect(stage.announced).toEqual(['New best!']);
});

test('without a record, the running score is not also shown as the high score', () => {
  const stage = fakeStage({ role: 'replay' });
  const state = emptyRoad('endless');
  drive(state, 600);
  const texts = textsOf(stage, createView(stage, state), state);
  expect(texts.filter((text) => text === '156')).toHaveLength(1);
});

describe('a view that is made in mid-run', () => {
  test('shows the same figures, and cheers no old mile, record or signal', () => {
    const state = emptyRoad('endless');
    const [whole, late] = [fakeStage({ best: 100 }), fakeStage({ best: 100 })];
    const first = createView(whole, state);
    watch(first, state, seconds(58));
    putCar(state, 120, 600).shift = 72;
    watch(first, state, 1);
    expect(whole.announced).toEqual(['New best!', '1 MILE', '2 MILES']);
    expect(whole.effects).toContain(SOUNDS.signal);

    const second = createView(late, state);
    expect(textsOf(late, second, state)).toEqual(textsOf(whole, first, state));
    watch(second, state, 30);
    expect([late.announced, late.effects]).toEqual([[], []]);
  });

  test('takes up a spin, and the car that was hit, where they were', () => {
    const state = emptyRoad('race');
    const stage = fakeStage();
    const first = createView(stage, state);
    putCar(state, 10, 75);
    while (state.crashes === 0) watch(first, state, 1, PEDAL);
    watch(first, state, 50);
    const posesIn = (view) => {
      const [, , { rotation }] = drawn('at', stage, view, state).find(([, , pose]) => pose.scaleX);
      return [
        rotation,
        drawn('icon', stage, view, state).find(([name]) => name === 'speedway/car'),
      ];
    };
    const [[spin, wreck], [lateSpin, lateWreck]] = [first, createView(stage, state)].map(posesIn);
    // The view that saw the crash is behind by its hit-freeze.
    expect(Math.abs(lateSpin - spin)).toBeLessThan(0.4);
    expect(spin).toBeGreaterThan(6);
    expect(lateWreck).toEqual(wreck);
  });
});

test.each([
  [3, true],
  [4, false],
])('at the flag, place %i gets a fanfare: %s', (place, isCheered) => {
  const stage = fakeStage();
  const state = emptyRoad('race');
  state.race.ticksLeft = 1;
  for (const rival of state.race.rivals.slice(0, place - 1)) rival.distance = 5000;
  watch(createView(stage, state), state, 1);
  expect(state).toMatchObject({ endedBy: 'flag', race: { place } });
  expect(stage.effects.includes(SOUNDS.fanfare)).toBe(isCheered);
});

test.each(['endless', 'race'])('in %s, every word that is drawn or said is translated', (mode) => {
  const everything = { get: (text) => (text.includes('{count}') ? { other: '§' } : '§') };
  const t = createTranslate('en-GB', everything);
  const stage = fakeStage({ t, best: 20 });
  const state = rules.create({ seed: 1, mode });
  const view = createView(stage, state);
  const words = new Set();
  while (!state.endedBy) {
    watch(view, state, 150, PEDAL);
    for (const text of textsOf(stage, view, state)) words.add(text);
  }
  const { headline, detail, figures } = SPEEDWAY.summarise(state, t);
  const all = [...words, ...stage.announced, headline, detail, ...figures.flat()];
  expect(all).toContain('§');
  expect(all.filter((text) => /[a-z]/i.test(text) && !BRANDS.includes(text))).toEqual([]);
});

test("the goal and the tips give the rules' own target", () => {
  const { goal, tips } = SPEEDWAY.modes[1];
  for (const text of [goal, tips.at(-1).text]) expect(text).toContain(` ${RACE.extendAt} `);
});
