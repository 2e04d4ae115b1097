import { fakeStage } from '../../support/fake-stage.js';

/** `state` is a finished run's, which a result's pictures may be given. */
export function pictureFaults(game, pictures = ['poster', 'won', 'lost'], state = undefined) {
  return pictures.flatMap((picture) => {
    const { paint } = fakeStage();
    game.drawPicture(paint, picture, state);
    if (paint.ctx.depth !== 0) return [`${picture} leaves the context changed`];
    const hasSubject = [...paint.ctx.canvas.marks].some((mark) => mark !== 'fillRect');
    return hasSubject ? [] : [`${picture} is a backdrop at most`];
  });
}
