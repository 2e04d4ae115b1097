import type { Point } from '../../../sim/vector.ts';
import type { Frame } from './furniture.ts';

/** Enough for a few corners' worth from every kart; older marks make way. */
const MAX_MARKS = 260;
const TYRES = [-17, 17];

/** The marks that sliding karts leave. */
export class Skids {
  private readonly marks: (readonly [from: Point, to: Point])[] = [];
  private readonly lastTyres = new Map<number, Point[]>();

  /** Call every few ticks for each kart. */
  trace(seat: number, { x, y }: Point, angle: number, isSliding: boolean): void {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const tyres = TYRES.map((side) => ({
      x: x - 18 * cos - side * sin,
      y: y - 18 * sin + side * cos,
    }));
    const before = this.lastTyres.get(seat);
    this.lastTyres.set(seat, tyres);
    if (!isSliding) return;
    tyres.forEach((tyre, index) => this.marks.push([before?.[index] ?? tyre, tyre]));
    this.marks.splice(0, this.marks.length - MAX_MARKS);
  }

  draw({ paint, inSight }: Frame, color: string): void {
    const { ctx } = paint;
    ctx.beginPath();
    for (const [from, to] of this.marks) {
      if (!inSight(to, 60)) continue;
      ctx.moveTo(from.x, from.y);
      ctx.lineTo(to.x, to.y);
    }
    paint.strokePath(color, 7);
  }
}
