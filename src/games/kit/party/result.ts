// What a party round's result says and shows.
import type { Translate } from '../../../framework/language.ts';
import { COLOR } from '../../../framework/theme.ts';
import { itemAt } from '../../../sim/list.ts';
import type { Point } from '../../../sim/vector.ts';
import { PICTURE_SIZE, type Summary } from '../../game.ts';
import type { Paint } from '../../view.ts';
import { drawConfetti } from '../confetti.ts';
import { formatPlace } from '../format.ts';
import { drawPortrait, seatLook, type Mood } from '../seats.ts';
import { drawCrown, seatName } from './tags.ts';
import { winnerHeadline } from './winner.ts';

const STEP = { w: 52, foot: 256, tallest: 104, drop: 22 } as const;
/** From the left, which of the seats in order of place stands on each step. */
const STEP_ORDER = [2, 0, 1, 3];

function inOrder(places: readonly number[]): number[] {
  return places.map((_, seat) => seat).sort((a, b) => itemAt(places, a) - itemAt(places, b));
}

/** The winner, the game's own sentence, and each seat's place and points. */
export function summariseParty(
  points: readonly number[],
  places: readonly number[],
  detail: string,
  t: Translate,
): Summary {
  return {
    headline: winnerHeadline(places, t),
    detail,
    picture: 'won',
    figures: inOrder(places).map((seat) => [
      t('{place} {name}', { place: formatPlace(itemAt(places, seat), t), name: seatName(seat, t) }),
      t.number(itemAt(points, seat)),
    ]),
  };
}

/** Draws a seat, about 56 units across, standing on `foot`. */
export type DrawFigure = (seat: number, foot: Point, mood: Mood) => void;

/** Four steps for a result's picture, over the game's own backdrop. Faces stand on them unless given. */
export function drawPodium(paint: Paint, places: readonly number[], drawFigure?: DrawFigure): void {
  const order = inOrder(places);
  drawConfetti(paint, { x: 0, y: 0, w: PICTURE_SIZE, h: PICTURE_SIZE }, 0, 36);
  paint.oval(PICTURE_SIZE / 2, STEP.foot, 2.4 * STEP.w, 12, '#1b153060');
  STEP_ORDER.forEach((rank, column) => {
    const seat = itemAt(order, rank);
    const place = itemAt(places, seat);
    const h = STEP.tallest - STEP.drop * (place - 1);
    const foot = { x: PICTURE_SIZE / 2 + (column - 1.5) * STEP.w, y: STEP.foot - h };
    const mood = place === 1 ? 'cheer' : place === places.length ? 'ouch' : 'plain';
    const { color, letters } = seatLook(seat);
    paint.panel({ x: foot.x - STEP.w / 2, y: foot.y, w: STEP.w, h }, color, 5, 3);
    paint.panel({ x: foot.x - STEP.w / 2, y: foot.y, w: STEP.w, h: 8 }, COLOR.cream, 4, 3);
    paint.text(String(place), foot.x, foot.y + 23, { size: 28, color: letters, plain: true });
    if (drawFigure) drawFigure(seat, foot, mood);
    else drawFace(paint, seat, foot, mood);
  });
}

function drawFace(paint: Paint, seat: number, { x, y }: Point, mood: Mood): void {
  const size = mood === 'cheer' ? 72 : 56;
  drawPortrait(paint, seat, { x, y: y - size * 0.42 }, size, mood);
  if (mood === 'cheer') drawCrown(paint, { x, y: y - size * 0.95 }, 40, -0.12);
}
