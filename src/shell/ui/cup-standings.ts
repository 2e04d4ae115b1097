// The standings: each seat's points count up, and then the rows slide into their new order.
import { easeInOut, easeOutBack } from '../../framework/ease.ts';
import { centreOf, type Rect } from '../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../framework/theme.ts';
import { formatPlace } from '../../games/kit/format.ts';
import { drawCrown, seatName } from '../../games/kit/party/tags.ts';
import { seatLook } from '../../games/kit/seats.ts';
import { lerp, progress } from '../../sim/math.ts';
import type { Standing, Table } from '../cup.ts';
import { strip } from './layout.ts';
import { drawAvatar, moodAt } from './party-decor.ts';
import type { Ui } from './ui.ts';

const [COUNT_FROM, COUNT_TO] = [24, 64];
const SORT_FROM = 72;
export const SORTED_AT = 96;
const CHIP = 30;
const CHIP_COLORS = [COLOR.gold, COLOR.mist, COLOR.orange];

interface Sheet extends Table {
  /** What each seat scored in the latest round, where its game says. */
  readonly scores: readonly (string | undefined)[];
}

export function pointsShown({ points, gained }: Standing, age: number): number {
  return points - Math.ceil(gained * (1 - progress(age, COUNT_FROM, COUNT_TO)));
}

export function drawStandings(ui: Ui, table: Sheet, area: Rect, age: number): void {
  const pitch = Math.min(124, area.h / table.rows.length);
  const top = (area.h - pitch * table.rows.length) / 2;
  const sorting = easeInOut(progress(age, SORT_FROM, SORTED_AT));
  // The leader is drawn last, and so passes in front.
  for (const row of table.rows.toReversed()) {
    const slot = lerp(
      table.before.indexOf(row.seat),
      table.rows.indexOf(row),
      ui.calm ? 1 : sorting,
    );
    drawRow(ui, table, row, strip(area, top + slot * pitch, pitch - 6), age);
  }
}

function drawRow(ui: Ui, table: Sheet, row: Standing, rect: Rect, age: number): void {
  const { paint, t, calm, viewport } = ui;
  const { seat, place, gained, roundPlaces } = row;
  const { y } = centreOf(rect);
  const isPerson = table.people.includes(seat);
  const face = Math.min(76, rect.h - 6);
  const [faceX, right] = [rect.x + 80 + face / 2, rect.x + rect.w];
  const nameX = faceX + face / 2 + 14;
  const pop = (from: number): number =>
    calm ? Number(age >= from) : easeOutBack((age - from) / 14);

  paint.panel(rect, isPerson ? COLOR.slate : COLOR.night, 18, 0);
  paint.traceBox(rect, 18);
  paint.strokePath(seatLook(seat).color, isPerson ? 5 : 2);
  const hop = calm || roundPlaces.at(-1) !== 1 ? 0 : 6 * Math.abs(Math.sin(age / 9));
  drawAvatar(paint, seat, { x: faceX, y: y - hop }, face, {
    mood: moodAt(roundPlaces.at(-1) ?? 0),
    isBot: !isPerson,
  });
  if (age > SORTED_AT) {
    paint.at(rect.x + 42, y, { scale: pop(SORTED_AT) }, () => {
      if (place === 1) drawCrown(paint, { x: 0, y: -16 }, 30);
      paint.text(formatPlace(place, t), 0, place === 1 ? 11 : 0, { size: 30, maxWidth: 62 });
    });
  }
  const [lift, nameWidth] = viewport.upright ? [18, 150] : [0, 130];
  paint.text(seatName(seat, t), nameX, y - lift, { size: 30, align: 'left', maxWidth: nameWidth });
  drawChips(ui, table, row, viewport.upright ? nameX : nameX + nameWidth + 10, y + lift);
  const score = table.scores[seat];
  const isStacked = viewport.upright && score !== undefined;
  if (score !== undefined) {
    const [x, middle] = isStacked ? [right - 126, y + 20] : [right - 192, y];
    const style = { plain: true, maxWidth: 88 };
    paint.text(t('Result'), x, middle - 12, { ...style, size: MIN_TEXT, color: COLOR.mist });
    paint.text(score, x, middle + 12, { ...style, size: 24 });
  }
  paint.text(t('+{points}', { points: gained }), right - 118, isStacked ? y - 24 : y, {
    size: 30,
    color: COLOR.lime,
  });
  paint.text(t.number(pointsShown(row, age)), right - 50, y, { size: 46, color: COLOR.gold });
}

/** Its place in each round, and a blank for each round to come. */
function drawChips(
  { paint, t }: Ui,
  { games }: Table,
  row: Standing,
  left: number,
  y: number,
): void {
  games.forEach((_, round) => {
    const place = row.roundPlaces[round];
    const x = left + (round + 0.5) * (CHIP + 4);
    if (place === undefined) {
      paint.oval(x, y, 6, 6, COLOR.dusk, 2);
      return;
    }
    const color = CHIP_COLORS[place - 1];
    paint.oval(x, y, CHIP / 2, CHIP / 2, color ?? COLOR.dusk, 2.5);
    const ink = color ? COLOR.ink : COLOR.cream;
    paint.text(t.number(place), x, y, { size: MIN_TEXT, color: ink, plain: true });
  });
}
