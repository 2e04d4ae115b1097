import { describe, expect, it } from 'vitest';
import { Juice } from '../../../src/games/kit/juice.ts';
import { fakeStage } from '../../support/fake-stage.js';

describe('the hit-freeze', () => {
  it('holds the view for as many ticks as were asked', () => {
    const juice = new Juice(fakeStage());
    juice.freeze(2);
    expect([juice.tick(), juice.tick(), juice.tick()]).toEqual([false, false, true]);
    expect(juice.clock).toBe(1);
  });

  it('never runs the picture backwards, going in or coming out', () => {
    const juice = new Juice(fakeStage());
    const shown = [];
    for (let tick = 0; tick < 5; tick++) {
      if (tick === 1) juice.freeze(2);
      juice.tick();
      shown.push(juice.moment(0.25).clock, juice.moment(0.75).clock);
    }
    expect(shown).toEqual([1.25, 1.75, 2, 2, 2, 2, 2.25, 2.75, 3.25, 3.75]);
  });
});
