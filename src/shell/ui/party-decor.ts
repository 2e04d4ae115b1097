// What makes a party's screens look and sound like one.
import type { Effect } from '../../framework/audio/sound.ts';
import { arpeggio } from '../../framework/audio/tune.ts';
import type { Button } from '../../framework/buttons.ts';
import { cell, type Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import { drawPortrait, drawSeatBadge, SEATS, seatLook, type Mood } from '../../games/kit/seats.ts';
import type { Paint } from '../../games/view.ts';
import { itemAt } from '../../sim/list.ts';
import type { Point } from '../../sim/vector.ts';
import type { Offer } from '../round.ts';
import { GAP, inRow, middleOf, ROW, strip } from './layout.ts';
import type { Ui } from './ui.ts';
import { offerButton } from './widgets.ts';

const PENNANT = { w: 34, h: 20 };
const HORN = { wave: 'square', seconds: 0.12, volume: 0.11, lowpass: 2600 } as const;
/** Together the four calls make a chord. */
const CALLS = ['C4 G4 C5', 'E4 B4 E5', 'G4 D5 G5', 'C5 G5 C6'];

export const POINT: Effect = [{ wave: 'triangle', pitch: 990, seconds: 0.06, volume: 0.16 }];

/** Each seat has its own, for joining and for being ready. */
export function callOf(seat: number): Effect {
  return arpeggio(itemAt(CALLS, seat), 0.055, HORN);
}

/** Pennants in the seats' colours along the top of the screen. */
export function drawBunting({ paint, viewport: { width } }: Ui): void {
  paint.cached('bunting', { x: 0, y: 0, w: width, h: 2 * PENNANT.h }, (still) => {
    const { ctx } = still;
    for (let index = 0; index * PENNANT.w < width; index++) {
      const x = index * PENNANT.w;
      ctx.beginPath();
      ctx.moveTo(x, -2);
      ctx.lineTo(x + PENNANT.w / 2, PENNANT.h - (index % 2) * 5);
      ctx.lineTo(x + PENNANT.w, -2);
      still.fillPath(seatLook(index % SEATS.length).color, 2.5);
    }
  });
}

export function moodAt(place: number): Mood {
  return place === 1 ? 'cheer' : place === SEATS.length ? 'ouch' : 'plain';
}

/** A seat's face on its colour, with its number and, for a bot, the bot's mark. */
export function drawAvatar(
  paint: Paint,
  seat: number,
  { x, y }: Point,
  size: number,
  { mood, isBot }: { readonly mood: Mood; readonly isBot: boolean },
): void {
  const corner = size * 0.4;
  paint.oval(x, y, size / 2, size / 2, seatLook(seat).color, 3);
  drawPortrait(paint, seat, { x, y }, size, mood);
  drawSeatBadge(paint, seat, { x: x - corner, y: y + corner * 0.8 });
  if (!isBot) return;
  paint.oval(x + corner, y + corner * 0.8, 13, 13, COLOR.night, 2);
  paint.icon('bumper-kart/bot', x + corner, y + corner * 0.8, 20);
}

/** A page's body, split into what it shows and a foot for its choices. */
export function withFoot(body: Rect, isUpright: boolean): { stage: Rect; foot: Rect } {
  const area = middleOf(body, body.w, 820);
  const h = isUpright ? 2 * ROW + GAP : ROW;
  return { stage: strip(area, 0, area.h - h - GAP), foot: strip(area, area.h - h, h) };
}

export function footButtons(ui: Ui, foot: Rect, main: Offer, others: readonly Offer[]): Button[] {
  const [columns, rows] = ui.viewport.upright ? [1, 2] : [2, 1];
  const rest = others.map((offer) => offerButton(ui, offer));
  return [
    offerButton(ui, main, { tone: 'gold' })(cell(foot, columns, rows, 0, GAP)),
    ...inRow(cell(foot, columns, rows, 1, GAP), rest),
  ];
}
