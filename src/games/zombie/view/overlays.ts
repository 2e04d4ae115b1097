// What comes between the player and the road: dread, mist and, at the very end, teeth.
import { around, centreOf, type Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { lerp, wrap } from '../../../sim/math.ts';
import type { Paint } from '../../view.ts';
import type { Lens } from './lens.ts';

/** Reddens the edges of the screen. Only the edges are drawn, which costs a third of the whole. */
export function drawDread(paint: Paint, { w, h }: Rect, strength: number): void {
  const depth = 90;
  const edges = [
    [{ x: 0, y: 0, w, h: depth }, [0, 0, 0, depth]],
    [{ x: 0, y: h - depth, w, h: depth }, [0, h, 0, h - depth]],
    [{ x: 0, y: 0, w: depth, h }, [0, 0, depth, 0]],
    [{ x: w - depth, y: 0, w: depth, h }, [w, 0, w - depth, 0]],
  ] as const;
  paint.at(0, 0, { alpha: strength }, () => {
    for (const [edge, [fromX, fromY, toX, toY]] of edges) {
      paint.cached('zombie/dread', edge, (still) => {
        const glow = still.ctx.createLinearGradient(fromX, fromY, toX, toY);
        glow.addColorStop(0, '#d81e4fb0');
        glow.addColorStop(0.45, '#d81e4f38');
        glow.addColorStop(1, '#d81e4f00');
        still.fill(edge, glow);
      });
    }
  });
}

export function drawMist(
  paint: Paint,
  area: Rect,
  lens: Lens,
  clock: number,
  strength: number,
): void {
  for (let wisp = 0; wisp < 7; wisp++) {
    const width = lens.reach * (0.5 + wisp * 0.05);
    const drift = clock * (wisp % 2 === 0 ? 1.1 : -1.4) + wisp * 397;
    const x = wrap(drift, area.w + width) - width / 2;
    const bounds = around({ x: 0, y: 0 }, width, width / 3);
    paint.at(x, lens.horizon + lens.reach * wisp * 0.07, { alpha: strength }, () => {
      paint.cached('zombie/mist', bounds, (still) => still.icon('zombie/mist', 0, 0, width));
    });
  }
}

/** `shut` runs from 0, out of sight, to 1, when the teeth meet. */
export function drawJaws(paint: Paint, area: Rect, shut: number): void {
  const { x, y } = centreOf(area);
  const tooth = { w: 96, h: 104 };
  const count = Math.ceil(x / tooth.w) + 1;
  for (const side of [-1, 1]) {
    paint.at(x, y + side * lerp(y + 30, 0, shut), { scaleY: side }, () => {
      paint.fill({ x: -x, y: 30, w: area.w, h: y }, '#4a1838');
      for (let index = -count; index <= count; index++) {
        const crooked = Math.sin(index * 2.4 + side);
        const left = (index + side / 4 - 0.5) * tooth.w;
        paint.at(left + tooth.w / 2, crooked * 7, { rotation: crooked * 0.06 }, () => {
          const gilded = index === side;
          paint.oval(0, tooth.h, tooth.w * 0.62, 46, '#b8305a', 6);
          paint.panel({ x: -tooth.w / 2, y: 0, ...tooth }, gilded ? '#c98a1e' : '#d9c7a8', 24, 6);
          paint.panel(
            { x: 6 - tooth.w / 2, y: 6, w: 68, h: 82 },
            gilded ? COLOR.gold : COLOR.cream,
            19,
            0,
          );
        });
      }
    });
  }
}
