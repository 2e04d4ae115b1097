import { describe, expect, test } from 'vitest';
import { contains, inset } from '../../../src/framework/rect.ts';
import { measureViewport, wholeOf } from '../../../src/framework/viewport.ts';
import { followCamera, tileOnScreen, worldBounds } from '../../../src/games/maze/view/camera.ts';
import { markerSpot } from '../../../src/games/maze/view/markers.ts';
import { drawMinimap } from '../../../src/games/maze/view/minimap.ts';
import { sideBySide } from '../../../src/games/maze/view/rival-marks.ts';
import { blocksOf, paintWalls } from '../../../src/games/maze/view/walls.ts';
import { fakeStage } from '../../support/fake-stage.js';

const WINDOWS = [
  [960, 540, 1],
  [390, 844, 3],
  [844, 390, 3],
  [360, 640, 2],
  [750, 500, 1.25],
];
const RING = { size: 5, rows: ['#####', '#...#', '#.#.#', '#...#', '#####'] };

describe.each(WINDOWS)('the camera at %i×%i', (width, height, ratio) => {
  const viewport = measureViewport(width, height, ratio);
  const area = wholeOf(viewport);
  const shot = (size, focus = { x: 1, y: 1 }) => ({ viewport, area, size, focus });

  test('tiles are whole canvas pixels, and at least 20 CSS px', () => {
    for (const size of [10, 15, 30, 60]) {
      for (const { tile } of [followCamera(shot(size), size), followCamera(shot(size), 5)]) {
        const pixels = tile * viewport.pixelScale;
        expect(pixels).toBeCloseTo(Math.round(pixels), 9);
        expect(tile * viewport.cssScale).toBeGreaterThan(20 - 1e-9);
      }
    }
  });

  test('it fits 15 tiles whole, and follows in a maze too large for that', () => {
    const corner = { x: 58, y: 58 };
    const large = followCamera(shot(60, corner), 60);
    expect(followCamera(shot(15), 7).showsAll).toBe(true);
    expect(large.showsAll).toBe(false);
    expect(contains(area, tileOnScreen(large, corner))).toBe(true);
  });

  test('following shows every tile within reach', () => {
    for (let along = 1; along < 29; along += 0.5) {
      const camera = followCamera(shot(30, { x: along, y: along }), 5);
      for (const seen of [Math.max(0, along - 5), Math.min(29, along + 5)]) {
        expect(contains(inset(area, 20), tileOnScreen(camera, { x: seen, y: seen }))).toBe(true);
      }
    }
  });
});

describe('markers', () => {
  const corner = { x: 700, y: 0, w: 100, h: 120 };
  const field = { area: { x: 0, y: 0, w: 800, h: 500 }, from: { x: 400, y: 250 }, avoid: [corner] };

  test('there is none for what is in view, unless the display covers it', () => {
    expect(markerSpot(field, { x: 100, y: 100 })).toBeUndefined();
    expect(markerSpot(field, { x: 750, y: 50 })).toBeDefined();
  });

  test('one stands on the line to its target, on screen and clear of the display', () => {
    for (let angle = 0; angle < 6.28; angle += 0.05) {
      const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
      const spot = markerSpot(field, { x: 400 + dx * 900, y: 250 + dy * 900 });
      expect((spot.x - 400) * dy - (spot.y - 250) * dx).toBeCloseTo(0);
      expect(contains(inset(field.area, 30), spot)).toBe(true);
      expect(contains(inset(corner, -30), spot)).toBe(false);
    }
  });
});

test('every wall has a top, and a face only above open ground', () => {
  const { paint } = fakeStage();
  const [tops, faces] = [[], []];
  paintWalls(paint, RING, worldBounds(5), {
    top: '#888',
    highlight: '#aaa',
    face: '#444',
    faceHeight: 14,
    cornerRadius: 8,
    setback: 0,
    decorateTop: (_paint, _box, tile) => tops.push(tile),
    decorateFace: (_paint, _box, { x, y }) => faces.push(`${x}${y}`),
  });
  expect(tops).toHaveLength(17);
  expect(faces.join(' ')).toBe('10 20 30 22 04 14 24 34 44');
  expect(paint.ctx.depth).toBe(0);
});

test('blocks cover each wall and each joint between two, and no floor', () => {
  const maze = { size: 5, rows: ['#####', '##..#', '#..#.', '#....', '###.#'] };
  const walls = maze.rows.flatMap((row, y) =>
    [...row].flatMap((tile, x) => (tile === '#' ? { x, y } : [])),
  );
  const blocks = blocksOf(maze, walls).map((block) => inset(block, 0.25));
  // At half steps: a tile's middle, the joint of two tiles, or the corner of four.
  for (let y = 0; y <= 4; y += 0.5) {
    for (let x = 0; x <= 4; x += 0.5) {
      const isSolid = [Math.floor, Math.ceil].every((down) =>
        [Math.floor, Math.ceil].every((across) => maze.rows[down(y)][across(x)] === '#'),
      );
      const middle = { x: x + 0.5, y: y + 0.5 };
      expect(
        blocks.some((block) => contains(block, middle)),
        `${x},${y}`,
      ).toBe(isSolid);
    }
  }
});

test('the minimap shows every floor tile', () => {
  const { paint } = fakeStage();
  let tiles = 0;
  paint.ctx.rect = () => tiles++;
  paint.cached = (_key, _bounds, draw) => draw(paint);
  const map = { maze: RING, floorColor: '#888', marks: [] };
  drawMinimap(paint, { x: 0, y: 0, w: 100, h: 100 }, map);
  expect(tiles).toBe(8);
});

test("people's marks stand side by side on one tile, and stay put when apart", () => {
  const marksAt = (...spots) => spots.map(([x, y], seat) => ({ seat, x, y }));
  const heap = marksAt([100, 50], [100, 50], [100, 50]);
  expect(sideBySide(heap).map(({ x }) => x)).toEqual([72, 100, 128]);
  const apart = marksAt([100, 50], [148, 50], [100, 98]);
  expect(sideBySide(apart)).toEqual(apart);
});
