import { Recording } from '../../games/recording.ts';
import { Run, withBots, type Driver } from '../../games/run.ts';
import type { SpriteName } from '../../games/view.ts';
import { seconds } from '../../sim/time.ts';
import { limitOf, type Tape, type Terms } from './tape.ts';

/** A jump in a replay never has to play more than this. */
const CHECKPOINT_EVERY = seconds(5);
/** Work that takes long stops after this many ticks, so that the page can draw. */
const TICKS_A_SLICE = 60;

/** One of a run's big moments. */
export interface Mark {
  readonly tick: number;
  readonly icon: SpriteName;
}

/** Yields how far it has come, from 0 to 1. */
export type Work<Result> = Generator<number, Result>;

/** A run that remembers itself, so that any moment of it can be had again at once. */
export class RecordedRun {
  readonly run: Run;
  readonly tape: Tape;
  readonly marks: Mark[] = [];
  /** States as JSON. Bots cannot be copied, so the tape holds their commands too. */
  private readonly checkpoints: string[] = [];

  constructor(
    terms: Terms,
    /** Who plays on from here. */
    public people: Driver,
  ) {
    const { game, setup, speed, date, isPractice } = terms;
    const recording = new Recording(setup);
    const seats = withBots(game, setup, (...asked) => this.people(...asked));
    this.tape = { game, setup, speed, date, isPractice, recording };
    this.run = new Run(game, setup, recording.record(seats), limitOf(terms));
  }

  step(): readonly unknown[] {
    const { run } = this;
    const isWhole = this.tape.recording.isWhole;
    if (isWhole && !run.outcome && run.tick % CHECKPOINT_EVERY === 0) {
      this.checkpoints.push(JSON.stringify(run.state));
    }
    const events = run.step();
    for (const event of isWhole ? events : []) {
      const icon = run.game.markOf?.(event);
      if (icon) this.marks.push({ tick: run.tick, icon });
    }
    return events;
  }

  /** A copy of the run as it stood at `tick`, which plays on as this one did. */
  copyAt(tick: number): Run {
    const { game, setup, recording } = this.tape;
    const index = Math.min(Math.floor(tick / CHECKPOINT_EVERY), this.checkpoints.length - 1);
    const state = this.checkpoints[index];
    const from =
      state === undefined
        ? undefined
        : { tick: index * CHECKPOINT_EVERY, state: JSON.parse(state) as unknown };
    const copy = new Run(game, setup, recording.play, this.run.limitTicks, from);
    while (copy.tick < tick && !copy.outcome) copy.step();
    return copy;
  }
}

/** Plays a tape's commands, as far as they go. `alongside` is kept at the same tick. */
export function* playThrough(tape: Tape, alongside?: Run): Work<RecordedRun> {
  const { ticks, play } = tape.recording;
  const played = new RecordedRun(tape, play);
  while (played.run.tick < ticks && !played.run.outcome) {
    played.step();
    alongside?.step();
    if (played.run.tick % TICKS_A_SLICE === 0) yield played.run.tick / ticks;
  }
  return played;
}

/** Does the work in one go, where nothing has to be drawn meanwhile. */
export function finishWork<Result>(work: Work<Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
