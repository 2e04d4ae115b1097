import type { Viewport } from '../../framework/viewport.ts';
import { controlsOf } from '../../games/setup.ts';
import { IDLE } from '../../sim/command.ts';
import { Players } from '../input/players.ts';
import type { Round } from '../round.ts';
import { RecordedRun } from '../runs/recorded-run.ts';
import { createStage, type StageServices } from './stage.ts';

/** Frames for which the round and the resolution must have stayed the same. */
const LULL = 20;

/**
 * A run's first frame is its dearest: its code is new to the engine, and nothing is cached. So it is
 * drawn once off the screen, while nobody is playing yet.
 */
export class WarmUp {
  private waiting:
    { readonly round: Round; readonly viewport: Viewport; frames: number } | undefined;

  constructor(private readonly services: StageServices) {}

  /** Call once a frame or tick, with the round that is about to be played. */
  prepare(round: Round): void {
    const { viewport } = this.services.ui;
    if (this.waiting?.round !== round || this.waiting.viewport !== viewport)
      this.waiting = { round, viewport, frames: 0 };
    if (++this.waiting.frames === LULL) this.draw(round);
  }

  private draw(round: Round): void {
    const { services } = this;
    const { game, setup, party, best } = round;
    const surface = services.ui.createSurface();
    surface.resize(services.ui.viewport);
    surface.beginFrame();
    try {
      const { state } = new RecordedRun(round, () => IDLE).run;
      const stage = createStage(services, {
        game,
        setup,
        best,
        surface,
        // A view is laid out for its role and its people, and so are its caches.
        role: 'play',
        players: new Players(services, game, controlsOf(game, setup.mode), party),
        isSilent: () => true,
      });
      game.createView(stage, setup, state).draw(state, 1);
    } catch {
      // If the game is broken, playing it will say how.
    }
    surface.canvas.width = 0;
  }
}
