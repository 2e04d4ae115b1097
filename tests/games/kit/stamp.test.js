import { expect, test, vi } from 'vitest';
import { wallpaper } from '../../../src/games/kit/stamp.ts';
import { fakeStage } from '../../support/fake-stage.js';

test('wallpaper is painted once, and copied wherever it reaches into an area', () => {
  const { paint } = fakeStage();
  const [draw, at] = [vi.fn(), vi.spyOn(paint, 'at')];
  wallpaper(paint, 'bricks', { x: 105, y: 150, w: 190, h: 20 }, 100, draw);
  expect(draw).toHaveBeenCalledOnce();
  expect(at.mock.calls.map(([x, y]) => [x, y])).toEqual([0, 100, 200, 300].map((x) => [x, 100]));
});
