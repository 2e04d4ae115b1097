import { centreOf, inset, type Rect } from '../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../framework/theme.ts';
import { formatScore } from '../../games/kit/format.ts';
import { PLATE } from '../../games/kit/hud.ts';
import type { Paint } from '../../games/view.ts';
import type { Attempt } from '../attempt.ts';
import { lead, nextMedal, type Medal } from '../save/records.ts';
import { drawMedal, words } from './decor.ts';
import { drawStack, type Block } from './layout.ts';

type Scale = Pick<Attempt, 'ranking' | 'medals'>;

function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** The way to the next medal from a score: `120 more for silver`. */
export function nextMedalInWords({ ranking, medals }: Scale, score: number | undefined): string {
  const next = nextMedal(ranking.better, medals, score);
  if (!next) return 'Gold medal!';
  if (score === undefined)
    return `${capitalised(next.medal)} at ${formatScore(next.needs, ranking.unit)}`;
  const gap = formatScore(lead(ranking.better, next.needs, score), ranking.unit);
  return `${gap} ${ranking.better === 'higher' ? 'more' : 'faster'} for ${next.medal}`;
}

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

export interface Standing {
  readonly label: string;
  readonly score: string;
  readonly medal?: Medal;
  readonly note: string;
}

export function drawScoreCard(
  paint: Paint,
  { label, score, medal, note }: Standing,
  card: Rect,
): void {
  paint.panel(card, PLATE, 18, 0);
  drawStack(inset(card, 10), [
    words(paint, label, { size: 20, color: COLOR.mist }),
    scoreBlock(paint, score, medal, 44),
    words(paint, note, { size: MIN_TEXT }, 2),
  ]);
}
