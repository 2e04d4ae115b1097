import { describe, expect, test } from 'vitest';
import { measureViewport } from '../../../src/framework/viewport.ts';
import { rampAt } from '../../../src/games/speedway/rules/course.ts';
import { rules } from '../../../src/games/speedway/rules/rules.ts';
import { ACTION } from '../../../src/games/speedway/rules/state.ts';
import { ROAD, STEERING_SPEED, TRAFFIC } from '../../../src/games/speedway/rules/tuning.ts';
import { frame } from '../../../src/games/speedway/view/camera.ts';
import { WARNINGS } from '../../../src/games/speedway/view/landmarks.ts';
import { lightAt } from '../../../src/games/speedway/view/light.ts';
import { createView } from '../../../src/games/speedway/view/view.ts';
import { actionBit, AXIS_MAX, IDLE, isHeld } from '../../../src/sim/command.ts';
import { seconds } from '../../../src/sim/time.ts';
import { fakeStage } from '../../support/fake-stage.js';
import { drive, emptyRoad } from './drive.js';

test.each([
  [960, 540],
  [390, 844],
  [844, 390],
  [360, 640],
  [750, 500],
  [600, 600],
  [3440, 1440],
])('a %i by %i window shows the same road ahead, both kerbs and the whole car', (width, height) => {
  const camera = frame(measureViewport(width, height, 1));
  expect(camera.y / camera.scale).toBeCloseTo(ROAD.ahead);
  expect(camera.halfWidth).toBeGreaterThan(ROAD.halfWidth + 14);
  expect(camera.behind).toBeGreaterThan(50);
});

test.each([
  [960, 540],
  [360, 640],
])('at %i by %i a centred car is above the middle, at the same scale', (width, height) => {
  const viewport = measureViewport(width, height, 1);
  expect(frame(viewport, 1).y).toBeLessThan(viewport.height / 2);
  expect(frame(viewport, 1).scale).toBe(frame(viewport).scale);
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
  const [lap] = Object.entries(WARNINGS).find(([, lines]) => lines.includes(word));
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
    drive(state, ticks, () => (view.tick(state), IDLE));
    stage.texts.length = 0;
    view.draw(state, 1);
    return stage.texts.filter((text) => /^\d+$/.test(text)).slice(0, 2);
  };
  expect(shownAfter(60)).toEqual(['12', '100']);
  expect(shownAfter(540)).toEqual(['156', '156']);
  expect(stage.announced).toEqual(['New high score.']);
});

describe('touch', () => {
  function thumb() {
    const stage = fakeStage();
    const state = emptyRoad('race');
    const view = createView(stage, state);
    const resolve = (input) => view.resolve({ command: IDLE, device: 'touch', ...input }, state);
    const dragTo = (x, ticks, id = 1) => {
      const drag = {
        id,
        start: { x: 100, y: 0 },
        now: { x: 100 + x * frame(stage.viewport).scale, y: 0 },
      };
      for (let tick = 0; tick < ticks; tick++) rules.step(state, [resolve({ drag })]);
      return state.player.x;
    };
    return { resolve, dragTo };
  }

  test('the car follows a drag from anywhere, no faster than keys would move it', () => {
    const { dragTo } = thumb();
    expect(dragTo(0, 5)).toBe(0);
    expect(dragTo(80, 2)).toBe(2 * STEERING_SPEED);
    expect(dragTo(80, 30)).toBeCloseTo(80, 0);
    expect(dragTo(0, 5, 2)).toBeCloseTo(80, 0);
  });

  test('after a drag far past the kerb, the car turns back as soon as the thumb does', () => {
    const { dragTo } = thumb();
    expect(dragTo(600, 40)).toBeCloseTo(ROAD.reach, 0);
    expect(dragTo(560, 40)).toBeCloseTo(ROAD.reach - 40, 0);
  });

  test('a thumb on the glass or on a button is the pedal, and a steering key is not', () => {
    const { resolve } = thumb();
    const command = { ...IDLE, held: actionBit(ACTION.left), x: -AXIS_MAX };
    const drag = { id: 1, start: { x: 0, y: 0 }, now: { x: 0, y: 0 } };
    const inputs = [{}, { drag }, { command }, { command, device: 'keys' }];
    expect(inputs.map((input) => isHeld(resolve(input), ACTION.pedal))).toEqual([
      false,
      true,
      true,
      false,
    ]);
    expect(resolve({ command, drag }).x).toBe(-AXIS_MAX);
  });
});
