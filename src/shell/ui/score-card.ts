import { centreOf, inset, type Rect } from '../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../framework/theme.ts';
import { PLATE } from '../../games/kit/hud.ts';
import type { Paint } from '../../games/view.ts';
import type { Target } from '../round.ts';
import type { Medal } from '../save/records.ts';
import { drawMedal, words } from './decor.ts';
import { drawStack, type Block } from './layout.ts';

/** A score with its medal beside it. `pop` scales the medal. */
export function scoreBlock(
  paint: Paint,
  text: string,
  medal: Medal | undefined,
  size: number,
  pop = 1,
): Block {
  return {
    h: size * 1.1,
    draw(area) {
      const { x, y } = centreOf(area);
      const maxWidth = area.w - size * 1.3;
      const width = Math.min(maxWidth, paint.textWidth(text, size));
      if (medal) drawMedal(paint, medal, x - width / 2 - size * 0.1, y, size * 1.2 * pop);
      paint.text(text, x + (medal ? size * 0.55 : 0), y, { size, maxWidth });
    },
  };
}

export function drawScoreCard(
  paint: Paint,
  { label, score, medal, note }: Target,
  card: Rect,
): void {
  paint.panel(card, PLATE, 18, 0);
  drawStack(inset(card, 10), [
    words(paint, label, { size: 20, color: COLOR.mist }),
    scoreBlock(paint, score, medal, 44),
    words(paint, note, { size: MIN_TEXT }, 2),
  ]);
}
