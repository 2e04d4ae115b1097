// The winner's moment at the end of a round.
import { arpeggio } from '../../../framework/audio/tune.ts';
import { easeOutBack } from '../../../framework/ease.ts';
import type { Translate } from '../../../framework/language.ts';
import { around } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { wholeOf } from '../../../framework/viewport.ts';
import { itemAt } from '../../../sim/list.ts';
import type { Point } from '../../../sim/vector.ts';
import type { Stage } from '../../view.ts';
import { drawConfetti } from '../confetti.ts';
import type { Cue } from '../cue.ts';
import { drawPortrait, seatLook } from '../seats.ts';
import { winnersOf } from './standings.ts';
import { drawCrown, seatName } from './tags.ts';

const FANFARE = arpeggio('G4 C5 E5 G5 E5 G5 C6', 0.1, {
  wave: 'square',
  seconds: 0.26,
  volume: 0.12,
  lowpass: 2800,
  sustain: 0.5,
});
const FACE = 96;

export function winnerHeadline(places: readonly number[], t: Translate): string {
  const names = winnersOf(places).map((seat) => seatName(seat, t));
  if (names.length === 1) return t('{name} wins!', { name: itemAt(names, 0) });
  return names.length === 2 ? t('{names} tie!', { names: t.list(names) }) : t('A tie!');
}

export function winnerCue(places: readonly number[], t: Translate): Cue {
  return { sound: FANFARE, pitch: 1, announce: winnerHeadline(places, t) };
}

/** Confetti, and the winners crowned above their names: 190 units tall, centred on `at`. */
export function drawWinner(
  { paint, viewport, t, calm }: Stage,
  places: readonly number[],
  at: Point,
  age: number,
): void {
  const winners = winnersOf(places);
  const headline = winnerHeadline(places, t);
  const w = Math.min(viewport.safe.w, paint.textWidth(headline, 46) + 56);
  const time = calm ? 0 : age;
  drawConfetti(paint, wholeOf(viewport), time, 60);
  paint.at(at.x, at.y, { scale: calm ? 1 : easeOutBack(age / 14) }, () => {
    winners.forEach((seat, index) => {
      const x = (index - (winners.length - 1) / 2) * (FACE + 16);
      paint.at(x, -18, { rotation: Math.sin(time / 8 + index) * 0.1 }, () => {
        paint.oval(0, 0, FACE * 0.56, FACE * 0.56, seatLook(seat).color, 4);
        drawPortrait(paint, seat, { x: 0, y: 0 }, FACE, 'cheer');
        drawCrown(paint, { x: 0, y: -FACE * 0.58 }, 54);
      });
    });
    paint.panel(around({ x: 0, y: 60 }, w, 68), COLOR.night, 20);
    paint.text(headline, 0, 60, { size: 46, color: COLOR.gold, maxWidth: w - 32 });
  });
}
