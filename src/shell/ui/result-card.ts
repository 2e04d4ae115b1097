import { easeOutBack } from '../../framework/ease.ts';
import { cell, inset, type Rect } from '../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../framework/theme.ts';
import type { Game, Picture, Setup } from '../../games/game.ts';
import { drawReadout } from '../../games/kit/hud.ts';
import type { Report } from '../round.ts';
import { drawPicture, words } from './decor.ts';
import { drawStack, strip, type Block } from './layout.ts';
import { scoreBlock } from './score-card.ts';
import type { Ui } from './ui.ts';

export interface ResultCard {
  readonly game: Game;
  readonly picture: Picture;
  /** The run's last state, and a name for its picture. */
  readonly run: { readonly state: unknown; readonly setup: Setup; readonly id: string };
  readonly report: Report;
}

/** Ticks after which the medal pops in. */
export const MEDAL_DELAY = 14;

function creditsOf({ t }: Ui, { modelledOn }: Game): string {
  if (!modelledOn) return t('Code, art and music by the Jam Cabinet project.');
  return t('Modelled on {origin}. Code, art and music by the Jam Cabinet project.', {
    origin: t(modelledOn),
  });
}

function blocksOf(ui: Ui, { game, report }: ResultCard, age: number): Block[] {
  const { paint, calm } = ui;
  const { summary, isNewBest } = report;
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
  const pop = calm ? 1 : easeOutBack((age - MEDAL_DELAY) / 14);
  return [
    ...line(summary.headline, 44, report.isGood ? COLOR.gold : COLOR.orange),
    ...line(summary.detail, 20, COLOR.cream, paint.textWidth(summary.detail, 20) > 470 ? 2 : 1),
    ...(report.score ? [scoreBlock(paint, report.score, report.medal, 60, pop)] : []),
    ...line(report.gap, 23, COLOR.sky),
    ...line(report.record, isNewBest ? 28 : 22, isNewBest ? COLOR.lime : COLOR.cream),
    ...line(report.goal, 20, COLOR.mist),
    ...(summary.figures.length > 0 ? [figures] : []),
    ...line(summary.showsCredits ? creditsOf(ui, game) : '', MIN_TEXT, COLOR.mist, 2),
  ];
}

export function drawResultCard(ui: Ui, card: ResultCard, rect: Rect, age: number): void {
  const { paint, viewport } = ui;
  const blocks = blocksOf(ui, card, age);
  const inner = inset(rect, 14);
  const needed = blocks.reduce((sum, { h }) => sum + h + 6, 12);
  const picture = viewport.upright
    ? strip(inner, 0, Math.min(inner.w * 0.75, inner.h - needed))
    : { ...inner, w: inner.w * 0.36 };
  const text = viewport.upright
    ? strip(inner, picture.h + 6, inner.h - picture.h - 6)
    : { ...inner, x: inner.x + picture.w + 14, w: inner.w - picture.w - 14 };
  paint.panel(rect, COLOR.dusk, 24);
  drawPicture(paint, card.game, card.picture, picture, 14, card.run);
  drawStack(text, blocks);
}
