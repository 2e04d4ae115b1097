import { inset, type Rect } from '../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../framework/theme.ts';
import { hasMedals } from '../../games/absent.ts';
import { formatScore } from '../../games/kit/format.ts';
import { PLATE } from '../../games/kit/hud.ts';
import { lerp, progress } from '../../sim/math.ts';
import { lead, type Scale } from '../runs/ranking.ts';
import type { Entry } from '../save/format.ts';
import { MEDAL_NAMES } from '../save/records.ts';
import { drawMedal } from './decor.ts';
import type { Ui } from './ui.ts';

const LABEL_WIDTH = 104;
const LABEL_HEIGHT = 25;

/** Each run as a dot, in the order played and better upward, under a line for the best so far. */
export function drawProgressChart(
  { paint, t }: Ui,
  scale: Scale,
  runs: readonly Entry[],
  chosen: Entry | undefined,
  rect: Rect,
): void {
  const { better, unit } = scale;
  const medals = hasMedals(scale) ? scale.medals : [];
  const labelWidth = medals.length > 0 ? LABEL_WIDTH : 0;
  const plot = inset({ ...rect, y: rect.y + 22, w: rect.w - labelWidth, h: rect.h - 22 }, 16, 18);
  const played = runs.map(({ score }) => score);
  // The scale ends at the next medal, or a beginner's progress would lie flat along the bottom.
  const next = medals.findIndex((needed) =>
    played.every((score) => lead(better, needed, score) > 0),
  );
  const inView = next < 0 || runs.length === 0 ? [...medals] : medals.slice(0, next + 1);
  const scores = [...inView, ...played];
  const [low, high] = [Math.min(...scores), Math.max(...scores)];
  const [bottom, top] = better === 'higher' ? [0, high] : [high, low < high ? low : 0];
  const yOf = (score: number): number => plot.y + plot.h * (1 - progress(score, bottom, top));
  const xOf = (index: number): number => lerp(plot.x, plot.x + plot.w, (index + 0.5) / runs.length);
  paint.panel(rect, PLATE, 14, 0);
  const caption = { size: MIN_TEXT, plain: true, color: COLOR.mist, maxWidth: rect.w - 20 };
  paint.text(t('Your runs, first to latest'), rect.x + rect.w / 2, rect.y + 15, caption);

  let labelY = -Infinity;
  for (const [index, needed] of [...inView.entries()].reverse()) {
    const lowest = plot.y + plot.h - index * LABEL_HEIGHT;
    labelY = Math.min(lowest, Math.max(yOf(needed), labelY + LABEL_HEIGHT));
    const x = plot.x + plot.w + 18;
    paint.fill({ ...plot, y: yOf(needed) - 1, h: 2 }, COLOR.slate);
    drawMedal(paint, MEDAL_NAMES[index], x, labelY, 26);
    const style = {
      size: MIN_TEXT,
      plain: true,
      align: 'left',
      maxWidth: LABEL_WIDTH - 24,
    } as const;
    paint.text(formatScore(needed, unit, t), x + 16, labelY, style);
  }

  let best: number | undefined;
  paint.ctx.beginPath();
  runs.forEach(({ score }, index) => {
    if (best !== undefined) paint.ctx.lineTo(xOf(index), yOf(best));
    if (best === undefined || lead(better, score, best) > 0) best = score;
    paint.ctx.lineTo(xOf(index), yOf(best));
  });
  paint.strokePath(COLOR.gold, 3);
  runs.forEach(({ score, at }, index) => {
    const [radius, color] = at === chosen?.at ? [8, COLOR.sky] : [5, COLOR.cream];
    paint.oval(xOf(index), yOf(score), radius, radius, color, 2);
  });
}
