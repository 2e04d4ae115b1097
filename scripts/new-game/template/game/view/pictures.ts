// The menu's card and the result's picture. Without them, the shell shows a still of the view.
import { PICTURE_SIZE, type Picture } from '../../../../../src/games/game.ts';
import { drawConfetti } from '../../../../../src/games/kit/confetti.ts';
import type { Paint } from '../../../../../src/games/view.ts';
import { GRASS, SHADE, SHADOW } from './garden.ts';
import { APPLE, BUSH, HERO, SLIME } from './sprites.ts';

const WHOLE = { x: 0, y: 0, w: PICTURE_SIZE, h: PICTURE_SIZE };
const MIDDLE = PICTURE_SIZE / 2;

export function drawPicture(paint: Paint, picture: Picture): void {
  paint.fill(WHOLE, SHADE);
  for (let bush = 0; bush < 5; bush++) paint.icon(BUSH, 80 * bush, 70 - 30 * (bush % 2), 140);
  paint.oval(MIDDLE, 270, 320, 190, GRASS, 4);
  if (picture !== 'won') paint.icon(SLIME, MIDDLE - 30, 76, 68);
  if (picture === 'lost') paint.icon(SLIME, MIDDLE + 52, 88, 60, { scaleX: -1 });
  paint.oval(MIDDLE, 210, 54, 12, SHADOW);
  paint.icon(HERO, MIDDLE, 165, 128, { scaleY: picture === 'lost' ? -1 : 1 });
  if (picture !== 'lost') paint.icon(APPLE, MIDDLE + 26, 256, 56, { rotation: 0.2 });
  if (picture === 'won') drawConfetti(paint, WHOLE, 0, 40);
}
