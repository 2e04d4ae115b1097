import { describe, expect, it } from 'vitest';
import { Juice } from '../../../src/games/kit/juice.ts';
import { NewBest } from '../../../src/games/kit/new-best.ts';
import { fakeStage } from '../../support/fake-stage.js';

/** The scores at which it cheered. */
function cheers(best, first, ...scores) {
  const stage = fakeStage({ best });
  const [juice, newBest] = [new Juice(stage), new NewBest(first)];
  return scores.filter((score) => {
    newBest.follow(juice, score, { x: 0, y: 0 });
    return stage.announced.splice(0).includes('New best!');
  });
}

describe('the new-best cue', () => {
  it('comes once, when the record is passed and not merely equalled', () => {
    expect(cheers(100, 0, 50, 100, 101, 102, 90, 120)).toEqual([101]);
  });

  it('does not come again for a view made later in the run', () => {
    expect(cheers(100, 101, 101, 150)).toEqual([]);
    expect(cheers(100, 100, 100, 150)).toEqual([150]);
  });

  it.each([undefined, 0])('does not come with a record of %s', (best) => {
    expect(cheers(best, 0, 10, 20)).toEqual([]);
  });
});
