// What tells the seats apart in the field: a name tag, and the leader's crown.
import type { Translate } from '../../../framework/language.ts';
import { around } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import type { Point } from '../../../sim/vector.ts';
import type { Paint, Stage } from '../../view.ts';
import { drawSeatBadge, seatLook } from '../seats.ts';

export const NAME_TAG = { w: 116, h: 26 } as const;
const CROWN = [
  [-0.4, 0.3],
  [-0.5, -0.25],
  [-0.22, 0],
  [0, -0.38],
  [0.22, 0],
  [0.5, -0.25],
  [0.4, 0.3],
] as const;

export function seatName(seat: number, t: Translate): string {
  return t(seatLook(seat).name);
}

/**
 * Centred on `at`, in interface units. People's tags are bright and bots' are dark, so that the eye
 * finds people first. A lone person's says "You".
 */
export function drawNameTag(
  { paint, t, role }: Stage,
  seat: number,
  people: readonly number[],
  at: Point,
): void {
  const isPerson = people.includes(seat);
  const isYou = isPerson && people.length === 1 && role === 'play';
  const tag = around(at, NAME_TAG.w, NAME_TAG.h);
  const botWidth = isPerson ? 0 : 18;
  paint.panel(tag, isPerson ? COLOR.cream : COLOR.night, tag.h / 2, 2.5);
  drawSeatBadge(paint, seat, { x: tag.x + 13, y: at.y });
  paint.text(isYou ? t('You') : seatName(seat, t), at.x + 10 - botWidth / 2, at.y, {
    size: 18,
    color: isPerson ? COLOR.ink : COLOR.mist,
    plain: true,
    maxWidth: tag.w - 32 - botWidth,
  });
  if (!isPerson) paint.icon('bumper-kart/bot', tag.x + tag.w - 14, at.y, 18);
}

/** `size` across, in any unit. */
export function drawCrown(paint: Paint, at: Point, size: number, rotation = 0): void {
  paint.at(at.x, at.y, { rotation }, () => {
    paint.ctx.beginPath();
    for (const [x, y] of CROWN) paint.ctx.lineTo(x * size, y * size);
    paint.ctx.closePath();
    paint.fillPath(COLOR.gold, size / 10);
    paint.oval(0, size * 0.1, size / 11, size / 11, COLOR.red);
  });
}
