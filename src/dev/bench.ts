import { messageOf } from '../framework/json.ts';
import { MAX_RECORDED_TICKS } from '../games/recording.ts';
import type { Cabinet } from '../shell/cabinet.ts';
import type { Contest, Step } from '../shell/contests/contest.ts';
import type { Screen } from '../shell/screen.ts';
import { bookmarkOf, placeOf, type Bookmark, type Place } from './bookmark.ts';
import type { Knobs } from './knobs.ts';
import { noteOn, type Note } from './notes.ts';
import { Rehearsal } from './rehearsal.ts';
import { preparedAt, reachOf } from './rewind.ts';
import { Take } from './take.ts';
import { createTimings, type Timings } from './timings.ts';

/** All that the overlay needs of the cabinet. */
type Machine = Pick<Cabinet, 'screens' | 'flow' | 'respond' | 'tick'>;

/** A view lives through this many ticks before the one wanted, so that its effects are in flight. */
const RUN_UP = 60;

/** What the overlay does to runs. It touches no element. */
export class Bench {
  readonly timings: Timings;
  note: Note | undefined;
  private latest: Take | undefined;
  /** The bookmark that was returned to. It stands until the maker moves on, reached or not. */
  private goal: { bookmark: Bookmark; screen?: Screen; tick?: number } | undefined;

  constructor(
    private readonly machine: Machine,
    readonly knobs: Knobs,
  ) {
    const { venue, runs } = machine.flow;
    this.timings = createTimings(() => venue.world.stopwatch());
    runs.onlookers.push((screen, sitting) => {
      knobs.hold = 'off';
      this.latest = new Take(screen, sitting, venue, knobs, this.timings);
      return this.latest.screen;
    });
  }

  /** The run that is being played, has just ended or has just thrown. */
  get take(): Take | undefined {
    return this.latest;
  }

  /** Whether the run's own screen is up, if only beneath others. */
  get isPlaying(): boolean {
    return !!this.latest && this.machine.screens.stack[0] === this.latest.screen;
  }

  get isOnTop(): boolean {
    return this.isPlaying && this.machine.screens.stack.length === 1;
  }

  get isStopped(): boolean {
    return !this.isOnTop || this.knobs.hold !== 'off';
  }

  get canStepBack(): boolean {
    const tick = this.latest?.run.tick ?? 0;
    return tick > 0 && !!this.latest?.script.isWhole;
  }

  /** Forgets a run that has been left. Call before anything is read. */
  settle(): void {
    const [screen] = this.machine.screens.stack;
    if (screen?.name === 'error') return;
    if (screen?.subject?.run !== this.latest?.run) this.latest = undefined;
    const { goal } = this;
    if (!goal || (goal.screen === screen && goal.tick === this.latest?.run.tick)) return;
    this.goal = this.note = undefined;
  }

  bookmark(): Bookmark | undefined {
    this.settle();
    const take = this.latest;
    if (this.goal || !take) return this.goal?.bookmark;
    const { round, contest } = take.sitting;
    const { tick, outcome } = take.run;
    const isAtResult = !!outcome && !this.isPlaying;
    return bookmarkOf({ round, script: take.script, tick, isAtResult }, contest.address());
  }

  /** Plays a bookmark's commands through the code as it is now, and goes as far as they do. */
  returnTo(bookmark: Bookmark): void {
    const { machine, knobs } = this;
    const { games, world } = machine.flow.venue;
    const wasHeld = knobs.hold === 'on';
    const leave = (): Step => {
      void machine.flow.open(bookmark.address);
      return { to: 'here' };
    };
    try {
      const place = this.seated(placeOf(games, bookmark, world.now()));
      const { round, script } = place;
      const reach = reachOf(round, script, Math.min(place.tick, MAX_RECORDED_TICKS));
      const origin = { address: () => bookmark.address, leave };
      const reached = { ...place, tick: reach.tick, isAtResult: place.isAtResult && reach.isOver };
      this.show(new Rehearsal(machine.flow.venue, round, origin), reached);
      this.note = noteOn(bookmark, round.setup, reach);
      const playsOn = this.latest?.isAllBots && !this.note.isTrouble;
      knobs.hold = wasHeld ? 'on' : playsOn ? 'off' : 'until-press';
    } catch (error) {
      this.note = { text: `Cannot return to the run: ${messageOf(error)}.`, isTrouble: true };
    }
    this.goal = { bookmark, screen: machine.screens.stack[0], tick: this.latest?.run.tick };
  }

  togglePause(): void {
    const { knobs, latest, isStopped } = this;
    if (!latest || !this.isPlaying) return;
    this.uncover();
    knobs.hold = isStopped ? 'off' : 'on';
    // Presses that were made while it stood still would be blind.
    if (isStopped) latest.sitting.live.players.wait();
  }

  step(ticks: number): void {
    const take = this.latest;
    if (!take || !this.isPlaying) return;
    this.uncover();
    this.knobs.hold = 'on';
    take.steps = ticks;
    for (let tick = 0; tick < ticks; tick++) this.machine.tick();
  }

  stepBack(ticks: number): void {
    const take = this.latest;
    if (!take || !this.canStepBack) return;
    if (this.isPlaying) take.rehearse();
    const { round, contest } = take.sitting;
    // A contest has counted a finished run already, and must not count it twice.
    const goesOn = contest instanceof Rehearsal || (this.isPlaying && !take.run.outcome);
    const tick = Math.max(0, take.run.tick - ticks);
    const place = { round, script: take.script, tick, isAtResult: false };
    this.show(goesOn ? contest : new Rehearsal(this.machine.flow.venue, round, contest), place);
  }

  /** Those seats go to a bot, and the others back to their people. */
  setBots(seats: number[], skill = this.knobs.skill): void {
    Object.assign(this.knobs, { botSeats: seats, skill });
    this.latest?.changeBots();
  }

  private uncover(): void {
    const { screens } = this.machine;
    this.machine.respond(() => {
      while (screens.stack.length > 1) screens.pop();
    });
  }

  /** A pad's seat is kept up to date through the visit's seating, so the round must share it. */
  private seated(place: Place): Place {
    const { party } = this.machine.flow.venue.seating;
    for (const [seat, source] of place.round.party) {
      if (source.device !== 'any') party.set(seat, source);
    }
    return place;
  }

  private show(contest: Contest, { round, script, tick, isAtResult }: Place): void {
    const { machine } = this;
    const prepared = preparedAt(round, script, tick - RUN_UP);
    machine.respond(() => machine.flow.runs.begin(contest, prepared));
    const take = this.latest;
    if (take?.run !== prepared.played.run) return;
    const { live } = take.sitting;
    const ending = isAtResult ? round.game.endingTicks + 1 : 0;
    this.knobs.hold = 'on';
    take.ahead = script;
    take.steps = tick - take.run.tick + ending;
    live.readyTicks = 0;
    live.isSilent = true;
    // At least the whole run-up, which also sees out the fade from the screen before.
    for (let count = 0; count < RUN_UP + ending; count++) machine.tick();
    live.isSilent = false;
  }
}
