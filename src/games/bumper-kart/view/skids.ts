import { centreOf, type Rect } from '../../../framework/rect.ts';
import { itemAt } from '../../../sim/list.ts';
import type { Point } from '../../../sim/vector.ts';
import type { Paint } from '../../view.ts';
import { boxAround, type Frame } from './furniture.ts';

/** Enough for a few corners' worth from every kart; older slides make way. */
const MAX_SLIDES = 20;
/** A long slide is cut into several, to keep each one's box small. */
const MAX_STEPS = 10;
const TYRES = [-17, 17];
const WIDTH = 7;

interface Slide {
  readonly id: number;
  /** Where the two tyres were at each step. */
  readonly steps: (readonly Point[])[];
  box: Rect;
}

/** The marks that sliding karts leave. Strokes are costly, so each slide is cached. */
export class Skids {
  private readonly slides: Slide[] = [];
  private readonly karts = new Map<number, { tyres: Point[]; slide: Slide | undefined }>();

  /** Call every few ticks for each kart. */
  trace(seat: number, { x, y }: Point, angle: number, isSliding: boolean): void {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const tyres = TYRES.map((side) => ({
      x: x - 18 * cos - side * sin,
      y: y - 18 * sin + side * cos,
    }));
    const before = this.karts.get(seat);
    let slide = isSliding ? before?.slide : undefined;
    if (isSliding && (!slide || slide.steps.length > MAX_STEPS)) {
      const id = (this.slides.at(-1)?.id ?? 0) + 1;
      slide = { id, steps: [before?.tyres ?? tyres], box: boxAround(tyres, WIDTH) };
      if (this.slides.push(slide) > MAX_SLIDES) this.slides.shift();
    }
    this.karts.set(seat, { tyres, slide });
    if (!slide) return;
    slide.steps.push(tyres);
    slide.box = boxAround(slide.steps.flat(), WIDTH);
  }

  draw({ paint, inSight }: Frame, color: string): void {
    for (const { id, steps, box } of this.slides) {
      if (!inSight(centreOf(box), Math.max(box.w, box.h) / 2)) continue;
      const stroke = (still: Paint): void => {
        still.ctx.beginPath();
        for (const tyre of TYRES.keys()) {
          steps.forEach((step, index) => {
            const { x, y } = itemAt(step, tyre);
            still.ctx[index === 0 ? 'moveTo' : 'lineTo'](x, y);
          });
        }
        still.strokePath(color, WIDTH);
      };
      paint.cached(`bumper-kart/skid/${id % MAX_SLIDES}`, box, stroke, {
        edition: `${id}/${steps.length}`,
      });
    }
  }
}
