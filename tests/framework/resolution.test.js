import { describe, expect, test } from 'vitest';
import { pixelScalesOf } from '../../src/framework/pixel-scales.ts';
import { Resolution } from '../../src/framework/resolution.ts';
import { measureViewport } from '../../src/framework/viewport.ts';

const STEPS = pixelScalesOf(measureViewport(390, 844, 3));
const [FULL, LEAST] = [STEPS[0], STEPS.at(-1)];

/** Milliseconds for a frame: a fixed part, and a part that is `atFull` with every pixel. */
const costing = (fixed, atFull) => (scale) => fixed + atFull * (scale / FULL) ** 2;
const [FAST, SLOW] = [costing(1, 4), costing(7, 60)];

/** A made-up machine. `cpu` is the page's own time for a frame, and `gpu` time that it cannot see. */
function machine(steps = STEPS) {
  const resolution = new Resolution();
  resolution.offer(steps);
  resolution.enter('game');
  let now = 0;
  function run(seconds, { cpu = FAST, gpu = () => 0, hz = 60, clock = (time) => time } = {}) {
    const [start, period] = [now, 1000 / hz];
    const seen = { changes: [], drawn: 0, undrawn: 0 };
    while (now < start + seconds * 1000) {
      const before = resolution.pixelScale;
      resolution.beginFrame(clock(now));
      const { pixelScale, isResting } = resolution;
      if (pixelScale !== before) seen.changes.push((now - start) / 1000);
      const [work, unseen] = isResting ? [0, 0] : [cpu(pixelScale, now - start), gpu(pixelScale)];
      if (!isResting) resolution.drew();
      seen[isResting ? 'undrawn' : 'drawn']++;
      resolution.endFrame(clock(now + work));
      now += Math.max(work, Math.max(1, Math.ceil(unseen / period)) * period);
    }
    return { ...seen, fps: seen.drawn / seconds, scale: resolution.pixelScale };
  }
  return { resolution, run, wait: (seconds) => (now += seconds * 1000) };
}

describe('the full picture stays', () => {
  test.each([60, 75, 144, 240])('on a fast machine at %i Hz, with every frame drawn', (hz) => {
    expect(machine().run(60, { hz })).toMatchObject({ changes: [], undrawn: 0, scale: FULL });
  });

  test.each([24, 30, 50])('on a display that is capped at %i Hz', (hz) => {
    const seen = machine().run(60, { hz, cpu: costing(2, 12) });
    expect(seen).toMatchObject({ changes: [], undrawn: 3, scale: FULL });
  });

  test('on a capped display whose frames come unevenly', () => {
    const clock = (time) => time + 6 * Math.sin(time);
    expect(machine().run(60, { hz: 30, clock }).changes).toEqual([]);
  });

  test('on a clock that is rounded for privacy', () => {
    const clock = (time) => 100 * Math.floor(time / 100);
    expect(machine().run(60, { clock }).changes).toEqual([]);
  });

  test('through hitches, and a while in another tab', () => {
    const { run, wait } = machine();
    const cpu = (scale, time) => (time % 1000 < 150 ? 200 : FAST(scale));
    expect(run(20, { cpu }).changes).toEqual([]);
    wait(600);
    expect(run(5).changes).toEqual([]);
  });

  test('through half a second of trouble in play', () => {
    const cpu = (scale, time) => (time > 5000 && time < 5500 ? 40 : FAST(scale));
    expect(machine().run(10, { cpu }).changes).toEqual([]);
  });

  test('where it is the only one on offer', () => {
    expect(machine([FULL]).run(10, { gpu: SLOW })).toMatchObject({ undrawn: 0, scale: FULL });
  });
});

describe('a slow machine', () => {
  test.each([
    ['processor', { cpu: SLOW }],
    ['graphics chip', { gpu: SLOW }],
  ])('with a weak %s is smooth within a second, after one change', (_, parts) => {
    const { run } = machine();
    expect(run(1, parts).changes).toHaveLength(1);
    expect(run(20, parts)).toMatchObject({ changes: [], fps: expect.closeTo(60, 0) });
  });

  test('gives up no more than it must', () => {
    expect(machine().run(60, { cpu: costing(2, 18) }).scale).toBe(STEPS[1]);
  });

  test('that nothing helps stays at the least, and draws every frame', () => {
    const { run } = machine();
    run(5, { gpu: () => 90 });
    expect(run(60, { gpu: () => 90 })).toMatchObject({ changes: [], undrawn: 0, scale: LEAST });
  });

  test('is still noticed after its display was capped for a while', () => {
    const { run } = machine();
    run(5, { hz: 30 });
    run(1);
    expect(run(3, { cpu: costing(2, 28) }).scale).toBeLessThan(FULL);
  });

  test('gets the full picture back once it is fast again', () => {
    const { run } = machine();
    run(3, { cpu: SLOW });
    expect(run(15).scale).toBe(FULL);
  });

  test.each([
    [
      'a scene that is by turns light and heavy',
      { cpu: (scale, time) => (time % 10_000 < 5000 ? SLOW : FAST)(scale) },
    ],
    ['a graphics chip whose load it cannot see', { gpu: SLOW }],
  ])('does not hunt with %s', (_, parts) => {
    const { run } = machine();
    expect(run(60, parts).changes.length).toBeLessThanOrEqual(3);
    expect(run(600, parts).changes).toEqual([]);
  });

  test('keeps a resolution for each scene, and starts a new one at the lowest', () => {
    const { run, resolution } = machine();
    const { scale } = run(2, { cpu: SLOW });
    resolution.enter('menu');
    expect(resolution.pixelScale).toBe(scale);
    expect(run(5).scale).toBe(FULL);
    resolution.enter('game');
    expect(resolution.pixelScale).toBe(scale);
  });
});
