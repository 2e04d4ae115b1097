import { SILENCE } from '../framework/audio/sound.ts';
import { ENGLISH } from '../framework/language.ts';
import type { Rect } from '../framework/rect.ts';
import { measureViewport, type Viewport } from '../framework/viewport.ts';
import { seconds } from '../sim/time.ts';
import { hasBot } from './absent.ts';
import { PICTURE_SIZE, type Game } from './game.ts';
import { Run, withBots } from './run.ts';
import { createSetup } from './setup.ts';
import type { Paint, Stage } from './view.ts';

/** Far enough into a run for there to be something to see. */
const POSTER_TICKS = seconds(3);

/** A picture for a game that has none: its own view of a run's last state, or else of an opening. */
export function drawStill<State>(
  paint: Paint,
  game: Game<State>,
  state?: State,
  setup = createSetup(game, { seed: 1 }),
  seen: Rect = { x: 0, y: 0, w: PICTURE_SIZE, h: PICTURE_SIZE },
): void {
  const run = new Run(game, setup, withBots(game, setup, 'regular'));
  // With nobody to play, three seconds may be enough to lose.
  const ticks = state === undefined && hasBot(game) ? POSTER_TICKS : 0;
  while (run.tick < ticks && !run.outcome) run.step();
  const shown = state ?? run.state;
  // The view lays itself out for the part that is seen, so no player is cropped away.
  const viewport = measureViewport(seen.w, seen.h, 1);
  const view = game.createView(stillStage(paint, viewport), setup, shown);
  view.tick(shown);
  paint.at(seen.x, seen.y, { scale: viewport.cssScale }, () => view.draw(shown, 1));
}

function stillStage(paint: Paint, viewport: Viewport): Stage {
  return {
    paint,
    viewport,
    sound: SILENCE,
    t: ENGLISH,
    role: 'attract',
    waiting: false,
    calm: true,
    leftHanded: false,
    touchSeats: [],
    best: undefined,
    binding: () => ({ device: 'keys', key: '', pad: 0 }),
    announce: () => undefined,
    vibrate: () => undefined,
  };
}
