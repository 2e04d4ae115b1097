// Sounds, made visible: spreading rings, and in the dark the prints of his hooves.
import { easeOut } from '../../../framework/ease.ts';
import { COLOR } from '../../../framework/theme.ts';
import { TAU } from '../../../sim/trig.ts';
import type { Point } from '../../../sim/vector.ts';
import { TILE, toWorld } from '../../maze/view/camera.ts';
import type { Paint, Stage } from '../../view.ts';
import { isLit } from '../rules/senses.ts';
import type { Level } from '../rules/state.ts';
import type { Place } from './camera.ts';

const RING_TICKS = 42;

/** Its place and radius are in tiles. */
interface Ring {
  readonly at: Point;
  readonly radius: number;
  readonly color: string;
  readonly isHoofbeat: boolean;
  age: number;
}

export class Noises {
  private rings: Ring[] = [];

  constructor(private readonly stage: Stage) {}

  ring({ x, y }: Point, radius: number, color: string, isHoofbeat = false): void {
    this.rings.push({ at: { x, y }, radius, color, isHoofbeat, age: 0 });
  }

  hoofbeat(at: Point): void {
    this.ring(at, 1.2, COLOR.red, true);
  }

  clear(): void {
    this.rings = [];
  }

  tick(): void {
    if (!this.stage.waiting) this.rings = this.rings.filter((ring) => ++ring.age < RING_TICKS);
  }

  /** On the floor, where a ring's edge is just as far as the noise carries. */
  drawRings(alpha: number): void {
    const { paint, calm } = this.stage;
    for (const { at, radius, color, age } of this.rings) {
      const { x, y } = toWorld(at);
      const lived = (age + alpha) / RING_TICKS;
      paint.at(x, y, { alpha: Math.min(0.8, 1.4 * (1 - lived)) }, () => {
        paint.ctx.beginPath();
        paint.ctx.arc(0, 0, radius * TILE * (calm ? 1 : easeOut(lived * 1.5)), 0, TAU);
        paint.strokePath(color, 3);
      });
    }
  }

  /** Earlier prints fade, which shows his way. The latest is in the state, and never does. */
  drawPrints(level: Level, place: Place): void {
    const { paint } = this.stage;
    const { minotaur } = level;
    if (isLit(level, minotaur)) return;
    for (const { at, isHoofbeat, age } of this.rings) {
      if (isHoofbeat) drawPrint(paint, place(at), 0.6 * (1 - age / RING_TICKS));
    }
    if (minotaur.heard) drawPrint(paint, place(minotaur.heard), 1);
  }
}

function drawPrint(paint: Paint, { x, y }: Point, alpha: number): void {
  paint.at(x, y, { alpha }, () => {
    paint.oval(0, 0, 24, 24, COLOR.red, 3);
    paint.icon('minotaur/hoof', 0, 0, 38);
  });
}
