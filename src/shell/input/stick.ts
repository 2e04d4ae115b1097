import { COLOR } from '../../framework/theme.ts';
import type { SeatInput } from '../../games/controls.ts';
import type { Paint } from '../../games/view.ts';
import { distance, type Point } from '../../sim/vector.ts';

const RADIUS = 40;
const DEAD_ZONE = 10;

/** A stick that starts wherever the thumb lands, and trails it so that turning back is always quick. */
export class FloatingStick {
  private grip: { readonly id: number; base: Point; knob: Point } | undefined;

  /** The way that it is pushed, 1 long, or zero. */
  follow(drag: SeatInput['drag']): Point {
    if (drag?.id !== this.grip?.id)
      this.grip = drag && { id: drag.id, base: drag.start, knob: drag.now };
    if (!drag || !this.grip) return { x: 0, y: 0 };
    const { base } = this.grip;
    const knob = (this.grip.knob = drag.now);
    const reach = distance(base, knob);
    if (reach < DEAD_ZONE) return { x: 0, y: 0 };
    const way = { x: (knob.x - base.x) / reach, y: (knob.y - base.y) / reach };
    if (reach > RADIUS) this.grip.base = { x: knob.x - way.x * RADIUS, y: knob.y - way.y * RADIUS };
    return way;
  }

  /** With no thumb down, it waits faintly at `rest` to show that it exists. */
  draw(paint: Paint, rest: Point, color?: string): void {
    const { base, knob } = this.grip ?? { base: rest, knob: rest };
    paint.at(0, 0, { alpha: this.grip ? 0.7 : color ? 0.45 : 0.35 }, () =>
      drawStick(paint, base, knob, color),
    );
  }
}

export function drawStick(
  paint: Paint,
  base: Point,
  knob: Point,
  color: string = COLOR.cream,
): void {
  paint.oval(base.x, base.y, RADIUS + 14, RADIUS + 14, `${color}55`, 4);
  for (let turn = 0; turn < 4; turn++) {
    paint.at(base.x, base.y, { rotation: (turn * Math.PI) / 2 }, () => {
      paint.icon('ui/next', RADIUS, 0, 20);
    });
  }
  paint.oval(knob.x, knob.y, 26, 26, color, 4);
}
