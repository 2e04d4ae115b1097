import { COLOR } from '../../framework/theme.ts';
import { TICKS_PER_SECOND } from '../../sim/time.ts';
import { SAMPLES, type Timings } from '../timings.ts';
import { create, write } from './dom.ts';

const FRAME = 1000 / TICKS_PER_SECOND;
/** The graph's height, in ms. */
const TOP = 3 * FRAME;
const [BAR, HEIGHT] = [4, 48];

/** The time from each frame to the next, and what the game's tick and draw take of it. */
export class Meter {
  private readonly graph: HTMLCanvasElement;
  private readonly figures: Readonly<Record<'frame' | 'worst' | 'tick' | 'draw', HTMLElement>>;

  constructor(
    parent: HTMLElement,
    private readonly timings: Timings,
  ) {
    this.graph = Object.assign(create(parent, 'canvas'), { width: SAMPLES * BAR, height: HEIGHT });
    const row = create(parent, 'div', 'figures');
    const figure = (label: string): HTMLElement => {
      const cell = create(row, 'span');
      write(cell, label);
      return create(cell, 'b');
    };
    this.figures = {
      frame: figure('frame ms'),
      worst: figure('worst'),
      tick: figure('tick'),
      draw: figure('draw'),
    };
  }

  show(): void {
    const { frame, tick, draw } = this.timings;
    write(this.figures.frame, frame.mean.toFixed(1));
    write(this.figures.worst, frame.worst.toFixed(1));
    write(this.figures.tick, tick.mean.toFixed(2));
    write(this.figures.draw, draw.mean.toFixed(2));
    const ctx = this.graph.getContext('2d');
    if (!ctx) return;
    ctx.clearRect(0, 0, SAMPLES * BAR, HEIGHT);
    frame.samples.forEach((sample, index) => {
      const height = Math.min(1, sample / TOP) * HEIGHT;
      ctx.fillStyle = sample > 1.5 * FRAME ? COLOR.red : COLOR.lime;
      ctx.fillRect(index * BAR, HEIGHT - height, BAR - 1, height);
    });
  }
}
