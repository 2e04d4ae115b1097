import type { Button } from '../../framework/buttons.ts';
import type { Run } from '../../games/run.ts';
import { controlsOf, modeOf } from '../../games/setup.ts';
import type { Stage, View } from '../../games/view.ts';
import { IDLE } from '../../sim/command.ts';
import { seconds } from '../../sim/time.ts';
import { Players } from '../input/players.ts';
import { trimmed } from '../input/seat.ts';
import type { Round } from '../round.ts';
import { playThrough, RecordedRun, type Work } from '../runs/recorded-run.ts';
import { startRun } from '../runs/tape.ts';
import { GO, READY } from '../sounds.ts';
import { createStage, type StageServices } from './stage.ts';

export const READY_TICKS = seconds(0.8);

/** A round, at the tick where the player takes over. */
export interface Prepared {
  readonly round: Round;
  readonly played: RecordedRun;
  readonly rival: Run | undefined;
}

/** A run that was left is rebuilt from its commands, and its rival with it. */
export function* prepare(round: Round): Work<Prepared> {
  const tape = round.rival?.tape;
  const rival = tape && startRun(tape, tape.recording.play);
  const played = round.soFar
    ? yield* playThrough(round.soFar, rival)
    : new RecordedRun(round, () => IDLE);
  return { round, played, rival };
}

/** A run in people's hands: their devices, its view, its rival, and the ready moment. */
export class LiveRun {
  readonly players: Players;
  readonly stage: Stage;
  readyTicks: number;
  isPaused: boolean;
  /** For ticks that are caught up on all at once. */
  isSilent = false;
  private shown: { readonly view: View; readonly language: string };

  constructor(
    private readonly services: StageServices,
    private readonly prepared: Prepared,
  ) {
    const { round, played } = prepared;
    const { game, setup, party, best } = round;
    const players = new Players(services, game, controlsOf(game, setup.mode), party);
    const isWaiting = (): boolean => this.isWaiting;
    const isSilent = (): boolean => this.isSilent;
    this.players = players;
    const opensSafely = modeOf(game, setup.mode).opensSafely ?? game.opensSafely;
    this.readyTicks = opensSafely ? 0 : READY_TICKS;
    this.isPaused = !!round.soFar;
    const staging = { game, setup, role: 'play', players, best, isWaiting, isSilent } as const;
    this.stage = createStage(services, staging);
    this.shown = this.show();
    played.people = (index, state) => {
      const seat = players.seats.get(index);
      if (!seat) return IDLE;
      const input = players.read(index, seat);
      return trimmed(this.view.resolve?.(input, state) ?? input.command, players.controls);
    };
  }

  get run(): Run {
    return this.prepared.played.run;
  }

  /** A view may hold words, so a new language gets a new one, as a resumed run does. */
  get view(): View {
    if (this.shown.language !== this.stage.t.tag) this.shown = this.show();
    return this.shown.view;
  }

  get isWaiting(): boolean {
    return this.isPaused || this.readyTicks > 0;
  }

  /** How far ahead of the rival the player is, in points. Times cannot be compared on the way. */
  get lead(): number | undefined {
    const { round, rival } = this.prepared;
    const byPoints = round.date || modeOf(round.game, round.setup.mode).ranking.unit === 'points';
    if (!round.rival || !rival || !byPoints) return undefined;
    return this.run.score - (this.isRivalOut ? round.rival.score : rival.score);
  }

  resume(): void {
    this.isPaused = false;
    this.readyTicks = READY_TICKS;
    this.players.rebind();
  }

  /** True if the run took a step. */
  tick(): boolean {
    const { run, view } = this;
    const { played, rival } = this.prepared;
    if (this.readyTicks > 0 && !run.outcome) {
      this.getReady();
      return false;
    }
    const isLive = !run.outcome;
    for (const event of played.step()) view.onEvent(event, run.state);
    if (isLive && !this.isRivalOut) rival?.step();
    view.tick(run.state, isLive ? this.ghost : undefined);
    return isLive;
  }

  draw(alpha: number): void {
    this.view.draw(this.run.state, this.isWaiting && this.run.tick > 0 ? 1 : alpha);
  }

  touchButtons(): Button[] {
    const controls = this.view.touchButtons?.(this.run.state) ?? [];
    return controls.map((control) => this.players.buttonFor(control, this.services.ui.t));
  }

  private show(): LiveRun['shown'] {
    const { game, setup } = this.prepared.round;
    return { view: game.createView(this.stage, setup, this.run.state), language: this.stage.t.tag };
  }

  private get isRivalOut(): boolean {
    const { round, rival } = this.prepared;
    return !rival || !!rival.outcome || rival.tick >= (round.rival?.tape.recording.ticks ?? 0);
  }

  private get ghost(): unknown {
    const { round, rival } = this.prepared;
    return modeOf(round.game, round.setup.mode).ghost && !this.isRivalOut
      ? rival?.state
      : undefined;
  }

  private getReady(): void {
    const { sound } = this.services.ui;
    if (this.readyTicks === READY_TICKS) sound.play(READY);
    // After a pause the picture stays as it was left, with every warning in it.
    if (this.run.tick === 0) this.view.tick(this.run.state, this.ghost);
    this.players.wait();
    if (--this.readyTicks === 0) sound.play(GO);
  }
}
