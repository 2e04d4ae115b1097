import type { Button } from '../../framework/buttons.ts';
import { centreOf, overlaps, around, type Rect } from '../../framework/rect.ts';
import type { TextStyle } from '../../framework/text.ts';
import { COLOR, MIN_TARGET } from '../../framework/theme.ts';
import { wholeOf } from '../../framework/viewport.ts';
import { PICTURE_SIZE, type Game, type Picture, type Setup } from '../../games/game.ts';
import type { Paint } from '../../games/view.ts';
import type { Medal } from '../save/records.ts';
import { GAP, topSlot, type Block } from './layout.ts';
import { button } from './widgets.ts';
import type { Ui } from './ui.ts';

const CARPET_STEP = 92;
const CARPET_COLORS = [COLOR.red, COLOR.sky, COLOR.gold, COLOR.lime, COLOR.plum];

/** An arcade carpet. */
export function drawBackdrop({ paint, viewport }: Ui): void {
  paint.cached(
    'backdrop',
    wholeOf(viewport),
    (still, area) => {
      const { ctx } = still;
      const glow = ctx.createLinearGradient(0, 0, 0, viewport.height);
      glow.addColorStop(0, COLOR.dusk);
      glow.addColorStop(0.7, COLOR.night);
      still.fill(area, glow);
      ctx.lineCap = 'round';
      for (let row = 0; row * CARPET_STEP < viewport.height + CARPET_STEP; row++) {
        for (let column = 0; column * CARPET_STEP < viewport.width + CARPET_STEP; column++) {
          const at = { x: (column + (row % 2) / 2) * CARPET_STEP, y: row * CARPET_STEP + 20 };
          const kind = row * 7 + column * 3 + ((row * column) % 4);
          if (!overlaps(around(at, 60, 60), area)) continue;
          still.at(at.x, at.y, { rotation: kind, alpha: 0.13 }, () => {
            const shapes = ['M-18 6l9-12 9 12 9-12 9 12', 'M0-13l13 22h-26z', 'M-11 0h22M0-11v22'];
            ctx.strokeStyle = CARPET_COLORS[kind % CARPET_COLORS.length] ?? COLOR.plum;
            ctx.lineWidth = 5;
            ctx.lineJoin = 'round';
            ctx.stroke(new Path2D(shapes[kind % 4] ?? 'M-10 0a10 10 0 1 0 0-.1'));
          });
        }
      }
    },
    { opaque: true },
  );
}

export function dim({ paint, viewport }: Ui, strength: number): void {
  paint.fill(wholeOf(viewport), `rgb(27 21 48 / ${strength})`);
}

/** A backdrop with a heading, for the screens that have a `backButton`. */
export function drawPage(ui: Ui, heading: string): void {
  const { safe } = ui.viewport;
  drawBackdrop(ui);
  ui.paint.text(heading, centreOf(safe).x, safe.y + MIN_TARGET / 2, {
    size: 46,
    color: COLOR.gold,
    maxWidth: safe.w - 2 * (MIN_TARGET + GAP),
  });
}

export function backButton(
  ui: Ui,
  activate: () => void,
  { id, label } = { id: 'back', label: ui.t('Back') },
): Button {
  return button(ui, {
    id,
    label,
    text: '',
    icon: 'ui/back',
    rect: topSlot(ui.viewport, 0),
    activate,
  });
}

/** A game's picture, cropped to fill a rounded box. `of` makes it one run's, and names that run. */
export function drawPicture(
  paint: Paint,
  game: Game,
  picture: Picture,
  rect: Rect,
  radius: number,
  of?: { readonly state: unknown; readonly setup: Setup; readonly id: string },
): void {
  paint.cached(`picture/${game.id}/${picture}/${of?.id ?? ''}`, rect, (still) => {
    const scale = Math.max(rect.w, rect.h) / PICTURE_SIZE;
    const { x, y } = around(centreOf(rect), PICTURE_SIZE * scale, PICTURE_SIZE * scale);
    const middle = { x: PICTURE_SIZE / 2, y: PICTURE_SIZE / 2 };
    const seen = around(middle, rect.w / scale, rect.h / scale);
    still.traceBox(rect, radius);
    still.ctx.clip();
    still.at(x, y, { scale }, () => game.drawPicture(still, picture, of?.state, of?.setup, seen));
  });
  paint.traceBox(rect, radius);
  paint.strokePath(COLOR.ink, 4);
}

/** Medals differ by their number of stars as well as their colour. */
export function drawMedal(
  paint: Paint,
  medal: Medal | undefined,
  x: number,
  y: number,
  size: number,
): void {
  paint.icon(`ui/medal-${medal ?? 'none'}`, x, y, size);
}

/** Words as a block of a stack, wrapped into at most `lines`. */
export function words(paint: Paint, text: string, style: TextStyle, lines = 1): Block {
  const look = { plain: style.size < 30, ...style };
  return {
    h: style.size * 1.2 * lines,
    draw(area) {
      const { x, y } = centreOf(area);
      if (lines > 1) paint.paragraph(text, area, look);
      else paint.text(text, x, y, { ...look, maxWidth: area.w });
    },
  };
}
