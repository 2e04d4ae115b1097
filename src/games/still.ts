import { SILENCE } from '../framework/audio/sound.ts';
import { ENGLISH } from '../framework/language.ts';
import { measureViewport } from '../framework/viewport.ts';
import { seconds } from '../sim/time.ts';
import { hasBot } from './absent.ts';
import { PICTURE_SIZE, type Game } from './game.ts';
import { Run, withBots } from './run.ts';
import { createSetup } from './setup.ts';
import type { Paint, Stage } from './view.ts';

/** Far enough into a run for there to be something to see. */
const POSTER_TICKS = seconds(3);
const VIEWPORT = measureViewport(PICTURE_SIZE, PICTURE_SIZE, 1);

/** A picture for a game that has none: its own view of a run's last state, or else of an opening. */
export function drawStill<State>(
  paint: Paint,
  game: Game<State>,
  state?: State,
  setup = createSetup(game, { seed: 1 }),
): void {
  const run = new Run(game, setup, withBots(game, setup, 'regular'));
  // With nobody to play, three seconds may be enough to lose.
  const ticks = state === undefined && hasBot(game) ? POSTER_TICKS : 0;
  while (run.tick < ticks && !run.outcome) run.step();
  const shown = state ?? run.state;
  const view = game.createView(stillStage(paint), setup, shown);
  view.tick(shown);
  paint.at(0, 0, { scale: VIEWPORT.cssScale }, () => view.draw(shown, 1));
}

function stillStage(paint: Paint): Stage {
  return {
    paint,
    viewport: VIEWPORT,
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
