import type { Button } from '../../framework/buttons.ts';
import { easeOutBack } from '../../framework/ease.ts';
import { centreOf, inset } from '../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../framework/theme.ts';
import { formatClock } from '../../games/kit/format.ts';
import { drawReadout } from '../../games/kit/hud.ts';
import type { Run } from '../../games/run.ts';
import { shellCorner } from '../../games/view.ts';
import { seconds, TICKS_PER_SECOND } from '../../sim/time.ts';
import type { Attempt } from '../attempt.ts';
import type { Cabinet } from '../cabinet.ts';
import { medalFor, type Medal } from '../save/records.ts';
import { FULL_SPEED } from '../save/settings.ts';
import { MEDAL, READY } from '../sounds.ts';
import { drawMedal } from './decor.ts';
import { strip, topSlot } from './layout.ts';
import { button } from './widgets.ts';

/** A timed round's last seconds tick aloud, and turn red. */
const LAST_CALL = seconds(5);

/** The shell's corner of a run: the pause button, a round's clock or the medal so far, and the speed. */
export class RunCorner {
  private medal: Medal | undefined;
  private medalAge = 0;

  constructor(
    private readonly cabinet: Cabinet,
    private readonly attempt: Attempt,
    private readonly run: Run,
  ) {}

  private get ticksLeft(): number {
    return (this.run.limitTicks ?? Infinity) - this.run.tick;
  }

  /** Call after each step. */
  tick(): void {
    const { cabinet, attempt, ticksLeft } = this;
    if (ticksLeft <= LAST_CALL && ticksLeft % TICKS_PER_SECOND === 0) cabinet.sound.play(READY);
    const medal = attempt.countsSoFar
      ? medalFor('higher', attempt.medals, this.run.score)
      : undefined;
    this.medalAge++;
    if (!medal || medal === this.medal) return;
    [this.medal, this.medalAge] = [medal, 0];
    cabinet.sound.play(MEDAL);
    cabinet.announce(`${medal} medal`);
  }

  draw(): void {
    const { paint, viewport, calm } = this.cabinet;
    const { ticksLeft, attempt } = this;
    const corner = shellCorner(viewport);
    const x = centreOf(corner).x + 6;
    if (ticksLeft < Infinity) {
      const value = formatClock(ticksLeft + TICKS_PER_SECOND - 1, 0);
      const color = ticksLeft <= LAST_CALL ? COLOR.red : COLOR.cream;
      drawReadout(paint, strip(corner, 72, 32), { value, color });
    } else if (this.medal) {
      drawMedal(
        paint,
        this.medal,
        x,
        corner.y + 94,
        46 * (calm ? 1 : easeOutBack(this.medalAge / 14)),
      );
    }
    if (attempt.speed !== FULL_SPEED)
      paint.text(`${attempt.speed}%`, x, corner.y + 115, { size: MIN_TEXT });
  }

  pauseButton(activate: () => void): Button {
    const { paint, viewport } = this.cabinet;
    const spec = { id: 'pause', label: 'Pause', text: '', rect: topSlot(viewport, -1), activate };
    return {
      ...spec,
      draw(look, focused) {
        paint.cached(`pause/${look}/${focused}`, inset(spec.rect, -8), (still) => {
          button({ paint: still }, { ...spec, icon: 'ui/pause' }).draw(look, focused);
        });
      },
    };
  }
}
