import type { Run } from '../../games/run.ts';
import type { View } from '../../games/view.ts';
import { clamp } from '../../sim/math.ts';
import type { RecordedRun } from '../runs/recorded-run.ts';
import { createStage, stepInView, type StageServices, type Staging } from './stage.ts';

/** A view lives through this many ticks before a jump's target, so that the picture is in motion. */
const RUN_UP = 40;

/** A recorded run shown again, from any tick. Nothing here can set a record. */
export class Playback {
  isPlaying = true;
  run: Run;
  private view: View;
  private endingTicks = 0;
  private isSeeking = false;

  constructor(
    private readonly services: StageServices,
    readonly played: RecordedRun,
    private readonly staging: Pick<Staging, 'surface' | 'best'>,
  ) {
    this.run = played.copyAt(0);
    this.view = this.createView();
  }

  get length(): number {
    return this.played.run.tick;
  }

  get isOver(): boolean {
    return this.run.tick >= this.length;
  }

  seek(tick: number): void {
    const target = clamp(Math.round(tick), 0, this.length);
    this.isSeeking = true;
    if (target < this.run.tick || target > this.run.tick + RUN_UP) {
      this.run = this.played.copyAt(Math.max(0, target - RUN_UP));
      this.view = this.createView();
      this.endingTicks = 0;
    }
    while (this.run.tick < target) stepInView(this.run, this.view);
    this.isSeeking = false;
  }

  toggle(): void {
    if (this.isOver && !this.isPlaying) this.seek(0);
    this.isPlaying = !this.isPlaying;
  }

  tick(): void {
    const { run, view } = this;
    if (!this.isOver) {
      stepInView(run, view);
      return;
    }
    view.tick(run.state);
    // A run that was left unfinished has no ending to play out.
    if (!run.outcome || ++this.endingTicks >= run.game.endingTicks) this.isPlaying = false;
  }

  draw(alpha: number): void {
    this.view.draw(this.run.state, alpha);
  }

  private createView(): View {
    const { game, setup, state } = this.run;
    const isSilent = (): boolean => this.isSeeking;
    const staging = { ...this.staging, game, setup, role: 'replay', isSilent } as const;
    return game.createView(createStage(this.services, staging), setup, state);
  }
}
