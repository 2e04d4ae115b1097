// What stands behind the cars in a picture: the sky, the stands and the straight.
import { COLOR } from '../../../framework/theme.ts';
import { between, createRandom, nextInt } from '../../../sim/random.ts';
import { PICTURE_SIZE } from '../../game.ts';
import type { Paint } from '../../view.ts';
import { ASPHALT, drawChequers, drawPennants, fillShape, SIDES } from './road.ts';

const HORIZON = 128;
const MIDDLE = PICTURE_SIZE / 2;

export function drawBackdrop(paint: Paint, sky: readonly [high: string, low: string]): void {
  const gradient = paint.ctx.createLinearGradient(0, 0, 0, HORIZON - 30);
  sky.forEach((color, stop) => gradient.addColorStop(stop, color));
  paint.fill({ x: 0, y: 0, w: PICTURE_SIZE, h: HORIZON }, gradient);
  drawStands(paint);
  // Haze sets the crowd back, so that the driver stands out.
  paint.fill({ x: 0, y: 0, w: PICTURE_SIZE, h: HORIZON + 1 }, `${sky[1]}90`);
  drawRoad(paint);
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
