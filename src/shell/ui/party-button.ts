import type { Button } from '../../framework/buttons.ts';
import { centreOf, type Rect } from '../../framework/rect.ts';
import { MIN_TEXT } from '../../framework/theme.ts';
import { drawPortrait, SEATS } from '../../games/kit/seats.ts';
import type { Ui } from './ui.ts';
import { drawFace, INK_TEXT } from './widgets.ts';

/** From this width the four faces have room to stand in a row; beneath it they huddle. */
const ROOMY = 400;

/** The menu's way to the party cup. */
export function partyButton({ paint, t }: Ui, rect: Rect, activate: () => void): Button {
  const [title, note] = [t('Party cup'), t('1–{seats} players', { seats: SEATS.length })];
  return {
    id: 'party',
    label: t('{label}, {value}', { label: title, value: note }),
    rect,
    activate,
    draw(look, focused) {
      const face = drawFace(paint, rect, 'urgent', look, focused);
      const { y } = centreOf(face);
      const isRoomy = face.w > ROOMY;
      const mood = focused || look !== 'up' ? 'cheer' : 'plain';
      SEATS.forEach((_, seat) => {
        const at = isRoomy
          ? { x: face.x + 46 + seat * 56, y: y - 4 }
          : { x: face.x + 23 + (seat % 2) * 31, y: y - 17 + Math.floor(seat / 2) * 29 };
        drawPortrait(paint, seat, at, isRoomy ? 64 : 38, mood);
      });
      const faces = isRoomy ? 250 : 72;
      const x = face.x + (face.w + faces) / 2 - 2;
      const style = { ...INK_TEXT, maxWidth: face.w - faces - 12 };
      paint.text(title, x, y - 11, { ...style, size: isRoomy ? 32 : 27 });
      paint.text(note, x, y + 16, { ...style, size: MIN_TEXT });
    },
  };
}
