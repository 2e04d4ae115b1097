import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blockyScalesOf, pixelScalesOf } from '../../src/framework/pixel-scales.ts';
import { measureViewport, wholeOf } from '../../src/framework/viewport.ts';

test('at 960×540 a unit is a CSS pixel', () => {
  const viewport = measureViewport(960, 540, 2);
  expect(viewport).toMatchObject({ upright: false, cssScale: 1, pixelScale: 2 });
  expect(viewport.safe).toEqual({ x: 12, y: 12, w: 936, h: 516 });
  expect(wholeOf(viewport)).toEqual({ x: 0, y: 0, w: 960, h: 540 });
});

test('every window has the promised safe area, clear of its notches', () => {
  const [side, notch] = [fc.integer({ min: 200, max: 5000 }), fc.nat(60)];
  const insets = fc.record({ top: notch, right: notch, bottom: notch, left: notch });
  const check = (width, height, notches) => {
    const { safe, upright, cssScale } = measureViewport(width, height, 1, notches);
    const [long, short] = upright ? [safe.h, safe.w] : [safe.w, safe.h];
    expect(long).toBeGreaterThan(786 - 1e-6);
    expect(short).toBeGreaterThan(516 - 1e-6);
    expect(safe.x * cssScale).toBeGreaterThan(notches.left);
    expect(safe.y * cssScale).toBeGreaterThan(notches.top);
    expect((safe.x + safe.w) * cssScale).toBeLessThan(width - notches.right);
    expect((safe.y + safe.h) * cssScale).toBeLessThan(height - notches.bottom);
  };
  fc.assert(fc.property(side, side, insets, check), { seed: 1 });
});

test('a huge screen is held to 2.6 million pixels', () => {
  const { width, height, pixelScale } = measureViewport(3840, 2160, 2);
  expect(width * height * pixelScale ** 2).toBeCloseTo(2_600_000);
});

test.each([
  ['a phone', [390, 844, 3], [2.81, 2.29, 1.86, 1.51, 1.23, 1], [2.81, 1.5, 1]],
  ['a monitor', [1920, 1080, 1], [1, 0.79, 0.63, 0.5], [1, 0.5]],
  ['a small frame', [960, 540, 1], [1], [1]],
  ['a page zoomed out', [800, 450, 0.5], [0.5], [0.5]],
])('the resolutions of %s end where text is still readable', (_, window, smooth, blocky) => {
  const viewport = measureViewport(...window);
  const ratios = (scales) => scales.map((scale) => Number((scale / viewport.cssScale).toFixed(2)));
  expect(ratios(pixelScalesOf(viewport))).toEqual(smooth);
  expect(ratios(blockyScalesOf(viewport, window[2]))).toEqual(blocky);
});

test('a frame of no size still has finite measures', () => {
  const { width, height, pixelScale, safe } = measureViewport(0, 0, 1);
  for (const value of [width, height, pixelScale, safe.w, safe.h]) {
    expect(value > 0 && value < Infinity).toBe(true);
  }
});
