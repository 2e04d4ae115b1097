import { TAU } from '../../../sim/trig.ts';
import { PICTURE_SIZE, type Picture } from '../../game.ts';
import type { Paint } from '../../view.ts';
import { drawFallenWaiter, drawMinotaur, drawWaiter } from './figures.ts';
import { paintFrieze, paintMasonry } from './palace.ts';

const HORIZON = 206;

/** A torchlit hall, with a doorway in the middle of its far wall. */
function drawHall(paint: Paint, doorway: string): void {
  const { ctx } = paint;
  paintMasonry(paint, { x: 0, y: 0, w: PICTURE_SIZE, h: PICTURE_SIZE });
  paint.fill({ x: 0, y: 0, w: PICTURE_SIZE, h: HORIZON }, '#3ec1f380');
  paintFrieze(paint, 30, PICTURE_SIZE);
  paint.panel({ x: 78, y: 54, w: 164, h: 190 }, '#d98e5f', 10);
  paint.panel({ x: 90, y: 66, w: 140, h: 180 }, doorway, 6);
  ctx.save();
  ctx.clip();
  ctx.beginPath();
  for (let ray = 0; ray < TAU; ray += TAU / 12) {
    ctx.moveTo(160, 150);
    ctx.arc(160, 150, 140, ray, ray + TAU / 24);
  }
  paint.fillPath('#fff4dc50');
  ctx.restore();
  paint.panel({ x: -8, y: HORIZON, w: PICTURE_SIZE + 16, h: PICTURE_SIZE }, '#6a5f94', 0);
  ctx.beginPath();
  for (let line = -4; line <= 4; line++) {
    ctx.moveTo(160 + line * 40, HORIZON);
    ctx.lineTo(160 + line * 90, PICTURE_SIZE);
  }
  for (const y of [224, 252, 294]) ctx.rect(0, y, PICTURE_SIZE, 0.1);
  paint.strokePath('#1b153040', 2);
  for (const x of [22, 298]) paint.icon('minotaur/column', x, 134, 180);
  for (const [frame, x] of [58, 262].entries()) {
    paint.sprite('minotaur/glow', x, 96, { scale: 2.2 });
    paint.sprite('minotaur/sconce', x, 116);
    paint.sprite('minotaur/flame', x, 91, { frame });
  }
  paint.icon('minotaur/amphora', 292, 250, 76);
  paint.icon('minotaur/olive', 22, 246, 96);
}

export function drawPicture(paint: Paint, picture: Picture): void {
  const place = (x: number, y: number, scale: number, draw: () => void): void => {
    paint.at(x, y, { scale }, draw);
  };
  if (picture === 'poster') {
    drawHall(paint, '#ffc93c');
    place(172, 240, 1.3, () =>
      drawMinotaur(paint, { mind: 'chasing', heading: 'down', gait: 0.5, clock: 0 }),
    );
    for (const [x, size] of [
      [146, 10],
      [168, 7],
      [185, 4],
    ] as const)
      paint.oval(x, 290, size, size, '#fff4dcbb');
    const tray = ['cheese', 'grapes', 'roast'] as const;
    place(110, 300, 0.9, () =>
      drawWaiter(paint, { face: 'scared', side: -1, gait: 1.6, tray, sway: -0.12 }),
    );
    paint.sprite('minotaur/drop', 144, 232, { rotation: 0.8 });
  } else if (picture === 'won') {
    drawHall(paint, '#ff8a5b');
    place(184, 226, 1.05, () => drawMinotaur(paint, { mind: 'eating', heading: 'down', clock: 9 }));
    paint.icon('minotaur/tray', 186, 244, 140);
    for (const [index, food] of (['melon', 'roast', 'cake'] as const).entries()) {
      paint.sprite(`minotaur/${food}`, 146 + index * 40, 218);
    }
    place(90, 264, 0.88, () =>
      drawWaiter(paint, { face: 'glad', side: 1, tray: ['fish'], sway: 0 }),
    );
    paint.sprite('minotaur/heart', 250, 132, { rotation: 0.3 });
    paint.sprite('minotaur/heart', 122, 78, { rotation: -0.3, scale: 0.8 });
  } else {
    drawHall(paint, '#7a3f8f');
    place(166, 222, 1.05, () =>
      drawMinotaur(paint, { mind: 'gloating', heading: 'down', clock: 3 }),
    );
    paint.icon('minotaur/tray', 150, 258, 170);
    place(146, 252, 0.95, () => drawFallenWaiter(paint, -1, 4));
    paint.sprite('minotaur/grapes', 236, 236, { rotation: 0.9, scale: 0.8 });
    paint.sprite('minotaur/fish', 72, 268, { rotation: -0.3, scale: 0.8 });
  }
}
