// The menu's card and the results' art: the red car head on, between the stands.
import { COLOR } from '../../../framework/theme.ts';
import { between, createRandom, nextInt, pick } from '../../../sim/random.ts';
import { PICTURE_SIZE, type Picture } from '../../game.ts';
import type { Paint } from '../../view.ts';
import { ASPHALT, drawChequers, drawPennants, FESTIVE, fillShape, SIDES } from './road.ts';

const HORIZON = 128;
const MIDDLE = PICTURE_SIZE / 2;
const LOOKS: Readonly<
  Record<Picture, { sky: readonly [string, string]; face: number; tilt: number }>
> = {
  poster: { sky: [COLOR.sky, '#d8f4ff'], face: 0, tilt: -0.06 },
  won: { sky: [COLOR.orange, '#ffe9a0'], face: 1, tilt: 0 },
  lost: { sky: [COLOR.dusk, '#d9687a'], face: 2, tilt: 0.17 },
};

export function drawPicture(paint: Paint, picture: Picture): void {
  const { sky, face, tilt } = LOOKS[picture];
  const gradient = paint.ctx.createLinearGradient(0, 0, 0, HORIZON - 30);
  sky.forEach((color, stop) => gradient.addColorStop(stop, color));
  paint.fill({ x: 0, y: 0, w: PICTURE_SIZE, h: HORIZON }, gradient);
  drawStands(paint);
  // Haze sets the crowd back, so that the driver stands out.
  paint.fill({ x: 0, y: 0, w: PICTURE_SIZE, h: HORIZON + 1 }, `${sky[1]}60`);
  drawRoad(paint);

  if (picture === 'lost') {
    paint.sprite('speedway/bang', 84, 168, { scale: 0.95 });
    for (const puff of [0, 1, 2, 3])
      paint.icon('speedway/smoke', 214 + puff * 13, 156 - puff * 27, 44 + puff * 10);
  } else {
    for (const side of SIDES) {
      paint.icon('speedway/chaser', MIDDLE + side * 84, 150 + side * 5, 84 + side * 8, {
        frame: side < 0 ? 0 : 1,
      });
      for (const puff of [0, 1])
        paint.icon(
          'speedway/smoke',
          MIDDLE + side * (100 + puff * 26),
          222 - puff * 12,
          52 - puff * 16,
        );
    }
  }
  paint.at(MIDDLE, 206, { rotation: tilt }, () => {
    paint.icon('speedway/hero-back', 0, 0, 220);
    if (picture === 'won') {
      paint.icon('speedway/flag', -78, -84, 86, { scaleX: -1, rotation: -0.3 });
      paint.icon('speedway/trophy', 54, -92, 76, { rotation: 0.25 });
      for (const side of SIDES) drawRaisedArm(paint, side);
    }
    paint.icon('speedway/driver', 0, -54, 112, { frame: face, rotation: -tilt * 1.6 });
    paint.icon('speedway/hero-front', 0, 0, 220);
  });
  if (picture === 'won') drawConfetti(paint);
  if (picture === 'lost') {
    for (const star of [-1, 0, 1])
      paint.icon('ui/star', 170 + star * 30, 104 + Math.abs(star) * 10, 22, { rotation: star });
    paint.icon('speedway/wheel', 76, 96, 50);
    for (const x of [62, 118, 250])
      paint.sprite('speedway/shard', x, 262 + (x % 20), { rotation: x });
  }
}

function drawRaisedArm(paint: Paint, side: number): void {
  paint.ctx.beginPath();
  paint.ctx.moveTo(side * 18, -16);
  paint.ctx.quadraticCurveTo(side * 48, -24, side * 47, -58);
  paint.strokePath(COLOR.ink, 17);
  paint.strokePath(COLOR.cream, 11);
  paint.oval(side * 47, -60, 9, 9, COLOR.brown, 3);
}

function drawStands(paint: Paint): void {
  const random = createRandom(0, 'crowd');
  for (const x of [34, 286]) paint.icon('speedway/floodlight', x, 66, 104);
  paint.panel({ x: -4, y: 72, w: PICTURE_SIZE + 8, h: 60 }, '#8d82b3', 0, 3);
  for (const y of [74, 88, 102]) {
    for (let x = y % 7; x < PICTURE_SIZE + 8; x += 16) {
      paint.icon('speedway/fan', x, y + between(random, -2, 2), 25, { frame: nextInt(random, 10) });
    }
  }
  paint.panel({ x: -4, y: 112, w: PICTURE_SIZE + 8, h: 16 }, COLOR.ink, 0, 3);
  drawChequers(paint, 0, 112, 40, 8);
  drawPennants(paint, -2, PICTURE_SIZE + 2, 25);
}

function drawRoad(paint: Paint): void {
  paint.fill({ x: 0, y: HORIZON + 1, w: PICTURE_SIZE, h: PICTURE_SIZE - HORIZON }, COLOR.moss);
  /** A strip between two shares of the road's half width, and two shares of the way down. */
  const strip = (
    from: number,
    to: number,
    near: number,
    far: number,
    color: string,
    outline = 0,
  ): void => {
    const corner = (across: number, down: number): number[] => [
      MIDDLE + across * (84 + 190 * down * down),
      HORIZON + 1 + (PICTURE_SIZE - HORIZON) * down * down,
    ];
    const corners = [corner(from, far), corner(to, far), corner(to, near), corner(from, near)];
    fillShape(paint, corners.flat(), color, outline);
  };
  strip(-1.14, 1.14, 1.1, 0, ASPHALT, 3);
  const steps = 10;
  for (let step = 0; step < steps; step++) {
    const [far, near] = [step / steps, (step + 1) / steps];
    for (const side of SIDES) {
      strip(side, side * 1.13, near, far, step % 2 === 0 ? COLOR.red : COLOR.cream);
      if (step % 2 === 1) strip(side * 0.32, side * 0.35, near, far, '#fff4dc90');
    }
  }
}

function drawConfetti(paint: Paint): void {
  const random = createRandom(0, 'confetti');
  for (let scrap = 0; scrap < 44; scrap++) {
    const x = MIDDLE + pick(random, SIDES) * between(random, 40, MIDDLE);
    paint.at(x, between(random, 10, 300), { rotation: scrap }, () => {
      paint.panel({ x: -4, y: -2.5, w: 8, h: 5 }, pick(random, FESTIVE), 1, 1.2);
    });
  }
}
