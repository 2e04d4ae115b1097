// The asphalt, kerbs and walls of one stretch, which runs from y = 0 down to `STRETCH`.
import type { Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { itemAt } from '../../../sim/list.ts';
import { between, nextInt, type Random } from '../../../sim/random.ts';
import type { Paint } from '../../view.ts';
import { ROAD } from '../rules/tuning.ts';

export const STRETCH = 720;
export const ASPHALT = '#4e4968';
export const SHADOW = '#1b153040';
export const SIDES = [-1, 1] as const;
const FESTIVE = [COLOR.red, COLOR.gold, COLOR.cream, COLOR.sky];
/** Brand names, which are the same in every language. */
export const ADVERTS = [
  { text: 'ZOOM COLA', color: COLOR.red, ink: COLOR.cream },
  { text: 'GRIPPO', color: COLOR.gold, ink: COLOR.ink },
  { text: 'JAM OIL', color: COLOR.blue, ink: COLOR.cream },
  { text: 'SPARKY', color: COLOR.cream, ink: COLOR.red },
  { text: 'MOON PIES', color: COLOR.plum, ink: COLOR.gold },
  { text: 'RADIO 69', color: COLOR.sky, ink: COLOR.ink },
  { text: 'BIG DIPPER', color: COLOR.orange, ink: COLOR.ink },
] as const;

const HAZE = '#2e4a529c';
const EDGE = ROAD.halfWidth;
const KERB = 14;
/** From the centre line to the middle of the wall. */
const WALL_X = EDGE + KERB + 19;
/** Repeats are long, or at speed they would seem to stand still or run backward. */
const STRIPE = 60;
const DASH_PERIOD = 180;
const BOARD = 144;
/** Painted past each end, so that no hairline shows between stretches. */
const BLEED = 8;

function strip(paint: Paint, x: number, w: number, color: string): void {
  paint.fill({ x: x - w / 2, y: -BLEED, w, h: STRETCH + 2 * BLEED }, color);
}

export function drawAsphalt(paint: Paint, random: Random): void {
  strip(paint, 0, 2 * (EDGE + KERB) + 6, COLOR.ink);
  strip(paint, 0, 2 * EDGE, ASPHALT);
  for (const x of [-135, -45, 45, 135]) strip(paint, x, 44, '#4a4563');
  for (let mark = 0; mark < 70; mark++) {
    const h = between(random, 14, 70);
    const [x, y] = [between(random, -EDGE, EDGE - 3), between(random, 0, STRETCH - h)];
    paint.panel({ x, y, w: 2.5, h }, mark % 2 === 0 ? '#575272' : '#443f5c', 2, 0);
  }
  drawOldSkid(paint, between(random, -90, 90), between(random, 40, 400), between(random, -60, 60));
  for (let y = 50; y < STRETCH; y += DASH_PERIOD) {
    for (const x of [-90, 0, 90]) paint.panel({ x: x - 2.5, y, w: 5, h: 80 }, '#fff4dc50', 2.5, 0);
  }
  for (const side of SIDES) {
    const x = side * (EDGE + KERB / 2);
    strip(paint, x, KERB, '#cfc2b8');
    for (let y = STRIPE / 2; y < STRETCH; y += 2 * STRIPE) {
      paint.fill({ x: x - KERB / 2, y, w: KERB, h: STRIPE }, '#b8486a');
    }
    strip(paint, side * EDGE, 2.5, COLOR.ink);
  }
  strip(paint, 5 - EDGE, 10, '#1b153024');
}

function drawOldSkid(paint: Paint, x: number, y: number, bend: number): void {
  paint.ctx.beginPath();
  for (const side of SIDES) {
    paint.ctx.moveTo(x + side * 18, y + 260);
    paint.ctx.quadraticCurveTo(x + side * 18, y + 90, x + side * 18 + bend, y);
  }
  paint.strokePath('#1b15301c', 8);
}

/** Sets back all that lies beyond the kerbs, so that the cars are the loudest things in view. */
export function drawHaze(paint: Paint, area: Rect): void {
  const from = EDGE + KERB + 3;
  const w = Math.abs(area.x) + area.w;
  for (const side of SIDES) paint.fill({ ...area, x: side * from, w: side * w }, HAZE);
}

export function drawHoardings(paint: Paint, side: number, random: Random): void {
  const first = nextInt(random, ADVERTS.length);
  for (let board = 0; board < STRETCH / BOARD; board++) {
    const { text, color, ink } = itemAt(ADVERTS, (first + board) % ADVERTS.length);
    paint.at(side * WALL_X, (board + 0.5) * BOARD, { rotation: (side * Math.PI) / 2 }, () => {
      paint.panel({ x: 2 - BOARD / 2, y: -15, w: BOARD - 4, h: 30 }, color, 4, 3);
      paint.fill({ x: 5 - BOARD / 2, y: 9, w: BOARD - 10, h: 4.5 }, '#1b153030');
      paint.text(text, 0, -1, { size: 22, color: ink, plain: true });
    });
  }
}

/** Tyre stacks and straw bales, with a marshal now and then. */
export function drawBarrier(paint: Paint, side: number, random: Random): void {
  const places = 18;
  const post = 2 + nextInt(random, places - 4);
  for (let place = 0; place < places; place++) {
    const [x, y] = [side * WALL_X, ((place + 0.5) * STRETCH) / places];
    if (place === post) paint.icon('speedway/marshal', x + side * 9, y, 50, { scaleX: -side });
    else if (Math.floor(place / 3) % 2 === 0) paint.icon('speedway/tyres', x, y, 44);
    else paint.icon('speedway/hay', x, y, 46);
  }
}

export function drawChequers(
  paint: Paint,
  x: number,
  y: number,
  columns: number,
  size: number,
): void {
  paint.fill({ x, y, w: columns * size, h: 2 * size }, COLOR.cream);
  for (let column = 0; column < columns; column++) {
    paint.fill({ x: x + column * size, y: y + (column % 2) * size, w: size, h: size }, COLOR.ink);
  }
}

/** `corners` is x, y, x, y and so on. */
export function fillShape(
  paint: Paint,
  corners: readonly number[],
  color: string,
  outline = 0,
): void {
  paint.ctx.beginPath();
  for (let index = 0; index < corners.length; index += 2) {
    paint.ctx.lineTo(itemAt(corners, index), itemAt(corners, index + 1));
  }
  paint.ctx.closePath();
  paint.fillPath(color, outline);
}

/** A string of flags that hangs from y = 0 at both ends. */
export function drawPennants(paint: Paint, left: number, right: number, size: number): void {
  const count = Math.round((right - left) / size);
  const width = (right - left) / count;
  const sag = (flag: number): number => 28 * (1 - ((2 * flag) / count - 1) ** 2);
  for (let flag = 0; flag < count; flag++) {
    const x = left + flag * width;
    const corners = [
      x,
      sag(flag),
      x + width,
      sag(flag + 1),
      x + width / 2,
      sag(flag + 0.5) + size * 0.85,
    ];
    fillShape(paint, corners, itemAt(FESTIVE, flag % FESTIVE.length), 2.5);
  }
}
