import type { Button } from '../../framework/buttons.ts';
import { centreOf, inset, type Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import { formatClock } from '../../games/kit/format.ts';
import { drawMeter } from '../../games/kit/hud.ts';
import { progress } from '../../sim/math.ts';
import type { Mark } from '../runs/recorded-run.ts';
import { strip } from './layout.ts';
import type { Ui } from './ui.ts';
import { drawFocusRing } from './widgets.ts';

const MARK_SIZE = 28;
const KNOB_RADIUS = 13;

export interface TimelineSpec {
  readonly tick: number;
  readonly length: number;
  readonly marks: readonly Mark[];
  readonly seek: (tick: number) => void;
  /** Left and right. */
  readonly adjust: (by: number) => void;
  /** Enter, or a pad's A. */
  readonly toggle: () => void;
}

/** A run from end to end, with its big moments, and a knob to drag. */
export function timeline({ paint, t }: Ui, spec: TimelineSpec, rect: Rect): Button {
  const { tick, length, marks } = spec;
  const bar = inset(strip(rect, rect.h - 27, 14), KNOB_RADIUS + 4, 0);
  const xOf = (at: number): number => bar.x + (bar.w * at) / Math.max(1, length);
  const values = { time: formatClock(tick, 0, t), length: formatClock(length, 0, t) };
  return {
    id: 'replay-timeline',
    label: t('Timeline: {time} of {length}', values),
    rect,
    adjust: spec.adjust,
    drag: ({ x }) => spec.seek(progress(x, bar.x, bar.x + bar.w) * length),
    activate(at) {
      if (!at) spec.toggle();
    },
    draw(look, focused) {
      const { y } = centreOf(bar);
      if (focused) drawFocusRing(paint, inset(rect, 4), 10);
      drawMeter(paint, bar, tick / Math.max(1, length), COLOR.red);
      let lastIcon = -Infinity;
      for (const mark of marks) {
        const x = xOf(mark.tick);
        paint.fill({ x: x - 1.5, y: bar.y - 4, w: 3, h: bar.h + 4 }, COLOR.cream);
        // Where moments crowd together, the first stands for them all.
        if (x - lastIcon < MARK_SIZE) continue;
        paint.oval(x, bar.y - 19, MARK_SIZE / 2 + 1, MARK_SIZE / 2 + 1, COLOR.slate);
        paint.icon(mark.icon, x, bar.y - 19, MARK_SIZE - 3);
        lastIcon = x;
      }
      const radius = KNOB_RADIUS + (look === 'up' ? 0 : 3);
      paint.oval(xOf(tick), y, radius, radius, COLOR.gold, 3);
    },
  };
}
