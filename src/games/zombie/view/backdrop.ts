// All that stands still: sky, moon, skyline, ground and the bare road.
import type { Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { itemAt } from '../../../sim/list.ts';
import { between, createRandom } from '../../../sim/random.ts';
import type { Paint } from '../../view.ts';
import { EYE_HEIGHT, ROAD_HALF_WIDTH, type Lens } from './lens.ts';

type Light = readonly [zenith: string, sky: string, glow: string, hills: string, grass: string];

/** One for each chase, from dusk through midnight, and then the dawn. */
const LIGHTS: readonly Light[] = [
  ['#2b2150', '#7a3f8f', '#ff8a5b', '#4a2f6e', '#2c4a52'],
  ['#271e4c', '#63358a', '#e8607a', '#432b68', '#2a4550'],
  ['#201a45', '#45307f', '#a552a0', '#382860', '#27404e'],
  ['#181640', '#2c3480', '#5a7fd6', '#27295e', '#233d50'],
  ['#131433', '#1d3a60', '#49a596', '#1c2f50', '#20404a'],
  ['#1b1236', '#471f58', '#c23f62', '#341c4a', '#2a374a'],
  ['#171842', '#2f3585', '#7f78d8', '#292a64', '#243f52'],
  ['#222258', '#5a4aa5', '#f08fa5', '#43387c', '#2b4c58'],
  ['#4b8be0', '#ffb9a0', '#ffe083', '#a56fa5', '#5fa35a'],
];
export const DAWN = LIGHTS.length - 1;

/** The skyline is drawn for a lens of this reach, about the vanishing point. */
const SKYLINE_REACH = 480;
const CHAPEL = [
  [0, 0, 0, -30, 16, -46, 52, -46, 52, -70, 49, -70, 63, -112, 63, -119, 58, -119, 58, -122],
  [63, -122, 63, -128, 66, -128, 66, -122, 71, -122, 71, -119, 66, -119, 66, -112, 80, -70],
  [77, -70, 77, 0],
].flat();

/** `hour` is a place in `LIGHTS`. */
export function drawBackdrop(paint: Paint, area: Rect, lens: Lens, hour: number): void {
  const light = itemAt(LIGHTS, hour);
  const [zenith, sky, glow] = light;
  const scale = lens.reach / SKYLINE_REACH;
  paint.fill(
    area,
    fade(paint, Math.min(0, lens.horizon - 250 * scale), lens.horizon - 20 * scale, [
      zenith,
      sky,
      glow,
    ]),
  );
  paint.at(lens.x, lens.horizon, { scale }, () => {
    if (hour === DAWN) drawSun(paint);
    else drawNightSky(paint, hour);
    drawClouds(paint, glow);
    drawSkyline(paint, light, (area.w + lens.x) / scale);
  });
  drawGround(paint, area, lens, light, hour === DAWN ? '#a08fa0' : COLOR.slate);
}

function fade(paint: Paint, top: number, bottom: number, colors: string[]): CanvasGradient {
  const gradient = paint.ctx.createLinearGradient(0, top, 0, bottom);
  colors.forEach((color, index) => gradient.addColorStop(index / (colors.length - 1), color));
  return gradient;
}

function drawSun(paint: Paint): void {
  const { ctx } = paint;
  ctx.beginPath();
  for (let ray = 0; ray < 12; ray++) {
    ctx.moveTo(0, -30);
    ctx.arc(0, -30, 1500, (ray * Math.PI) / 6, ((ray + 0.45) * Math.PI) / 6);
  }
  paint.fillPath('#fff4dc2a');
  for (const radius of [150, 115]) paint.oval(0, -30, radius, radius, '#fff4dc40');
  paint.oval(0, -30, 84, 84, '#fff0a8');
}

function drawNightSky(paint: Paint, hour: number): void {
  const random = createRandom(0, 'stars');
  for (let star = 0; star < 320; star++) {
    const [x, y] = [between(random, -900, 1100), between(random, -620, -80)];
    const radius = between(random, 0.6, 1.8);
    paint.oval(x, y, radius, radius, y > -140 ? '#fff4dc55' : '#fff4dcbb');
  }
  // The moon crosses the sky as the night wears on.
  const angle = 0.85 + (hour / (DAWN - 1)) * 1.5;
  paint.at(Math.cos(angle) * 210, -30 - Math.sin(angle) * 118, {}, () => {
    for (const radius of [84, 66, 52]) paint.oval(0, 0, radius, radius, '#fff4dc12');
    paint.oval(0, 0, 41, 41, '#e8d7b8');
    paint.oval(-3, -2, 37, 38, COLOR.cream);
    paint.oval(-13, -12, 9, 9, '#e8d7b8');
    paint.oval(14, 12, 6, 6, '#e8d7b8');
    paint.oval(-8, 18, 4, 4, '#e8d7b8');
  });
}

function drawClouds(paint: Paint, color: string): void {
  const random = createRandom(3, 'clouds');
  for (let x = -900; x < 1100; x += 190) {
    const [y, w] = [between(random, -200, -85), between(random, 110, 190)];
    paint.traceBox({ x, y, w, h: 14 }, 7);
    paint.ctx.roundRect(x + w * 0.2, y - 11, w * 0.45, 20, 10);
    paint.ctx.roundRect(x + w * 0.5, y + 9, w * 0.7, 11, 6);
    paint.fillPath(`${color}44`);
  }
}

function drawSkyline(paint: Paint, [zenith, , , hills]: Light, halfWidth: number): void {
  const { ctx } = paint;
  const ridge = (height: (x: number) => number, color: string): void => {
    ctx.beginPath();
    ctx.moveTo(-halfWidth, 2);
    for (let x = -halfWidth; x < halfWidth; x += 8) ctx.lineTo(x, -height(x));
    ctx.lineTo(halfWidth, 2);
    paint.fillPath(color);
  };
  ridge((x) => 40 - 22 * Math.cos(x / 75) + 9 * Math.sin(x / 41), `${hills}99`);
  ctx.beginPath();
  for (let at = 0; at < CHAPEL.length; at += 2) {
    ctx.lineTo(itemAt(CHAPEL, at) - 165, itemAt(CHAPEL, at + 1) - 14);
  }
  paint.fillPath(hills);
  for (const [x, y] of [
    [-146, -48],
    [-131, -48],
    [-104, -76],
  ] as const) {
    paint.panel({ x, y, w: 7, h: 13 }, COLOR.gold, 3, 0);
  }
  ridge((x) => 17 - 11 * Math.cos(x / 48) + 4 * Math.sin(x / 130), hills);
  ridge((x) => 3 + 7 * Math.abs(Math.sin(x / 17) * Math.sin(x / 90)), `${zenith}88`);
}

function drawGround(paint: Paint, area: Rect, lens: Lens, light: Light, road: string): void {
  const { ctx } = paint;
  const [, , glow, , grass] = light;
  const { x, horizon, reach } = lens;
  const drop = area.y + area.h - horizon;
  const ground = { ...area, y: horizon, h: drop };
  const strip = (halfWidth: number, color: string): void => {
    ctx.beginPath();
    ctx.moveTo(x, horizon);
    for (const side of [-1, 1])
      ctx.lineTo(x + (side * halfWidth * drop) / EYE_HEIGHT, horizon + drop);
    paint.fillPath(color);
  };
  paint.fill(ground, grass);
  strip(ROAD_HALF_WIDTH + 0.3, '#8fd16a12');
  strip(ROAD_HALF_WIDTH + 0.065, COLOR.ink);
  strip(ROAD_HALF_WIDTH + 0.05, '#7d77a3');
  strip(ROAD_HALF_WIDTH + 0.01, '#3d3a5c');
  strip(ROAD_HALF_WIDTH - 0.015, road);
  strip(ROAD_HALF_WIDTH * 0.5, '#fff4dc0a');
  paint.fill(
    ground,
    fade(paint, horizon, horizon + reach * 0.22, [`${glow}99`, `${glow}22`, `${glow}00`]),
  );
  paint.fill(
    ground,
    fade(paint, horizon + reach * 0.3, horizon + reach, ['#1b153000', '#1b153099']),
  );
}
