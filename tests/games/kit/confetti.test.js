import { describe, expect, it, vi } from 'vitest';
import { drawConfetti, throwConfetti } from '../../../src/games/kit/confetti.ts';
import { Juice } from '../../../src/games/kit/juice.ts';
import { fakeStage } from '../../support/fake-stage.js';

describe('confetti', () => {
  it.each([
    [false, 20],
    [true, 0],
  ])('with reduced motion %s, is %i scraps', (calm, scraps) => {
    const stage = fakeStage({ calm });
    const [juice, fill] = [new Juice(stage), vi.spyOn(stage.paint, 'fill')];
    throwConfetti(juice, { x: 0, y: 0 }, { count: 20 });
    juice.drawParticles(0);
    expect(fill).toHaveBeenCalledTimes(scraps);
  });

  it('keeps falling within its area', () => {
    const { paint } = fakeStage();
    const at = vi.spyOn(paint, 'at');
    drawConfetti(paint, { x: 0, y: 100, w: 300, h: 200 }, 5000, 30);
    expect(at.mock.calls.filter(([, y]) => y >= 100 && y < 300)).toHaveLength(30);
  });
});
