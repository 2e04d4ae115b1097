import { hasBot } from '../../games/absent.ts';
import type { Game, Setup } from '../../games/game.ts';
import { Run, withBots } from '../../games/run.ts';
import type { View } from '../../games/view.ts';
import { seconds } from '../../sim/time.ts';
import type { Uses } from '../services.ts';
import { createStage, stepInView, type StageServices, type Staging } from './stage.ts';

export type AttractServices = StageServices & Uses<'world'>;

/** Skips countdowns and empty roads, so that there is something to see at once. */
const HEAD_START = seconds(4);

/** A bot playing silently, over and over. Under reduced motion, or with no bot, it stands still. */
export class Attract {
  private show: { readonly run: Run; readonly view: View; endingTicks: number } | undefined;
  private hasFailed = false;

  constructor(
    private readonly services: AttractServices,
    readonly game: Game,
    private readonly setup: Setup,
    private readonly surface?: Staging['surface'],
  ) {}

  tick(): void {
    this.guard(() => {
      const { show } = this;
      if (!show || this.isStill) return;
      stepInView(show.run, show.view);
      if (show.run.outcome && show.endingTicks-- <= 0) this.show = undefined;
    });
  }

  /** False if the game is broken. */
  draw(alpha: number): boolean {
    this.guard(() => {
      const { run, view } = (this.show ??= this.begin());
      view.draw(run.state, this.isStill ? 1 : alpha);
    });
    return !this.hasFailed;
  }

  private get isStill(): boolean {
    return this.services.ui.calm || !hasBot(this.game);
  }

  private begin(): NonNullable<Attract['show']> {
    const { services, game, surface } = this;
    // Never the seed about to be played, which would give it away.
    const setup = { ...this.setup, seed: services.world.freshSeed() };
    const run = new Run(game, setup, withBots(game, setup, 'regular'));
    const stage = createStage(services, { game, setup, role: 'attract', surface });
    const view = game.createView(stage, setup, run.state);
    const ticks = hasBot(game) ? HEAD_START : 1;
    while (run.tick < ticks && !run.outcome) stepInView(run, view);
    return { run, view, endingTicks: game.endingTicks };
  }

  /** A broken game must not take the menu down with it: that would leave no way to the others. */
  private guard(work: () => void): void {
    if (this.hasFailed) return;
    try {
      work();
    } catch (error) {
      console.error(error);
      this.hasFailed = true;
      const { paint, viewport } = this.surface ?? this.services.ui;
      // Setting a canvas's size drops the clips and transforms that the view left half done.
      paint.ctx.canvas.width += 0;
      // The screen goes on to draw the rest of this frame.
      paint.ctx.setTransform(viewport.pixelScale, 0, 0, viewport.pixelScale, 0, 0);
    }
  }
}
