import { createSetup } from '../../../src/games/setup.ts';
import { seconds } from '../../../src/sim/time.ts';
import { fakeStage } from '../../support/fake-stage.js';
import { advance, startRun } from './support.js';

/** A result's pictures are drawn both with a run's last state and without. */
export function pictureFaults(game) {
  const run = advance(startRun(game, createSetup(game, { seed: 1 }), 'novice'), seconds(1200));
  const pictures = [['poster'], ['won'], ['lost'], [run.outcome.won ? 'won' : 'lost', run.state]];
  return pictures.flatMap(([picture, state]) => {
    const { paint } = fakeStage();
    game.drawPicture(paint, picture, state);
    if (paint.ctx.depth !== 0) return [`${picture} leaves the context changed`];
    const hasSubject = [...paint.ctx.canvas.marks].some((mark) => mark !== 'fillRect');
    return hasSubject ? [] : [`${picture} is a backdrop at most`];
  });
}
