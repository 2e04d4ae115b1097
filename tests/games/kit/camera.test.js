import { describe, expect, it } from 'vitest';
import { drawThrough, toScreen } from '../../../src/games/kit/camera.ts';

const TURNED = { centre: { x: 100, y: 50 }, focus: { x: 10, y: 20 }, scale: 2, turn: Math.PI / 2 };

describe('a camera', () => {
  it('only moves the world unless it is told more', () => {
    expect(toScreen({ centre: { x: 5, y: 6 } }, { x: 1, y: 2 })).toEqual({ x: 6, y: 8 });
  });

  it('scales and turns the world about its focus', () => {
    expect(toScreen(TURNED, TURNED.focus)).toEqual(TURNED.centre);
    expect(toScreen(TURNED, { x: 15, y: 20 })).toEqual({ x: 100, y: 60 });
  });

  it('shakes on the screen, and snaps to pixels last of all', () => {
    const calls = [];
    const paint = {
      at(x, y, pose, draw) {
        calls.push([x, y, pose]);
        draw();
      },
      ctx: { translate: (x, y) => calls.push([x, y]) },
      snap: () => calls.push('snap'),
    };
    drawThrough(paint, TURNED, { x: 3, y: -4 }, () => calls.push('draw'));
    const pose = { scale: 2, rotation: Math.PI / 2 };
    expect(calls).toEqual([[103, 46, pose], [-10, -20], 'snap', 'draw']);
  });
});
