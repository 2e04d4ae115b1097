// The end of a cup: the steps rise from last place to first, and then the awards are dealt.
import { easeOut, easeOutBack } from '../../framework/ease.ts';
import { cell, centreOf, type Rect } from '../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../framework/theme.ts';
import { formatPlace } from '../../games/kit/format.ts';
import { seatName } from '../../games/kit/party/tags.ts';
import { drawPortrait, seatLook } from '../../games/kit/seats.ts';
import { itemAt } from '../../sim/list.ts';
import type { Podium, Standing, Table } from '../cup.ts';
import { drawAvatar, moodAt } from './party-decor.ts';
import type { Ui } from './ui.ts';

/** From the left, which row of the standings is on each step. */
const STEP_ORDER = [2, 0, 1, 3];
const STEP_TICKS = 16;
const [NAME_HEIGHT, LOWEST_STEP] = [30, 68];

/** The tick at which a place's step rises. */
export function risesAt(place: number): number {
  return 1 + (STEP_ORDER.length - place) * STEP_TICKS;
}

export function drawSteps(ui: Ui, { rows }: Table, area: Rect, age: number): void {
  const columnOf = (column: number): Rect => cell(area, STEP_ORDER.length, 1, column);
  if (ui.calm || age > risesAt(1)) drawSpotlight(ui, columnOf(STEP_ORDER.indexOf(0)));
  STEP_ORDER.forEach((rank, column) => {
    drawStep(ui, itemAt(rows, rank), columnOf(column), age);
  });
}

function drawSpotlight({ paint }: Ui, column: Rect): void {
  const { ctx } = paint;
  const [{ x }, floor] = [centreOf(column), column.y + column.h - NAME_HEIGHT];
  ctx.beginPath();
  ctx.moveTo(x - 16, column.y);
  ctx.lineTo(x + 16, column.y);
  ctx.lineTo(x + column.w * 1.4, floor);
  ctx.lineTo(x - column.w * 1.4, floor);
  paint.fillPath('#fff4dc22');
}

function drawStep({ paint, t, calm }: Ui, row: Standing, column: Rect, age: number): void {
  const { seat, place, points } = row;
  const { color, letters } = seatLook(seat);
  const { x } = centreOf(column);
  const floor = column.y + column.h - NAME_HEIGHT;
  const face = column.w * (place === 1 ? 1.05 : 0.85);
  const tallest = Math.max(LOWEST_STEP + 24, column.h - NAME_HEIGHT - column.w * 1.55);
  const full = LOWEST_STEP + ((tallest - LOWEST_STEP) * (STEP_ORDER.length - place)) / 3;
  const since = calm ? Infinity : age - risesAt(place);
  if (since <= 0) return;
  const h = full * easeOutBack(since / 20);
  const top = floor - h;
  const time = calm ? 0 : age;

  paint.panel({ ...column, y: top, h }, color, 8);
  paint.panel({ ...column, y: top, h: 10 }, COLOR.cream, 5, 3);
  const hop = place === 1 ? Math.abs(Math.sin(time / 10)) * 10 : 0;
  paint.at(x, top - face * 0.42 - hop, { rotation: Math.sin(time / 14 + seat) * 0.08 }, () => {
    drawPortrait(paint, seat, { x: 0, y: 0 }, face, moodAt(place));
    if (place === 1) paint.icon('bumper-kart/trophy', 0, -face * 0.68, face * 0.62);
  });
  paint.at(0, 0, { alpha: easeOut((since - 8) / 10) }, () => {
    const maxWidth = column.w - 10;
    const score = t.plural('{count} point', '{count} points', points);
    paint.text(formatPlace(place, t), x, top + 27, { size: 30, maxWidth });
    paint.text(score, x, top + 52, { size: MIN_TEXT, color: letters, plain: true, maxWidth });
    paint.text(seatName(seat, t), x, floor + 18, { size: 23, maxWidth });
  });
}

/** Each seat's award, and how many cups it has won on this visit. */
export function drawAwards(ui: Ui, podium: Podium, area: Rect, age: number): void {
  const { paint, t, calm } = ui;
  const { rows, people } = podium.table;
  rows.forEach(({ seat }, index) => {
    const rect = cell(area, 1, rows.length, index, 6);
    const { y } = centreOf(rect);
    const { title, reason } = itemAt(podium.awards, seat);
    const cups = itemAt(podium.cupsWon, seat);
    const face = Math.min(60, rect.h - 10);
    const [left, right] = [rect.x + face + 28, rect.x + rect.w];
    const style = { align: 'left', plain: true, maxWidth: right - left - 80 } as const;
    const shown = calm ? 1 : easeOut((age - risesAt(1) - 10 - index * 6) / 14);
    paint.at(40 * (1 - shown), 0, { alpha: shown }, () => {
      paint.panel(rect, COLOR.night, 16, 0);
      paint.traceBox(rect, 16);
      paint.strokePath(seatLook(seat).color, 3);
      const look = { mood: 'cheer', isBot: !people.includes(seat) } as const;
      drawAvatar(paint, seat, { x: rect.x + 14 + face / 2, y }, face, look);
      paint.text(title, left, y - 13, { ...style, size: 26, color: COLOR.gold });
      paint.text(reason, left, y + 15, { ...style, size: MIN_TEXT });
      paint.at(right - 40, y, { alpha: cups > 0 ? 1 : 0.5 }, () => {
        paint.icon('bumper-kart/trophy', 0, -11, 32);
        const tally = t.plural('{count} cup', '{count} cups', cups);
        paint.text(tally, 0, 17, { size: MIN_TEXT, plain: true, maxWidth: 68 });
      });
    });
  });
}
