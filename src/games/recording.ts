import { IDLE, packCommand, unpackCommand } from '../sim/command.ts';
import { seconds } from '../sim/time.ts';
import type { Setup } from './game.ts';
import type { Driver } from './run.ts';

/** Bounds memory at 288 KB a seat. A longer run goes on, but cannot be replayed. */
export const MAX_RECORDED_TICKS = seconds(20 * 60);

/** A run as its setup and every seat's commands, from which the rules rebuild the rest. */
export class Recording {
  private commands = new Int32Array(1024);
  ticks = 0;

  constructor(readonly setup: Setup) {}

  /** From each seat's packed commands, which are all of one length. */
  static of(setup: Setup, seats: readonly Uint32Array[]): Recording {
    const recording = new Recording(setup);
    recording.ticks = seats[0]?.length ?? 0;
    recording.commands = new Int32Array(recording.indexOf(0, recording.ticks));
    seats.forEach((commands, seat) => {
      commands.forEach((bits, tick) => (recording.commands[recording.indexOf(seat, tick)] = bits));
    });
    return recording;
  }

  /** One seat's packed commands. */
  commandsOf(seat: number): Uint32Array {
    return new Uint32Array(this.ticks).map(
      (_, tick) => this.commands[this.indexOf(seat, tick)] ?? 0,
    );
  }

  get isWhole(): boolean {
    return this.ticks <= MAX_RECORDED_TICKS;
  }

  /** Wraps a driver, and writes down all that it says. */
  record<State>(driver: Driver<State>): Driver<State> {
    return (seat, state, tick) => {
      const command = driver(seat, state, tick);
      this.ticks = tick + 1;
      if (this.isWhole) this.write(this.indexOf(seat, tick), packCommand(command));
      return command;
    };
  }

  readonly play: Driver = (seat, _, tick) => {
    const bits = tick < this.ticks ? this.commands[this.indexOf(seat, tick)] : undefined;
    return bits === undefined ? IDLE : unpackCommand(bits);
  };

  private indexOf(seat: number, tick: number): number {
    return tick * this.setup.seats.length + seat;
  }

  private write(index: number, bits: number): void {
    if (index >= this.commands.length) {
      const longer = new Int32Array(Math.min(index * 2, this.indexOf(0, MAX_RECORDED_TICKS)));
      longer.set(this.commands);
      this.commands = longer;
    }
    this.commands[index] = bits;
  }
}
