import { describe, expect, test } from 'vitest';
import { measureViewport } from '../../../src/framework/viewport.ts';
import { rules } from '../../../src/games/speedway/rules/rules.ts';
import { ACTION } from '../../../src/games/speedway/rules/state.ts';
import { ROAD, STEERING_SPEED } from '../../../src/games/speedway/rules/tuning.ts';
import { layOut } from '../../../src/games/speedway/view/layout.ts';
import { createView } from '../../../src/games/speedway/view/view.ts';
import { actionBit, AXIS_MAX, IDLE, isHeld, packCommand } from '../../../src/sim/command.ts';
import { approach, clamp } from '../../../src/sim/math.ts';
import { between, createRandom } from '../../../src/sim/random.ts';
import { seconds } from '../../../src/sim/time.ts';
import { fakeStage } from '../../support/fake-stage.js';
import { emptyRoad } from './drive.js';

const DEAD_BAND = 3;

function thumb(mode = 'race') {
  const stage = fakeStage();
  const state = emptyRoad(mode);
  const view = createView(stage, state);
  const { scale } = layOut(stage);
  const commands = [];
  const resolve = (input) => view.resolve({ command: IDLE, device: 'touch', ...input }, state);
  /** `x` is in road units of the first screen, from where the thumb came down. */
  const dragTo = (x, ticks, id = 1) => {
    const drag = { id, start: { x: 100, y: 0 }, now: { x: 100 + x * scale, y: 0 } };
    for (let tick = 0; tick < ticks; tick++) {
      commands.push(resolve({ drag }));
      rules.step(state, commands.slice(-1));
    }
    return state.player.x;
  };
  return { stage, commands, resolve, dragTo, draw: () => view.draw(state, 1) };
}

const expectAt = (x, mark) => expect(Math.abs(x - mark)).toBeLessThanOrEqual(DEAD_BAND);
const changesIn = (commands) =>
  commands.map(packCommand).filter((bits, tick, all) => tick > 0 && bits !== all[tick - 1]).length;

describe('a drag', () => {
  test('is followed from anywhere, no faster than keys would move the car', () => {
    const { dragTo } = thumb();
    expect(dragTo(0, 5)).toBe(0);
    expect(dragTo(80, 2)).toBe(2 * STEERING_SPEED);
    expectAt(dragTo(80, 30), 80);
    expectAt(dragTo(0, 5, 2), 80);
  });

  test('far past the kerb turns back as soon as the thumb does', () => {
    const { dragTo } = thumb();
    expectAt(dragTo(600, 40), ROAD.reach);
    expectAt(dragTo(560, 40), ROAD.reach - 40);
  });

  test('that goes back to an earlier thumb does not count its travel again', () => {
    const { dragTo } = thumb();
    const x = dragTo(60, 30, 1);
    dragTo(0, 5, 2);
    expect(dragTo(60, 30, 1)).toBe(x);
  });

  test('does not steer by what it did in a pause', () => {
    const { stage, dragTo, draw } = thumb();
    dragTo(0, 5);
    stage.waiting = true;
    draw();
    stage.waiting = false;
    expect(dragTo(90, 20)).toBe(0);
    expectAt(dragTo(120, 20), 30);
  });

  test.each([
    ['turned', 540, 960, 0],
    ['turned, and reports the thumb late', 540, 960, 10],
    ['made smaller, in the same shape', 640, 360, 10],
  ])('does not jump when the screen is %s', (_, width, height, lateTicks) => {
    const { stage, dragTo } = thumb();
    const x = dragTo(40, 30);
    stage.viewport = measureViewport(width, height, 1);
    expect(dragTo(40, lateTicks)).toBe(x);
    expect(dragTo(200, 20)).toBe(x);
    expect(dragTo(150, 20)).toBeLessThan(x - 30);
  });
});

describe('changes of command', () => {
  test('a thumb that rests and trembles makes none', () => {
    const { dragTo, commands } = thumb();
    const random = createRandom(1, 'tremor');
    for (let tick = 0; tick < 600; tick++) dragTo(between(random, -2, 2), 1);
    expect(changesIn(commands)).toBe(0);
  });

  test('a busy thumb makes under 300 a minute, and the car keeps close to an exact follower', () => {
    const { dragTo, commands } = thumb('endless');
    const random = createRandom(1, 'thumb');
    let [from, exact, farthest] = [0, 0, 0];
    while (commands.length < seconds(600)) {
      const to = clamp(from + between(random, -110, 110), -145, 145);
      const [moving, resting] = [between(random, 12, 40), between(random, 5, 50)];
      for (let tick = 1; tick <= moving + resting; tick++) {
        // A hand's smoothest path, and its tremor.
        const done = Math.min(1, tick / moving);
        const eased = done ** 3 * (10 - 15 * done + 6 * done ** 2);
        const mark = from + (to - from) * eased + between(random, -0.6, 0.6);
        exact = approach(exact, mark, STEERING_SPEED);
        farthest = Math.max(farthest, Math.abs(dragTo(mark, 1) - exact));
      }
      from = to;
    }
    expect(changesIn(commands) / 10).toBeLessThan(300);
    expect(new Set(commands.map(packCommand)).size).toBe(7);
    expect(farthest).toBeLessThan(5.5);
  });

  test('a trembling stick makes none, and still reaches rest and full lock', () => {
    const { resolve } = thumb();
    const push = (x) => resolve({ device: 'pad', command: { ...IDLE, x, y: x } });
    expect(changesIn([54, 57, 52, 58, 55].map(push))).toBe(0);
    expect([110, AXIS_MAX, 12, 0].map((x) => push(x).x)).toEqual([111, AXIS_MAX, 16, 0]);
  });
});

test('in a race a thumb on the glass or on a button is the pedal, and a steering key is not', () => {
  const { resolve } = thumb();
  const command = { ...IDLE, held: actionBit(ACTION.left), x: -AXIS_MAX };
  const drag = { id: 1, start: { x: 0, y: 0 }, now: { x: 0, y: 0 } };
  const inputs = [{}, { drag }, { command }, { command, device: 'keys' }];
  const pedals = inputs.map((input) => isHeld(resolve(input), ACTION.pedal));
  expect(pedals).toEqual([false, true, true, false]);
  expect(resolve({ command, drag }).x).toBe(-AXIS_MAX);
  expect(thumb('endless').resolve({ drag })).toEqual(IDLE);
});
