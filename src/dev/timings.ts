/** Two seconds' worth at 60 frames a second. */
export const SAMPLES = 120;

/** The latest durations of one kind of work, in ms. */
class Timing {
  readonly samples: number[] = [];

  constructor(private readonly stopwatch: () => number) {}

  get mean(): number {
    return this.samples.reduce((sum, sample) => sum + sample, 0) / (this.samples.length || 1);
  }

  get worst(): number {
    return Math.max(0, ...this.samples);
  }

  add(milliseconds: number): void {
    if (this.samples.push(milliseconds) > SAMPLES) this.samples.shift();
  }

  measure(work: () => void): void {
    const start = this.stopwatch();
    work();
    this.add(this.stopwatch() - start);
  }
}

export type Timings = Readonly<Record<'frame' | 'tick' | 'draw', Timing>>;

export function createTimings(stopwatch: () => number): Timings {
  return { frame: new Timing(stopwatch), tick: new Timing(stopwatch), draw: new Timing(stopwatch) };
}
