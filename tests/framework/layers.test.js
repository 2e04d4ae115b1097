import { expect, test } from 'vitest';
import { createLayers } from '../../src/framework/layers.ts';

const SMALL = { x: 10, y: 20, w: 30, h: 40 };
const WORLD = { x: 0, y: 0, w: 1e6, h: 1e6 };

function context(width, height, opaque) {
  return {
    canvas: { width, height, opaque },
    matrix: { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 },
    copies: [],
    getTransform() {
      return this.matrix;
    },
    setTransform(a, b, c, d, e, f) {
      this.matrix = { a, b, c, d, e, f };
    },
    resetTransform() {
      this.setTransform(1, 0, 0, 1, 0, 0);
    },
    drawImage({ width: w, height: h }, x, y) {
      this.copies.push({ x, y, w, h, scale: this.matrix.a });
    },
  };
}

function setUp() {
  const [layers, screen, painted] = [createLayers(context), context(960, 540), []];
  const draw = (key, bounds, matrix = [1, 0, 0, 1, 0, 0], options) => {
    screen.setTransform(...matrix);
    screen.copies = [];
    layers.draw(
      screen,
      key,
      bounds,
      ({ canvas }, area) => painted.push({ key, canvas, area }),
      options,
    );
    return screen.copies;
  };
  return { layers, screen, painted, draw };
}

test('a layer is painted at device scale and copied to whole pixels', () => {
  const { draw, painted, screen } = setUp();
  expect(draw('a', SMALL, [2, 0, 0, 2, 5.4, 7.6])).toEqual([
    { x: 25, y: 48, w: 60, h: 80, scale: 1 },
  ]);
  expect(painted.map(({ area }) => area)).toEqual([SMALL]);
  expect(screen.matrix).toEqual({ a: 2, b: 0, c: 0, d: 2, e: 5.4, f: 7.6 });
});

test('a turned layer covers its turned bounds', () => {
  const { draw, painted } = setUp();
  expect(draw('a', SMALL, [0, 1, -1, 0, 100, 0])).toMatchObject([{ x: 40, y: 10, w: 40, h: 30 }]);
  expect(painted[0].area).toEqual(SMALL);
});

test('moving reuses a layer; another key, scale or size paints anew', () => {
  const { draw, painted } = setUp();
  draw('a', SMALL);
  draw('a', SMALL, [1, 0, 0, 1, 50, 50]);
  expect(painted).toHaveLength(1);
  draw('b', SMALL);
  draw('a', SMALL, [2, 0, 0, 2, 0, 0]);
  draw('a', { ...SMALL, w: 31 });
  expect(painted).toHaveLength(4);
});

test('a new edition, size or scale is painted over the last, in its canvas', () => {
  const { draw, painted } = setUp();
  draw('other', SMALL);
  for (const edition of [1, 1, 2, 2, 1]) draw('a', SMALL, undefined, { edition });
  expect(painted).toHaveLength(4);
  for (let w = 1; w <= 800; w++)
    draw('a', { ...SMALL, w: w / 2, h: 400 }, undefined, { edition: w });
  expect(draw('a', SMALL, [2, 0, 0, 2, 0, 0], { edition: 800 })).toMatchObject([{ w: 60, h: 80 }]);
  expect([...new Set(painted.map(({ canvas }) => canvas))].map(({ width }) => width)).toEqual([
    30, 60,
  ]);
});

test('only a layer that says so is opaque', () => {
  const { draw, painted } = setUp();
  draw('a', SMALL);
  draw('b', SMALL, undefined, { opaque: true });
  expect(painted.map(({ canvas }) => Boolean(canvas.opaque))).toEqual([false, true]);
});

test('a huge world opens with one piece, little larger than the screen', () => {
  const { draw, painted } = setUp();
  const copies = draw('world', WORLD, [1, 0, 0, 1, -5220, -5120]);
  expect(copies).toMatchObject([{ x: -24, y: -24, w: 1008, h: 588 }]);
  expect(painted).toHaveLength(1);
});

test('after a short lull, a scroll paints at most one square a frame, and leaves no gap', () => {
  const { draw, painted } = setUp();
  const shared = (from, size, limit) => Math.min(from + size, limit) - Math.max(from, 0);
  for (let frame = 0; frame < 200; frame++) {
    const [before, moved] = [painted.length, Math.max(0, frame - 25)];
    const copies = draw('world', WORLD, [1, 0, 0, 1, -5200 - 8 * moved, -5300 + 5 * moved]);
    const areas = copies.map(({ x, y, w, h }) => shared(x, w, 960) * shared(y, h, 540));
    expect(painted.length - before).toBeLessThanOrEqual(1);
    expect(areas.reduce((sum, area) => sum + area)).toBe(960 * 540);
  }
});

test('two views of one world, as on a split screen, come to need no painting', () => {
  const { draw, painted } = setUp();
  const frame = () => [-1000, -9000].forEach((x) => draw('world', WORLD, [1, 0, 0, 1, x, -1000]));
  for (let count = 0; count < 40; count++) frame();
  const before = painted.length;
  frame();
  expect(painted).toHaveLength(before);
});

test('a layer that fits on the screen is painted in one piece', () => {
  const { draw, painted } = setUp();
  expect(draw('sky', { x: 0, y: 0, w: 960.4, h: 540 })).toHaveLength(1);
  expect(painted).toHaveLength(1);
});

test('nothing is painted beyond the screen or at no scale', () => {
  const { draw, painted } = setUp();
  draw('a', SMALL, [1, 0, 0, 1, 2000, 0]);
  draw('a', SMALL, [1, 0, 0, 1, -2000, 0]);
  draw('a', SMALL, [0, 0, 0, 0, 0, 0]);
  expect(painted).toEqual([]);
});

test('memory is bounded, and what is in use stays', () => {
  const { draw, painted } = setUp();
  for (let step = 0; step < 100; step++) {
    draw('hud', SMALL);
    draw('world', WORLD, [1, 0, 0, 1, -1024 * step, 0]);
  }
  const pixels = painted.reduce((sum, { canvas }) => sum + canvas.width * canvas.height, 0);
  expect(pixels).toBeLessThanOrEqual(14_000_000);
  expect(painted.filter(({ key }) => key === 'hud')).toHaveLength(1);
});

test('the number of small layers is bounded too', () => {
  const { draw, painted } = setUp();
  for (let key = 0; key < 700; key++) draw(`${key}`, SMALL);
  expect(painted.filter(({ canvas }) => canvas.width > 0)).toHaveLength(600);
});

test('clear frees every canvas, and layers are painted again', () => {
  const { draw, painted, layers } = setUp();
  draw('a', SMALL);
  layers.clear();
  draw('a', SMALL);
  expect(painted.map(({ canvas }) => canvas.width)).toEqual([0, 30]);
});
