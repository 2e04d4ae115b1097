// The poster, and a picture of how a run ended: on its track, with its own winner.
import { COLOR } from '../../../framework/theme.ts';
import { itemAt } from '../../../sim/list.ts';
import { PICTURE_SIZE, type Picture } from '../../game.ts';
import { drawConfetti } from '../../kit/confetti.ts';
import { drawSeatBadge } from '../../kit/seats.ts';
import type { Paint } from '../../view.ts';
import { courseOf } from '../rules/courses.ts';
import { scoredKart } from '../rules/scoring.ts';
import type { State, ThemeId } from '../rules/state.ts';
import { drawSunburst } from './boards.ts';
import { drawDriver, finalOrder } from './characters.ts';
import { THEMES, type Landmark } from './themes.ts';

const SQUARE = { x: 0, y: 0, w: PICTURE_SIZE, h: PICTURE_SIZE };
const HORIZON = 168;
const SKYLINES: Readonly<Record<ThemeId, readonly Landmark[]>> = {
  fairground: [
    ['bumper-kart/wheel', 250, 84, 0.68],
    ['bumper-kart/big-top', 62, 104, 0.68],
    ['bumper-kart/balloons', 156, 128, 0.7],
  ],
  dock: [
    ['bumper-kart/crane', 250, 96, 0.7],
    ['bumper-kart/lighthouse', 56, 104, 0.8],
  ],
  'ice-rink': [
    ['bumper-kart/chalet', 256, 112, 0.7],
    ['bumper-kart/pine', 36, 120, 1],
    ['bumper-kart/snowman', 88, 130, 0.9],
  ],
  canyon: [
    ['bumper-kart/mesa', 250, 112, 0.9],
    ['bumper-kart/cactus', 50, 116, 1.1],
  ],
  moon: [
    ['bumper-kart/dome', 254, 126, 0.9],
    ['bumper-kart/rocket', 52, 100, 0.9],
  ],
};

function drawBackdrop(paint: Paint, theme: ThemeId, sky: string, ray: string): void {
  const { road, kerb } = THEMES[theme];
  drawSunburst(paint, SQUARE, sky, ray);
  for (const [sprite, x, y, scale] of SKYLINES[theme]) paint.sprite(sprite, x, y, { scale });
  paint.fill({ ...SQUARE, y: HORIZON, h: PICTURE_SIZE - HORIZON }, road);
  for (let index = 0; index < 10; index++) {
    const block = { x: index * 32, y: HORIZON - 6, w: 32, h: 16 };
    paint.panel(block, index % 2 ? COLOR.cream : kerb, 0, 3);
  }
}

function drawPoster(paint: Paint): void {
  drawBackdrop(paint, 'fairground', COLOR.sky, '#6fd3f7');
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

/** The first of `order` has the trophy, between the next two if there are any. */
function drawTriumph(paint: Paint, theme: ThemeId, order: readonly number[]): void {
  const winner = itemAt(order, 0);
  drawBackdrop(paint, theme, COLOR.orange, '#ffa873');
  order.slice(1, 3).forEach((seat, side) => {
    paint.at(side ? 276 : 44, 262, { scale: 0.68 }, () => {
      drawDriver(paint, seat, 'plain', side ? -0.2 : 0.2);
    });
  });
  paint.panel({ x: 84, y: 244, w: 152, h: 90 }, COLOR.gold, 10);
  paint.icon('bumper-kart/spark', 160, 282, 54);
  paint.at(160, 246, { scale: 1.15 }, () => {
    drawDriver(paint, winner, 'cheer', -0.1);
    drawSeatBadge(paint, winner, { x: 0, y: -14 });
  });
  paint.sprite('bumper-kart/trophy', 226, 118, { rotation: 0.25, scale: 1.05 });
  paint.sprite('bumper-kart/flag', 92, 140, { rotation: -0.3, scaleX: -1, scale: 1.1 });
  drawConfetti(paint, SQUARE, 0, 34);
}

/** Whoever beat the player, and the trophy if the race has been won yet. */
function drawLeader(paint: Paint, seat: number, hasWon: boolean): void {
  if (hasWon) paint.panel({ x: 172, y: 190, w: 92, h: 42 }, COLOR.gold, 8);
  paint.at(218, hasWon ? 192 : 214, { scale: 0.72 }, () => drawDriver(paint, seat, 'cheer', 0.15));
  if (hasWon) paint.sprite('bumper-kart/trophy', 218, 76, { scale: 0.6 });
}

/** The player in front: merely beaten, or among the wreckage. */
function drawBeaten(paint: Paint, seat: number, isWrecked: boolean): void {
  if (!isWrecked) {
    paint.at(122, 270, { scale: 1.05 }, () => drawDriver(paint, seat, 'plain', 0.12));
    return;
  }
  paint.sprite('bumper-kart/crate', 48, 232, { rotation: 0.1, frame: 1, scale: 1.35 });
  paint.at(116, 270, { rotation: 0.14, scale: 1.05 }, () => drawDriver(paint, seat, 'ouch', -0.25));
  paint.sprite('bumper-kart/cone', 118, 128, { rotation: -1.7, frame: 1, scale: 1.45 });
  paint.sprite('bumper-kart/spark', 80, 144, { rotation: 1, scale: 0.85 });
  paint.sprite('bumper-kart/spark', 158, 126, { rotation: 2, scale: 0.85 });
  paint.sprite('bumper-kart/wreck', 222, 280, { scale: 1.3, frame: 3 });
}

function drawDefeat(paint: Paint, state: State): void {
  const order = finalOrder(state);
  const [leader, { seat }] = [itemAt(order, 0), scoredKart(state)];
  if (leader === seat) {
    // A time trial without a medal, or a leader whom time cut off: the flag, but no trophy.
    paint.sprite('bumper-kart/flag', 222, 190, { rotation: 0.2, scale: 1.5 });
    drawBeaten(paint, seat, false);
    return;
  }
  drawLeader(
    paint,
    leader,
    state.karts.some(({ finishedAt }) => finishedAt !== null),
  );
  drawBeaten(paint, seat, order.at(-1) === seat);
}

/** Without a run to show, a win or a loss is the first seat's, at the fairground. */
export function drawPicture(paint: Paint, picture: Picture, state?: State): void {
  const theme = state ? courseOf(state).plan.theme : 'fairground';
  if (picture === 'poster') {
    drawPoster(paint);
  } else if (picture === 'won') {
    drawTriumph(paint, theme, state ? finalOrder(state) : [0, 1, 2]);
  } else {
    drawBackdrop(paint, theme, COLOR.plum, '#8a4f9f');
    if (state) drawDefeat(paint, state);
    else drawBeaten(paint, 0, true);
  }
}
