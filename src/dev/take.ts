import { hasBot } from '../games/absent.ts';
import type { Bot } from '../games/game.ts';
import type { Recording } from '../games/recording.ts';
import type { Run } from '../games/run.ts';
import type { Venue } from '../shell/contests/contest.ts';
import type { Sitting } from '../shell/flow/sitting.ts';
import type { Screen } from '../shell/screen.ts';
import type { Knobs } from './knobs.ts';
import { Rehearsal } from './rehearsal.ts';
import type { Timings } from './timings.ts';

/** One run under the overlay: its screen, made to obey the knobs. */
export class Take {
  readonly screen: Screen;
  readonly run: Run;
  /** Commands that were given before a step back or a save. Steps follow them; playing on does not. */
  ahead: Recording | undefined;
  /** Ticks to take although it is held. */
  steps = 0;
  private readonly bots = new Map<number, Bot<unknown>>();

  constructor(
    private readonly play: Screen,
    readonly sitting: Sitting,
    private readonly venue: Venue,
    private readonly knobs: Knobs,
    private readonly timings: Timings,
  ) {
    const { played } = sitting;
    const hands = played.people;
    this.run = played.run;
    this.screen = this.wrap();
    played.people = (seat, state, tick) => {
      // Read in any case, or presses would pile up for later.
      const own = hands(seat, state, tick);
      if (this.ahead && tick < this.ahead.ticks) return this.ahead.play(seat, state, tick);
      return this.botSeats.includes(seat) ? this.botIn(seat)(state) : own;
    };
  }

  get seats(): number[] {
    return [...this.sitting.round.party.keys()].sort((a, b) => a - b);
  }

  get botSeats(): number[] {
    const seats = hasBot(this.run.game) ? this.seats : [];
    return seats.filter((seat) => this.knobs.botSeats.includes(seat));
  }

  get isAllBots(): boolean {
    return this.botSeats.length === this.seats.length;
  }

  /** Every command that is known, played or not. */
  get script(): Recording {
    const { recording } = this.sitting.played.tape;
    return this.ahead && this.ahead.ticks > this.run.tick ? this.ahead : recording;
  }

  /** A party cup sets no record anyway, and goes on to its standings. */
  get setsNoRecord(): boolean {
    const { contest } = this.sitting;
    return !!contest.isTrial || !!contest.sequel;
  }

  /** From here on the run counts for nothing. What was played by hand up to here is kept. */
  rehearse(): void {
    const { sitting } = this;
    const { contest, round, played } = sitting;
    if (this.setsNoRecord || this.run.outcome) return;
    contest.keep(round, played, true);
    sitting.contest = new Rehearsal(this.venue, round, contest);
  }

  /** A bot's memory is of the ticks that it played, at one skill. */
  changeBots(): void {
    this.bots.clear();
    this.ahead = undefined;
  }

  private get isHeld(): boolean {
    return this.knobs.hold !== 'off';
  }

  private botIn(seat: number): Bot<unknown> {
    const { game, setup } = this.run;
    const bot = this.bots.get(seat) ?? game.createBot(this.knobs.skill, setup.seed, seat);
    this.bots.set(seat, bot);
    return bot;
  }

  private tick(): void {
    const { live } = this.sitting;
    const isStep = this.steps > 0;
    if (this.isHeld && !isStep) return;
    if (isStep) [this.steps, live.readyTicks] = [this.steps - 1, 0];
    else if (live.readyTicks === 0) this.ahead = undefined;
    if (isStep || this.knobs.speed !== 1 || this.botSeats.length > 0) this.rehearse();
    this.timings.tick.measure(() => this.play.tick?.());
  }

  private wake(): void {
    if (this.knobs.hold !== 'until-press') return;
    this.knobs.hold = 'off';
    if (!this.run.outcome) this.sitting.live.resume();
  }

  private wrap(): Screen {
    const { play, knobs, timings } = this;
    const slowing = (): number => (this.isHeld || this.sitting.live.isWaiting ? 1 : knobs.speed);
    return {
      ...play,
      get speed() {
        return (play.speed ?? 1) * slowing();
      },
      tick: () => this.tick(),
      draw: (alpha) => timings.draw.measure(() => play.draw(this.isHeld ? 1 : alpha)),
      onPress: (press) => {
        // Shift is on its way to F7 or F9.
        if (press.device !== 'keys' || !press.code.startsWith('Shift')) this.wake();
        return play.onPress?.(press) ?? false;
      },
      onTouch: () => {
        // The click that brings the window back is no wish for touch controls.
        if (knobs.hold === 'until-press') this.wake();
        else play.onTouch?.();
      },
      // The pause would cover what the maker has gone to their editor to change.
      onInterrupt: () => {
        if (!this.isHeld && !this.isAllBots) play.onInterrupt?.();
      },
      onReturn() {
        knobs.hold = 'off';
        play.onReturn?.();
      },
    };
  }
}
