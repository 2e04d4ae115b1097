import type { Button } from '../../framework/buttons.ts';
import { easeOutBack } from '../../framework/ease.ts';
import { around, centreOf, inset } from '../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../framework/theme.ts';
import { wholeOf } from '../../framework/viewport.ts';
import { formatClock } from '../../games/kit/format.ts';
import { drawReadout } from '../../games/kit/hud.ts';
import type { Medals } from '../../games/game.ts';
import type { Run } from '../../games/run.ts';
import { shellCorner, type View } from '../../games/view.ts';
import { seconds, TICKS_PER_SECOND } from '../../sim/time.ts';
import type { Round } from '../round.ts';
import { scaleOf } from '../runs/ranking.ts';
import { medalFor, type Medal } from '../save/records.ts';
import { FULL_SPEED } from '../save/settings.ts';
import { medalInWords } from '../sharing/wording.ts';
import { MEDAL, READY } from '../sounds.ts';
import { drawMedal } from './decor.ts';
import { strip, topSlot } from './layout.ts';
import type { Ui } from './ui.ts';
import { button } from './widgets.ts';

/** A timed round's last seconds tick aloud, and turn red. */
const LAST_CALL = seconds(5);

/** The shell's part of a run, where no game draws: pause, a clock or medal, and the lead. */
export class RunCorner {
  private readonly medals: Medals;
  private medal: Medal | undefined;
  private medalAge = Infinity;

  constructor(
    private readonly ui: Ui,
    private readonly round: Round,
    private readonly run: Run,
  ) {
    this.medals = scaleOf(round).medals;
    this.medal = this.medalSoFar;
  }

  private get ticksLeft(): number {
    return (this.run.limitTicks ?? Infinity) - this.run.tick;
  }

  private get medalSoFar(): Medal | undefined {
    const { round, run, medals } = this;
    return round.showsMedal ? medalFor('higher', medals, run.score) : undefined;
  }

  /** Call after each step. */
  tick(): void {
    const { ui, ticksLeft, medalSoFar } = this;
    if (ticksLeft <= LAST_CALL && ticksLeft % TICKS_PER_SECOND === 0) ui.sound.play(READY);
    this.medalAge++;
    if (!medalSoFar || medalSoFar === this.medal) return;
    [this.medal, this.medalAge] = [medalSoFar, 0];
    ui.sound.play(MEDAL);
    ui.announce(medalInWords(ui.t, medalSoFar));
  }

  draw(lead: number | undefined): void {
    const { paint, viewport, calm, t } = this.ui;
    const { ticksLeft, medal } = this;
    const corner = shellCorner(viewport);
    const h = lead === undefined ? 34 : 27;
    if (ticksLeft < Infinity) {
      const value = formatClock(ticksLeft + TICKS_PER_SECOND - 1, 0, t);
      const color = ticksLeft <= LAST_CALL ? COLOR.red : COLOR.cream;
      drawReadout(paint, strip(corner, 69, Math.max(h, 29)), { value, color });
    } else if (medal) {
      const size = (lead === undefined ? 46 : 30) * (calm ? 1 : easeOutBack(this.medalAge / 14));
      drawMedal(paint, medal, centreOf(corner).x + 6, corner.y + 70 + h * 0.6, size);
    }
    if (lead === undefined) return;
    const gap = Math.abs(lead);
    const isAlone = ticksLeft === Infinity && !medal;
    drawReadout(paint, isAlone ? strip(corner, 72, 42) : strip(corner, 97, 29), {
      value: lead < 0 ? t('−{gap}', { gap }) : t('+{gap}', { gap }),
      color: lead < 0 ? COLOR.orange : COLOR.lime,
    });
  }

  /** A fuse round the edge of the screen, so that nothing of a paused game is covered. */
  drawReady(shareLeft: number, view: Pick<View, 'readyAt'>): void {
    const { paint, viewport, t } = this.ui;
    const edge = inset(wholeOf(viewport), 5);
    const length = 2 * (edge.w + edge.h);
    paint.at(0, 0, {}, () => {
      paint.traceBox(edge, 14);
      paint.strokePath(COLOR.ink, 12);
      paint.ctx.setLineDash([length * Math.max(0, shareLeft), length]);
      paint.strokePath(COLOR.gold, 7);
    });
    // Before the first step there is no warning yet that a large plate could hide.
    const isOpening = this.run.tick === 0;
    const top = centreOf(strip(viewport.safe, viewport.upright ? 134 : 6, 68));
    const plate = isOpening
      ? around(view.readyAt?.() ?? top, 230, 68)
      : strip(shellCorner(viewport), 72, 50);
    const { x, y } = centreOf(plate);
    paint.panel(plate, COLOR.gold, 12, 3);
    paint.text(t('Ready?'), x, y, {
      size: isOpening ? 46 : 24,
      color: COLOR.ink,
      plain: true,
      maxWidth: plate.w - 8,
    });
  }

  pauseButton(activate: () => void): Button {
    const { paint, viewport, t } = this.ui;
    const { speed } = this.round;
    const rect = topSlot(viewport, -1);
    const spec = { id: 'pause', label: t('Pause'), text: '', rect, activate };
    return {
      ...spec,
      draw(look, focused) {
        paint.cached(`pause/${look}/${focused}/${speed}`, inset(rect, -8), (still) => {
          button({ paint: still }, { ...spec, icon: 'ui/pause' }).draw(look, focused);
          const mark = speed === FULL_SPEED ? '' : t('{percent}%', { percent: speed });
          still.text(mark, centreOf(rect).x, rect.y + rect.h - 9, { size: MIN_TEXT });
        });
      },
    };
  }
}
