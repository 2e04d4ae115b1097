import type { Look } from '../../framework/atlas.ts';
import { centreOf, inset, type Rect } from '../../framework/rect.ts';
import { MIN_TEXT } from '../../framework/theme.ts';
import type { Paint } from '../../games/view.ts';
import type { Medal } from '../save/records.ts';
import { drawMedal } from './decor.ts';
import { strip } from './layout.ts';
import { drawFocusRing, INK_TEXT } from './widgets.ts';

export const WINDOW_RADIUS = 12;
export const CARD_LIFT = 5;
const PLAQUE_HEIGHT = 92;
const WIDE_PLAQUE_HEIGHT = 66;

export interface Card {
  readonly title: string;
  readonly color: string;
  readonly note: string;
  readonly medals: readonly (Medal | undefined)[];
  readonly drawWindow: (window: Rect) => void;
}

/** A small cabinet: a window, and beneath it the name, a note and medals. */
export function drawCard(
  paint: Paint,
  card: Card,
  place: Rect,
  look: Look,
  focused: boolean,
): void {
  const lift = look === 'down' ? -3 : focused || look === 'over' ? CARD_LIFT : 0;
  const isWide = place.w > 215;
  paint.panel({ ...place, y: place.y + 6 }, '#1b153099', 18, 0);
  paint.at(0, -lift, {}, () => {
    if (focused) drawFocusRing(paint, inset(place, -2), 18);
    paint.panel(place, card.color, 18);
    const inner = inset(place, 8);
    const window = strip(inner, 0, inner.h - (isWide ? WIDE_PLAQUE_HEIGHT : PLAQUE_HEIGHT));
    card.drawWindow(window);

    const { x } = centreOf(place);
    const top = window.y + window.h;
    paint.text(card.title, x, top + 21, { size: 25, maxWidth: inner.w - 4 });
    const shelf = strip(inner, window.h + 40, inner.h - window.h - 40);
    paint.panel(shelf, '#fff4dcdd', 10, 0);
    const step = card.medals.length > 3 ? 22 : 26;
    const medalsWidth = card.medals.length * step;
    const note = {
      ...INK_TEXT,
      size: MIN_TEXT,
      maxWidth: shelf.w - 14 - (isWide ? medalsWidth : 0),
    };
    if (isWide) paint.text(card.note, shelf.x + 8, shelf.y + 13, { ...note, align: 'left' });
    else paint.text(card.note, x, shelf.y + 13, note);
    const first = isWide ? shelf.x + shelf.w - medalsWidth - 2 : x - medalsWidth / 2;
    card.medals.forEach((medal, index) => {
      drawMedal(paint, medal, first + (index + 0.5) * step, shelf.y + shelf.h - 14, 26);
    });
  });
}
