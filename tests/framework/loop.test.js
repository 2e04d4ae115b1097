import { describe, expect, test } from 'vitest';
import { startLoop } from '../../src/framework/loop.ts';
import { Screens } from '../../src/framework/screens.ts';

function runLoop(times, speed = 1) {
  const frames = [];
  let next;
  let ticks = 0;
  startLoop((onFrame) => (next = onFrame), {
    beginFrame: () => speed,
    tick: () => ticks++,
    draw: (alpha) => frames.push({ ticks, alpha }),
  });
  for (const time of times) next(time);
  return frames;
}

const steady = (hertz, count) => Array.from({ length: count + 1 }, (_, i) => (i * 1000) / hertz);

describe('the loop', () => {
  test.each([30, 50, 60, 75, 144, 240])('ticks 600 times in 10 s at %i Hz', (hertz) => {
    expect(runLoop(steady(hertz, hertz * 10)).at(-1).ticks).toBe(600);
  });

  test('interpolates evenly between ticks', () => {
    const times = runLoop(steady(144, 50)).map(({ ticks, alpha }) => ticks + alpha);
    times.slice(1).forEach((time, index) => expect(time - times[index]).toBeCloseTo(60 / 144));
  });

  test('ticks once a frame on a 60 Hz display whose times are rounded', () => {
    const frames = runLoop(steady(60, 600).map(Math.round));
    expect(frames.map(({ ticks }) => ticks)).toEqual(frames.map((_, index) => index));
  });

  test('catches up at most 5 ticks after a stall, and owes nothing afterwards', () => {
    expect(runLoop([0, 60_000, 60_000 + 1000 / 60]).map(({ ticks }) => ticks)).toEqual([0, 5, 6]);
  });

  test.each([4, 5, 8, 10, 11])('keeps time on a display as slow as %i Hz', (hertz) => {
    expect(runLoop(steady(hertz, hertz * 10)).at(-1).ticks).toBe(600);
  });

  test.each([
    ['rounded to 100 ms', (time) => Math.floor(time / 100 + 1e-9) * 100],
    ['in bursts', (time, frame) => (frame % 12 === 0 ? time : time - (frame % 12) * 16)],
    ['that sometimes step back', (time, frame) => (frame % 7 === 3 ? time - 40 : time)],
  ])('ticks 600 times in 10 s from times %s', (_, distort) => {
    expect(runLoop(steady(60, 600).map(distort)).at(-1).ticks).toBe(600);
  });

  test('half a second without a frame is a stall', () => {
    expect(runLoop([0, 500]).at(-1).ticks).toBe(5);
  });

  test('a clock that leaps back does not hold the game until it has caught up', () => {
    expect(runLoop([60_000, ...steady(60, 60)]).at(-1).ticks).toBe(60);
  });

  test('game speed scales the clock', () => {
    expect(runLoop(steady(60, 600), 0.5).at(-1).ticks).toBe(300);
  });
});

describe('screens', () => {
  function setUp() {
    const log = [];
    const screen = (name) => ({
      name,
      enter: () => log.push(`enter ${name}`),
      exit: () => log.push(`exit ${name}`),
    });
    return { log, screen, screens: new Screens(() => {}) };
  }

  test('pause stands over play, and going elsewhere leaves both', () => {
    const { log, screen, screens } = setUp();
    screens.go(screen('play'));
    screens.push(screen('pause'));
    screens.pop();
    screens.pop();
    screens.push(screen('pause'));
    screens.go(screen('menu'));
    expect(log.join(', ')).toBe(
      'enter play, enter pause, exit pause, enter pause, exit pause, exit play, enter menu',
    );
  });

  test('a change asked for in a tick waits for its end', () => {
    const { log, screen, screens } = setUp();
    screens.go(screen('play'));
    screens.during(() => {
      screens.go(screen('result'));
      log.push(`tick ends on ${screens.top.name}`);
    });
    expect(log).toEqual(['enter play', 'tick ends on play', 'exit play', 'enter result']);
  });

  test('a tick that throws leaves the machine working', () => {
    const { screen, screens } = setUp();
    expect(() => screens.during(() => JSON.parse('{'))).toThrow();
    screens.go(screen('error'));
    expect(screens.top.name).toBe('error');
  });
});
