import { describe, expect, test } from 'vitest';
import { overlaps } from '../../../src/framework/rect.ts';
import { measureViewport } from '../../../src/framework/viewport.ts';
import { ROAD } from '../../../src/games/speedway/rules/tuning.ts';
import { aimCamera } from '../../../src/games/speedway/view/camera.ts';
import { layOut, placeReadouts } from '../../../src/games/speedway/view/layout.ts';
import { hostCorner, shellCorner } from '../../../src/games/view.ts';

/** The player's picture, in road units. */
const CAR = { width: 63, tail: 50 };
const NOTCH = { top: 47, right: 0, bottom: 34, left: 0 };

describe.each([
  [960, 540],
  [640, 360],
  [802, 293],
  [750, 500],
  [600, 600],
  [3440, 1440],
  [844, 390, { top: 0, right: 47, bottom: 21, left: 47 }],
  [360, 640],
  [500, 600],
  [390, 844, NOTCH],
])('a %i by %i window', (width, height, notches) => {
  const viewport = measureViewport(width, height, 1, notches);
  const stage = { viewport, role: 'play', best: 100 };
  const layout = layOut(stage);
  const { origin, scale, top } = layout;

  test('shows the same road ahead, both kerbs, and a car length behind', () => {
    const camera = aimCamera(viewport, layout);
    expect((origin.y - top) / scale).toBeCloseTo(ROAD.ahead);
    expect(camera.halfWidth).toBeGreaterThan(ROAD.halfWidth + 14);
    expect(camera.behind - CAR.tail).toBeGreaterThan(70);
  });

  test('keeps both buttons off the road, behind the car too, and large enough for a thumb', () => {
    const half = ROAD.halfWidth * scale;
    const road = { x: origin.x - half, y: 0, w: 2 * half, h: viewport.height };
    for (const button of layout.buttons) {
      expect(overlaps(button, road)).toBe(false);
      expect(button.w * viewport.cssScale).toBeGreaterThanOrEqual(44);
    }
  });

  test('centres a wreck at the same scale', () => {
    const { centre, scale: centred } = aimCamera(viewport, layout, 1);
    expect(centre.y).toBeLessThan(viewport.height / 2);
    expect(centred).toBe(scale);
  });

  test.each([true, false])(
    'has nothing over the road ahead or anything else (race: %s)',
    (race) => {
      const half = ROAD.halfWidth * scale;
      const road = { x: origin.x - half, y: top, w: 2 * half, h: (ROAD.ahead + CAR.tail) * scale };
      const things = [
        ...placeReadouts(stage, layout, race),
        ...Object.entries({ road, news: layout.news, ...layout.buttons }),
        ['shell', shellCorner(viewport)],
        ['host', hostCorner(viewport)],
      ];
      const clashes = things.flatMap(([name, rect], index) =>
        things
          .slice(0, index)
          .flatMap(([other, area]) => (overlaps(rect, area) ? [name, other] : [])),
      );
      const isOut = ({ x, y, w, h }) =>
        Math.min(x, y, viewport.width - x - w, viewport.height - y - h) < -0.01;
      expect(clashes).toEqual([]);
      expect(things.filter(([, rect]) => isOut(rect))).toEqual([]);
    },
  );
});

test.each([
  [360, 640],
  [640, 360],
])('at %i by %i the car is at least 28 CSS px across', (width, height) => {
  const viewport = measureViewport(width, height, 1);
  const { scale } = layOut({ viewport, role: 'play' });
  expect(CAR.width * scale * viewport.cssScale).toBeGreaterThanOrEqual(28);
});
