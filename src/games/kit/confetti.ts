import type { Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import { itemAt } from '../../sim/list.ts';
import { wrap } from '../../sim/math.ts';
import type { Point } from '../../sim/vector.ts';
import type { Paint } from '../view.ts';
import type { Burst, Juice } from './juice.ts';
import { drawScrap } from './scrap.ts';

export const CONFETTI_COLORS = [COLOR.red, COLOR.sky, COLOR.gold, COLOR.lime, COLOR.cream];

const HANDFUL: Burst = {
  count: 36,
  colors: CONFETTI_COLORS,
  paper: true,
  size: 14,
  speed: 13,
  life: 68,
  gravity: 0.15,
};

/**
 * Throws a handful from a point; with reduced motion, none. `changes` suit it to the occasion and
 * to the view's unit: `throwConfetti(juice, door, { count: 110, size: 10, speed: 8 })`.
 */
export function throwConfetti(juice: Juice, from: Point, changes: Partial<Burst> = {}): void {
  if (!juice.stage.calm) juice.burst(from, { ...HANDFUL, ...changes });
}

/** Paper that falls through an area for ever. For a picture or reduced motion, hold `time` still. */
export function drawConfetti(paint: Paint, area: Rect, time: number, count: number): void {
  for (let index = 0; index < count; index++) {
    const x = area.x + wrap(index * 0.618, 1) * area.w + Math.sin(time * 0.04 + index) * 14;
    const y = area.y + wrap(index * index * 37 + time * (1.4 + (index % 4) * 0.4), area.h);
    const color = itemAt(CONFETTI_COLORS, index % CONFETTI_COLORS.length);
    drawScrap(paint, { x, y }, 12, index + time * 0.05, color);
  }
}
