import { easeOutBack } from '../../framework/ease.ts';
import { centreOf, inset, type Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import { clamp } from '../../sim/math.ts';
import type { Paint, SpriteName, Stage } from '../view.ts';

export const PLATE = '#1b1530d0';

export interface Readout {
  readonly value: string;
  /** An icon at the left, or a small label above the value. */
  readonly icon?: SpriteName;
  readonly label?: string;
  readonly color?: string;
}

/** A figure on a dark plate. With a label it needs a height of 56 or more. */
export function drawReadout(paint: Paint, rect: Rect, readout: Readout): void {
  const { value, icon, label, color } = readout;
  const iconWidth = icon ? rect.h * 0.8 : 0;
  const x = centreOf(rect).x + iconWidth / 2;
  const labelHeight = label ? 20 : 0;
  const maxWidth = rect.w - iconWidth - 16;
  paint.cached(`readout/${icon ?? ''}/${label ?? ''}`, rect, (still) => {
    still.panel(rect, PLATE, 14, 0);
    if (icon) still.icon(icon, rect.x + 6 + iconWidth / 2, centreOf(rect).y, iconWidth * 0.9);
    if (label)
      still.text(label, x, rect.y + 14, { size: 18, color: COLOR.mist, plain: true, maxWidth });
  });
  paint.text(value, x, centreOf(rect).y + labelHeight / 2, {
    size: Math.round((rect.h - labelHeight) * (label ? 0.78 : 0.62)),
    color,
    plain: true,
    maxWidth,
  });
}

/** A bar that is `share` full. */
export function drawMeter(paint: Paint, rect: Rect, share: number, color: string): void {
  paint.panel(rect, COLOR.ink, rect.h / 2, 0);
  const well = inset(rect, 3);
  const w = well.w * clamp(share, 0, 1);
  if (w >= 1) paint.panel({ ...well, w }, color, well.h / 2, 0);
}

export interface Banner {
  readonly title: string;
  readonly detail?: string;
  readonly icon?: SpriteName;
  readonly color?: string;
}

/** A card that pops in, centred on height `y`. `age` and `ticksLeft` time its entry and exit. */
export function drawBanner(
  { paint, viewport, calm }: Stage,
  { title, detail, icon, color = COLOR.gold }: Banner,
  y: number,
  age: number,
  ticksLeft = Infinity,
): void {
  const iconWidth = icon ? 76 : 0;
  const textWidth = Math.max(paint.textWidth(title, 42), paint.textWidth(detail ?? '', 22));
  const w = Math.min(viewport.safe.w, textWidth + iconWidth + 56);
  const h = detail ? 104 : 76;
  const maxWidth = w - iconWidth - 40;
  const pose = {
    scale: calm ? 1 : easeOutBack(age / 12),
    alpha: Math.min(1, age / 6, ticksLeft / 10),
  };
  paint.at(centreOf(viewport.safe).x, y, pose, () => {
    paint.panel({ x: -w / 2, y: -h / 2, w, h }, COLOR.night, 20);
    paint.traceBox({ x: 5 - w / 2, y: 5 - h / 2, w: w - 10, h: h - 10 }, 15);
    paint.strokePath(color, 3);
    if (icon) paint.icon(icon, 54 - w / 2, 0, Math.min(68, h - 20));
    paint.text(title, iconWidth / 2, detail ? -15 : 0, { size: 42, color, maxWidth });
    if (detail) paint.text(detail, iconWidth / 2, 25, { size: 22, plain: true, maxWidth });
  });
}
