import { COLOR } from '../../../framework/theme.ts';
import { PICTURE_SIZE, type Picture } from '../../game.ts';
import type { Paint } from '../../view.ts';
import { drawConfetti, drawSunburst } from './boards.ts';
import { drawDriver } from './cast.ts';

const SQUARE = { x: 0, y: 0, w: PICTURE_SIZE, h: PICTURE_SIZE };
const HORIZON = 168;

function drawFairground(paint: Paint, sky: string, ray: string): void {
  drawSunburst(paint, SQUARE, sky, ray);
  paint.sprite('bumper-kart/wheel', 250, 84, { scale: 0.68 });
  paint.sprite('bumper-kart/big-top', 62, 104, { scale: 0.68 });
  paint.sprite('bumper-kart/balloons', 156, 128, { scale: 0.7 });
  paint.fill({ ...SQUARE, y: HORIZON, h: PICTURE_SIZE - HORIZON }, COLOR.slate);
  for (let index = 0; index < 10; index++) {
    const block = { x: index * 32, y: HORIZON - 6, w: 32, h: 16 };
    paint.panel(block, index % 2 ? COLOR.cream : COLOR.red, 0, 3);
  }
}

function drawPoster(paint: Paint): void {
  drawFairground(paint, COLOR.sky, '#6fd3f7');
  paint.at(160, 196, { scale: 0.55 }, () => drawDriver(paint, 3, 'plain'));
  paint.sprite('bumper-kart/pow', 166, 196, { scale: 1.45 });
  paint.at(232, 238, { rotation: 0.3, scale: 0.92 }, () => drawDriver(paint, 2, 'ouch', 0.25));
  paint.at(102, 268, { rotation: -0.1, scale: 1.12 }, () => drawDriver(paint, 0, 'cheer', 0.12));
  paint.sprite('bumper-kart/crate', 168, 78, { rotation: 0.5, frame: 1 });
  paint.sprite('bumper-kart/cone', 226, 282, { rotation: -0.4, frame: 1, scale: 1.2 });
  paint.sprite('bumper-kart/coin-blue', 284, 272, { rotation: 0.2 });
  paint.sprite('bumper-kart/plank', 198, 104, { rotation: -0.9, scale: 1.2 });
  paint.sprite('bumper-kart/plank', 132, 66, { rotation: 0.7 });
  paint.sprite('bumper-kart/spark', 186, 252, { rotation: 0.3 });
}

function drawWon(paint: Paint): void {
  drawFairground(paint, COLOR.orange, '#ffa873');
  paint.at(44, 262, { scale: 0.68 }, () => drawDriver(paint, 1, 'cheer', 0.2));
  paint.at(276, 262, { scale: 0.68 }, () => drawDriver(paint, 3, 'cheer', -0.2));
  paint.panel({ x: 84, y: 244, w: 152, h: 90 }, COLOR.gold, 10);
  paint.text('1st', 160, 280, { size: 44 });
  paint.at(160, 246, { scale: 1.15 }, () => drawDriver(paint, 0, 'cheer', -0.1));
  paint.sprite('bumper-kart/trophy', 226, 118, { rotation: 0.25, scale: 1.05 });
  paint.sprite('bumper-kart/flag', 92, 140, { rotation: -0.3, scaleX: -1, scale: 1.1 });
  drawConfetti(paint, SQUARE, 0, 34);
}

function drawLost(paint: Paint): void {
  drawFairground(paint, COLOR.plum, '#8a4f9f');
  paint.at(268, 204, { scale: 0.55 }, () => drawDriver(paint, 2, 'cheer', 0.2));
  paint.sprite('bumper-kart/trophy', 298, 128, { scale: 0.45, rotation: 0.3 });
  for (const [x, y, rotation] of [
    [66, 226, 0.1],
    [78, 184, -0.3],
    [238, 246, 0.4],
  ] as const) {
    paint.sprite('bumper-kart/crate', x, y, { rotation, frame: 1, scale: 1.35 });
  }
  paint.at(150, 262, { rotation: 0.14, scale: 1.15 }, () => drawDriver(paint, 0, 'ouch', -0.25));
  paint.sprite('bumper-kart/cone', 152, 106, { rotation: -1.7, frame: 1, scale: 1.6 });
  for (const [x, y] of [
    [112, 122],
    [206, 128],
    [192, 94],
  ] as const) {
    paint.sprite('bumper-kart/spark', x, y, { rotation: x, scale: 0.85 });
  }
  paint.sprite('bumper-kart/wreck', 70, 284, { scale: 1.3 });
  paint.sprite('bumper-kart/wreck', 232, 292, { scale: 1.3, frame: 3 });
}

export function drawPicture(paint: Paint, picture: Picture): void {
  ({ poster: drawPoster, won: drawWon, lost: drawLost })[picture](paint);
}
