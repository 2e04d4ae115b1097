import { expect, test } from 'vitest';
import { drawSeatBadge, SEATS } from '../../../src/games/kit/seats.ts';
import { fakeStage } from '../../support/fake-stage.js';

/** Relative luminance, as WCAG defines it. */
function luminance(hex) {
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const channel = parseInt(hex.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    const linear = channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
    return sum + weight * linear;
  }, 0);
}

test('the seats are at least 12 steps of 100 apart in greyscale', () => {
  const lightness = SEATS.map(({ color }) => 116 * Math.cbrt(luminance(color)) - 16);
  const sorted = lightness.toSorted((a, b) => a - b);
  const steps = sorted.slice(1).map((lighter, index) => lighter - sorted[index]);
  expect(Math.min(...steps)).toBeGreaterThanOrEqual(12);
});

test.each(SEATS)('letters can be read on the colour of $name', ({ color, letters }) => {
  const [dark, light] = [color, letters].map(luminance).toSorted((a, b) => a - b);
  expect((light + 0.05) / (dark + 0.05)).toBeGreaterThanOrEqual(4.5);
});

test('seats are numbered from 1', () => {
  const { paint, texts } = fakeStage();
  SEATS.forEach((_, seat) => drawSeatBadge(paint, seat, { x: 0, y: 0 }));
  expect(texts).toEqual(['1', '2', '3', '4']);
});
