import { easeOutBack } from '../../framework/ease.ts';
import { cell, inset, type Rect } from '../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../framework/theme.ts';
import type { Game, Summary } from '../../games/game.ts';
import { drawReadout } from '../../games/kit/hud.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Verdict } from '../verdict.ts';
import { drawPicture, words } from './decor.ts';
import { drawStack, strip, type Block } from './layout.ts';
import { scoreBlock } from './score-card.ts';

export interface ResultCard {
  readonly game: Game;
  readonly won: boolean;
  readonly summary: Summary;
  readonly verdict: Verdict;
}

/** Ticks after which the medal pops in. */
export const MEDAL_DELAY = 14;

export function drawResultCard(cabinet: Cabinet, card: ResultCard, rect: Rect, age: number): void {
  const { paint, viewport, calm } = cabinet;
  const { game, summary, verdict } = card;
  const line = (text: string | undefined, size: number, color: string, lines = 1): Block[] =>
    text ? [words(paint, text, { size, color }, lines)] : [];
  const figures: Block = {
    h: 58,
    draw(area) {
      summary.figures.forEach(([label, value], index) => {
        drawReadout(paint, cell(area, summary.figures.length, 1, index, 6), { label, value });
      });
    },
  };
  const origin = game.modelledOn ? `Modelled on ${game.modelledOn}. ` : '';
  const credits = `${origin}Code, art and music by the Jam Cabinet project.`;
  const [headline, detail] = verdict.duel
    ? [verdict.duel[0], `${verdict.duel[1]}. ${summary.detail}`]
    : [summary.headline, summary.detail];
  const pop = calm ? 1 : easeOutBack((age - MEDAL_DELAY) / 14);
  const blocks = [
    ...line(headline, 44, card.won ? COLOR.gold : COLOR.orange),
    ...line(detail, 20, COLOR.cream, paint.textWidth(detail, 20) > 470 ? 2 : 1),
    ...(verdict.score ? [scoreBlock(paint, verdict.score, verdict.medal, 60, pop)] : []),
    ...line(
      verdict.record,
      verdict.isNewBest ? 28 : 22,
      verdict.isNewBest ? COLOR.lime : COLOR.cream,
    ),
    ...line(verdict.goal, 20, COLOR.mist),
    ...(summary.figures.length > 0 ? [figures] : []),
    ...line(summary.showsCredits ? credits : '', MIN_TEXT, COLOR.mist, 2),
  ];

  const inner = inset(rect, 14);
  const needed = blocks.reduce((sum, { h }) => sum + h + 6, 12);
  const picture = viewport.upright
    ? strip(inner, 0, Math.min(inner.w * 0.75, inner.h - needed))
    : { ...inner, w: inner.w * 0.36 };
  const text = viewport.upright
    ? strip(inner, picture.h + 6, inner.h - picture.h - 6)
    : { ...inner, x: inner.x + picture.w + 14, w: inner.w - picture.w - 14 };
  paint.panel(rect, COLOR.dusk, 24);
  drawPicture(paint, game, summary.picture ?? (card.won ? 'won' : 'lost'), picture, 14);
  drawStack(text, blocks);
}
