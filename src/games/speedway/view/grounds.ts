// What lies beyond the walls. Each place fills one side of one stretch; `side` is -1 or 1.
import type { Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { itemAt } from '../../../sim/list.ts';
import { between, chance, nextInt, type Random } from '../../../sim/random.ts';
import type { Paint, SpriteName } from '../../view.ts';
import { ADVERTS, drawBarrier, drawHoardings, SHADOW, STRETCH } from './road.ts';

export type Place = (paint: Paint, side: number, random: Random) => void;

/** A sprite, how far out and how far down it stands, and its size. */
type Prop = readonly [name: SpriteName, out: number, y: number, size: number];

/** More than any scenery sprite has frames: the painter wraps it. */
const VARIETIES = 30;
const WOODS = { from: 700, to: 1500 } as const;
export const FLOODLIGHT = { out: 262, y: 84 } as const;

function band(side: number, from: number, to: number, y: number, h: number): Rect {
  return { x: side > 0 ? from : -to, y, w: to - from, h };
}

function drawProps(paint: Paint, side: number, random: Random, props: readonly Prop[]): void {
  for (const [name, out, y, size] of props) {
    paint.icon(name, side * out, y, size, { frame: nextInt(random, VARIETIES) });
  }
}

function drawFans(
  paint: Paint,
  x: number,
  from: number,
  to: number,
  random: Random,
  full = 0.9,
): void {
  for (let y = from; y < to; y += 27) {
    const [frame, sway] = [nextInt(random, VARIETIES), between(random, -3, 3)];
    if (chance(random, full)) paint.icon('speedway/fan', x + sway, y, 40, { frame });
  }
}

/** The right side shows the advert after the left side's. */
function drawBillboard(paint: Paint, x: number, y: number, advert: number): void {
  const { text, color, ink } = itemAt(ADVERTS, (x < 0 ? advert : advert + 1) % ADVERTS.length);
  paint.oval(x + 8, y + 58, 88, 9, SHADOW);
  for (const leg of [-56, 48]) paint.panel({ x: x + leg, y, w: 8, h: 58 }, COLOR.brown, 2, 3);
  paint.panel({ x: x - 88, y: y - 34, w: 176, h: 68 }, color, 8, 3);
  paint.traceBox({ x: x - 81, y: y - 27, w: 162, h: 54 }, 4);
  paint.strokePath(ink, 2);
  paint.text(text, x, y, { size: 32, color: ink, plain: true, maxWidth: 150 });
}

function drawCarPark(paint: Paint, side: number, out: number, random: Random): void {
  paint.panel(band(side, out - 56, out + 56, 36, 650), '#b9a071', 18, 0);
  for (let y = 74; y < 670; y += 58) {
    const pose = { frame: nextInt(random, VARIETIES), rotation: side * between(random, 1.45, 1.7) };
    if (chance(random, 0.8)) paint.icon('speedway/car', side * out, y, 80, pose);
  }
}

function drawAwning(paint: Paint, area: Rect, color: string): void {
  const stripes = 15;
  const h = area.h / stripes;
  for (let stripe = 0; stripe < stripes; stripe++) {
    const rect = { ...area, y: area.y + stripe * h, h };
    paint.panel(rect, stripe % 2 === 0 ? color : COLOR.cream, 12, 3);
    paint.fill({ ...rect, x: area.x + area.w / 2, w: area.w / 2 - 3 }, '#1b153026');
  }
}

function grandstand(color: string): Place {
  return (paint, side, random) => {
    const [front, tier, tiers, top, length] = [240, 36, 6, 170, 510];
    const back = front + tier * tiers;
    const shadow = band(side, front, back + 84, top + 14, length);
    paint.panel({ ...shadow, x: shadow.x + 12 }, SHADOW, 10, 0);
    for (let row = 0; row < tiers; row++) {
      const out = front + row * tier;
      paint.panel(band(side, out, out + tier, top, length), row % 2 ? '#a79cc9' : '#8d82b3', 3, 3);
      paint.fill(band(side, out + 2, out + tier - 2, top + 236, 34), COLOR.mist);
      drawFans(paint, side * (out + tier / 2), top + 18, top + 230, random);
      drawFans(paint, side * (out + tier / 2), top + 278, top + length - 10, random);
    }
    drawAwning(paint, band(side, back - 4, back + 84, top - 8, length + 16), color);
    drawBillboard(paint, side * 410, 70, 0);
    drawCarPark(paint, side, 626, random);
    drawHoardings(paint, side, random);
  };
}

const pits: Place = (paint, side, random) => {
  paint.panel(band(side, 238, 400, 170, 530), '#9389b5', 10, 3);
  for (let bay = 0; bay < 3; bay++) {
    const y = 262 + bay * 172;
    paint.traceBox(band(side, 256, 340, y - 62, 124), 6);
    paint.strokePath(COLOR.gold, 4);
    drawProps(paint, side, random, [
      [bay === 1 ? 'speedway/van' : 'speedway/rival', 298, y, 92],
      ['speedway/pump', 372, y - 44, 60],
      ['speedway/fan', 354, y + 8, 40],
      ['speedway/tyres', 376, y + 48, 42],
    ]);
  }
  drawProps(paint, side, random, [
    ['speedway/tower', 370, 86, 160],
    ['speedway/tree', 520, 80, 116],
    ['speedway/bush', 630, 110, 52],
    ['speedway/truck', 460, 290, 180],
    ['speedway/truck', 546, 320, 180],
    ['speedway/tree', 650, 280, 110],
    ['speedway/kiosk', 490, 500, 116],
    ['speedway/caravan', 630, 520, 116],
    ['speedway/picnic', 520, 644, 100],
    ['speedway/bush', 650, 660, 52],
  ]);
  drawHoardings(paint, side, random);
};

const fair: Place = (paint, side, random) => {
  paint.panel(band(side, 330, 690, 270, 56), '#b9a071', 28, 0);
  paint.panel(band(side, 470, 526, 30, 660), '#b9a071', 28, 0);
  for (const out of [252, 282]) drawFans(paint, side * out, 190, 700, random, 0.7);
  drawProps(paint, side, random, [
    ['speedway/tree', 370, 66, 112],
    ['speedway/caravan', 610, 64, 116],
    ['speedway/tent', 394, 200, 150],
    ['speedway/kiosk', 600, 206, 116],
    ['speedway/fan', 500, 150, 40],
    ['speedway/fan', 570, 286, 40],
    ['speedway/fan', 488, 380, 40],
    ['speedway/picnic', 386, 400, 100],
    ['speedway/tent', 612, 420, 150],
    ['speedway/bush', 350, 500, 52],
    ['speedway/picnic', 590, 560, 100],
    ['speedway/tree', 650, 654, 112],
  ]);
  drawBillboard(paint, side * 410, 620, 2);
  drawBarrier(paint, side, random);
};

const lake: Place = (paint, side, random) => {
  paint.panel(band(side, 340, 680, 170, 400), COLOR.sand, 150, 0);
  paint.panel(band(side, 358, 662, 188, 364), '#2fa5dd', 135, 3);
  paint.panel(band(side, 366, 654, 206, 340), COLOR.sky, 130, 0);
  for (let ripple = 0; ripple < 12; ripple++) {
    const out = between(random, 400, 590);
    paint.panel(band(side, out, out + 28, 246 + ripple * 23, 4), '#b0eaff', 2, 0);
  }
  drawFans(paint, side * 252, 200, 420, random, 0.75);
  drawBillboard(paint, side * 420, 66, 4);
  drawProps(paint, side, random, [
    ['speedway/tree', 600, 84, 120],
    ['speedway/boat', 470, 290, 88],
    ['speedway/boat', 560, 430, 76],
    ['speedway/bush', 304, 230, 52],
    ['speedway/picnic', 296, 490, 100],
    ['speedway/tree', 300, 640, 120],
    ['speedway/caravan', 450, 640, 116],
    ['speedway/tree', 590, 646, 116],
  ]);
  drawBarrier(paint, side, random);
};

/** The left and the right of each kind of stretch. */
export const STRETCH_KINDS: readonly (readonly [left: Place, right: Place])[] = [
  [grandstand(COLOR.red), grandstand(COLOR.blue)],
  [pits, fair],
  [lake, grandstand(COLOR.orange)],
  [fair, lake],
];

export function drawGrass(paint: Paint, area: Rect, random: Random): void {
  paint.fill(area, COLOR.moss);
  for (let y = 45; y < STRETCH; y += 180) paint.fill({ ...area, y, h: 90 }, '#68ad5f');
  paint.ctx.beginPath();
  for (let tuft = 0; tuft < 140; tuft++) {
    const [x, y] = [between(random, -WOODS.from, WOODS.from), between(random, 12, STRETCH - 4)];
    paint.ctx.moveTo(x - 5, y - 6);
    paint.ctx.lineTo(x, y);
    paint.ctx.lineTo(x + 3, y - 8);
  }
  paint.strokePath('#4c8f50', 2.5);
}

/** Only wide windows see these. */
export function drawWoods(paint: Paint, side: number, random: Random): void {
  for (let y = 66; y < STRETCH - 56; y += 98) {
    for (let out = WOODS.from + 50; out < WOODS.to; out += 115) {
      const tree: Prop = [
        'speedway/tree',
        out + between(random, 0, 50),
        y,
        between(random, 100, 126),
      ];
      drawProps(paint, side, random, [tree]);
    }
  }
}
