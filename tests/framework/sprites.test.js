import { describe, expect, test } from 'vitest';
import { readAtlas } from '../../src/framework/atlas.ts';
import { Painter } from '../../src/framework/painter.ts';
import { fakeStage } from '../support/fake-stage.js';

const frames = [0, 1, 2].map((x) => ({ x, y: 0 }));
const WALK = { x: 0, y: 0, w: 16, h: 8, frames, durations: [50, 100, 50] };
const atlas = readAtlas({
  walk: WALK,
  even: { ...WALK, durations: undefined },
  bounce: { ...WALK, stop_after: 5 },
  tile: { x: 0, y: 0, w: 16, h: 8, pixel_size: 4 },
});

/** What `draw` puts on a canvas of `pixelScale` pixels a unit: frames, and boxes in its pixels. */
function drawn(draw, pixelScale = 1, art = {}) {
  const { ctx } = fakeStage().paint;
  const marks = [];
  ctx.scale(pixelScale, pixelScale);
  ctx.drawImage = (_, frame, _y, _w, _h, x, y, w, h) => {
    const { a, d, e, f } = ctx.getTransform();
    const box = [a * x + e, d * y + f, a * w, d * h].map((n) => Number(n.toFixed(6)) + 0);
    marks.push({ frame, box, isCrisp: ctx.imageSmoothingEnabled === false });
  };
  draw(new Painter(ctx, { atlas, sheet: {}, ...art }));
  return marks;
}

test.each([
  [2, 1],
  [1, 1],
  [0.72, 2],
  [0.3, 4],
  [0.01, 8],
])('at %f canvas pixels a unit, a sprite is cut out %i times smaller', (pixelScale, shrink) => {
  const { ctx } = fakeStage().paint;
  const calls = [];
  ctx.scale(pixelScale, pixelScale);
  ctx.drawImage = (...call) => calls.push(call);
  const cutOut = (_sprite, _spot, asked) => asked;
  new Painter(ctx, { atlas, cutOut }).sprite('walk', 0, 0, { rotation: 1 });
  expect(calls).toEqual([[shrink, 2, 2, 16 / shrink, 8 / shrink, -8, -4, 16, 8]]);
});

test('while a layer is painted the painter draws on it, and afterwards on the screen', () => {
  const { paint } = fakeStage();
  const screen = paint.ctx;
  const broken = () => {
    throw new Error(paint.ctx === screen ? 'screen' : 'layer');
  };
  expect(() => paint.cached('a', { x: 0, y: 0, w: 9, h: 9 }, broken)).toThrow('layer');
  expect(broken).toThrow('screen');
});

describe('an animation', () => {
  const framesAt = (name, ticks, pose) =>
    drawn((paint) => ticks.forEach((tick) => paint.sprite(name, 0, 0, { tick, ...pose }))).map(
      ({ frame }) => frame,
    );

  test('holds each frame for its duration, and loops', () => {
    expect(framesAt('walk', [-5, 2, 3, 8, 9, 11, 12, 1203])).toEqual([0, 0, 1, 1, 2, 2, 0, 1]);
    expect(framesAt('even', [5, 6, 12, 18])).toEqual([0, 1, 2, 0]);
    expect(framesAt('tile', [7])).toEqual([0]);
  });

  test('stays on its last frame if it is played once, or has an end', () => {
    expect(framesAt('walk', [3, 12, 999], { once: true })).toEqual([1, 2, 2]);
    expect(framesAt('bounce', [9, 12, 15, 21, 999])).toEqual([2, 0, 1, 1, 1]);
  });

  test('tells its length', () => {
    const paint = new Painter({}, { atlas });
    expect(['walk', 'bounce', 'tile'].map((name) => paint.ticksOf(name))).toEqual([12, 21, 0]);
  });
});

describe('pixel art', () => {
  test.each([
    [1, 4],
    [4 / 3, 5],
    [2.03, 8],
    [2 / 3, 3],
  ])('at %f canvas pixels a unit is %i times its size, on whole pixels', (pixelScale, multiple) => {
    const [{ box, isCrisp }] = drawn((paint) => paint.sprite('tile', 100.3, 50.6), pixelScale);
    expect(box.slice(2)).toEqual([16 * multiple, 8 * multiple]);
    expect([isCrisp, ...box.map(Number.isInteger)]).not.toContain(false);
  });

  test('is flipped in place', () => {
    const [{ box }] = drawn((paint) => paint.sprite('tile', 100, 50, { scaleX: -1 }));
    expect(box).toEqual([132, 34, -64, 32]);
  });

  test('is smoothed when it is shrunk, as other art always is', () => {
    expect(drawn((paint) => paint.sprite('tile', 0, 0, { scale: 0.2 }))[0].isCrisp).toBe(false);
    expect(drawn((paint) => paint.sprite('walk', 0, 0, { scale: 8 }))[0].isCrisp).toBe(false);
  });

  test('meets its neighbours when exact', () => {
    const row = (paint) => [0, 64, 128].forEach((x) => paint.sprite('tile', x, 0, { exact: true }));
    const [a, b, c] = drawn(row, 4 / 3).map(({ box }) => box);
    expect([a[0] + a[2], b[0] + b[2]]).toEqual([b[0], c[0]]);
  });

  test('as an icon is the largest whole multiple that fits', () => {
    expect(drawn((paint) => paint.icon('tile', 0, 0, 63))[0].box.slice(2)).toEqual([48, 24]);
  });

  const tilesIn = (w) => (paint) =>
    paint.pixelScene({ width: 128, height: 32 }, 4, { x: 0, y: 0, w, h: 100 }, () => {
      for (const x of [32, 96]) paint.sprite('tile', x, 16);
    });

  test.each([62, 69, 21])('in a scene %i pixels wide fills most of it, with no seam', (width) => {
    const [a, b] = drawn(tilesIn(width));
    expect([a.box[0] + a.box[2], a.isCrisp]).toEqual([b.box[0], true]);
    expect(a.box[2] + b.box[2]).toBe(width === 69 ? 64 : width);
  });

  test.each([1, 2, 3])('in a scene keeps its size on a canvas %i times coarser', (times) => {
    const [a, b] = drawn(tilesIn(70), 3 / times, { coarseness: () => times });
    expect((a.box[2] + b.box[2]) * times).toBe(192);
  });

  test('in a scene is centred, whole and seamless', () => {
    const area = { x: 0, y: 0, w: 180, h: 100 };
    const scene = (paint) =>
      paint.pixelScene({ width: 128, height: 32 }, 4, area, () => {
        for (const x of [32, 96]) paint.sprite('tile', x, 16);
      });
    expect(drawn(scene, 4 / 3).map(({ box }) => box)).toEqual([
      [8, 39, 112, 56],
      [120, 39, 112, 56],
    ]);
  });
});
