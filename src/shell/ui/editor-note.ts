// What the editor says beside its board, and the cursor that keys and pads move over it.
import type { Translate } from '../../framework/language.ts';
import { inset, type Rect } from '../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../framework/theme.ts';
import type { Device } from '../../games/controls.ts';
import { drawMeter } from '../../games/kit/hud.ts';
import type { Point } from '../../sim/vector.ts';
import { strip } from './layout.ts';
import type { Ui } from './ui.ts';

export interface Note {
  readonly name: string;
  readonly text: string;
  readonly isProblem: boolean;
  /** How far the bots have come with their proof: 1 once it stands. */
  readonly proof: number;
}

const LINE = 28;

export function cursorHelp(t: Translate, device: Device, isHolding: boolean): string {
  if (device === 'pad') {
    return isHolding
      ? t('Move, then A to let go. B cancels.')
      : t('A takes hold or places. Y jumps on. B goes to the buttons.');
  }
  return isHolding
    ? t('Arrows move. Enter lets go, and Escape cancels.')
    : t('Arrows move. Enter takes hold or places. N jumps on. Escape goes to the buttons.');
}

export function drawNote({ paint, t, viewport }: Ui, rect: Rect, note: Note): void {
  const { name, text, isProblem, proof } = note;
  const inside = inset(rect, 10, 6);
  const heading = strip(inside, 0, LINE);
  const status = viewport.upright
    ? { ...heading, x: heading.x + heading.w - 170, w: 170 }
    : strip(inside, inside.h - LINE, LINE);
  const body = strip(inside, LINE, inside.h - (viewport.upright ? 1 : 2) * LINE);
  const left = { plain: true, align: 'left' } as const;
  const maxWidth = heading.w - (viewport.upright ? status.w + 6 : 0);
  paint.panel(rect, COLOR.ink, 14, 0);
  if (isProblem) paint.strokePath(COLOR.red, 4);
  paint.text(name, heading.x, heading.y + LINE / 2, {
    ...left,
    size: 23,
    color: COLOR.gold,
    maxWidth,
  });
  const size = viewport.upright ? MIN_TEXT : 20;
  paint.paragraph(text, body, { ...left, size, color: isProblem ? COLOR.sand : COLOR.cream });
  const line = { ...left, size: MIN_TEXT, maxWidth: status.w };
  const y = status.y + LINE / 2;
  if (isProblem) paint.text(t('Not ready to drive'), status.x, y, { ...line, color: COLOR.red });
  else if (proof === 1)
    paint.text(t('Proved by the bots'), status.x, y, { ...line, color: COLOR.lime });
  else {
    paint.text(t('Bots testing'), status.x, y, { ...line, color: COLOR.mist, maxWidth: 100 });
    drawMeter(
      paint,
      inset({ ...status, x: status.x + 106, w: status.w - 106 }, 0, 7),
      proof,
      COLOR.lime,
    );
  }
}

export function drawCursor({ paint }: Ui, { x, y }: Point, isHolding: boolean): void {
  const { ctx } = paint;
  const [inner, outer] = isHolding ? [5, 16] : [9, 22];
  ctx.beginPath();
  for (const [dx, dy] of [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ] as const) {
    ctx.moveTo(x + dx * inner, y + dy * inner);
    ctx.lineTo(x + dx * outer, y + dy * outer);
  }
  paint.strokePath(COLOR.ink, 9);
  paint.strokePath(isHolding ? COLOR.lime : COLOR.cream, 4);
}
