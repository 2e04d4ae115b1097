import { describe, expect, test } from 'vitest';
import { measureViewport } from '../../../src/framework/viewport.ts';
import { rules } from '../../../src/games/speedway/rules/rules.ts';
import { ACTION } from '../../../src/games/speedway/rules/state.ts';
import { ROAD, STEERING_SPEED } from '../../../src/games/speedway/rules/tuning.ts';
import { frame } from '../../../src/games/speedway/view/camera.ts';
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

test('the day turns to dusk and night, and comes round again', () => {
  expect([0, 30, 60, 110].map((time) => lightAt(seconds(time)).lamps)).toEqual([0, 0.15, 1, 0]);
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
