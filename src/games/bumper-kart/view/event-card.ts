import { easeInOut, easeOutBack } from '../../../framework/ease.ts';
import { around, centreOf, inset, type Rect } from '../../../framework/rect.ts';
import { wholeOf } from '../../../framework/viewport.ts';
import { COLOR } from '../../../framework/theme.ts';
import { lerp } from '../../../sim/math.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { Point } from '../../../sim/vector.ts';
import { drawMeter } from '../../kit/hud.ts';
import type { Stage } from '../../view.ts';
import type { State } from '../rules/state.ts';
import { CHAOS } from '../rules/tuning.ts';
import { CHAOS_LOOKS } from './cast.ts';

/** How much a warning grows, and the ticks that it takes to go back to its place. */
const LOOM = { scale: 1.5, ticks: 20 };

/**
 * The coming or present event and its time left. A warning first looms at `loomAt`, if that is
 * given. Says whether there was an event to draw.
 */
export function drawEventCard(stage: Stage, rect: Rect, state: State, loomAt?: Point): boolean {
  const { paint, calm, viewport } = stage;
  const { chaos, settings } = state;
  if (chaos.stage === 'off' || chaos.stage === 'calm') return false;
  const { title, detail, color } = CHAOS_LOOKS[chaos.kind];
  const isComing = chaos.stage === 'warning';
  const whole = isComing ? CHAOS.warning : settings.eventTicks;
  const age = whole - chaos.ticksLeft;
  if (!isComing) {
    // A frame round the screen, for eyes that are on the road.
    const screen = wholeOf(viewport);
    for (const y of [0, screen.h - 6]) paint.fill({ ...screen, y, h: 6 }, color);
    for (const x of [0, screen.w - 6]) paint.fill({ ...screen, x, w: 6 }, color);
  }
  const home = centreOf(rect);
  const away = isComing && loomAt ? loomAt : home;
  const loom = away === home ? 0 : calm ? 1 : easeInOut(Math.min(1, chaos.ticksLeft / LOOM.ticks));
  const pop = calm ? 1 : 0.6 + 0.4 * easeOutBack(age / 12);
  const scale = pop * lerp(1, LOOM.scale, loom);
  paint.at(lerp(home.x, away.x, loom), lerp(home.y, away.y, loom), { scale }, () => {
    const card = around({ x: 0, y: 0 }, rect.w, rect.h);
    const [left, right] = [card.x + 58, card.x + card.w - 12];
    paint.panel(card, COLOR.night, 14, 3);
    paint.traceBox(inset(card, 3), 11);
    paint.strokePath(color, 2);
    paint.icon(`bumper-kart/${chaos.kind}`, card.x + 28, 0, 54);
    const style = { plain: true, align: 'left' } as const;
    const time = Math.ceil(chaos.ticksLeft / TICKS_PER_SECOND);
    paint.text(title, left, -11, { ...style, size: 24, color });
    paint.text(isComing ? `in ${time}` : `${time} s`, right, -11, {
      ...style,
      size: 22,
      align: 'right',
    });
    if (isComing) paint.text(detail, left, 13, { ...style, size: 18 });
    else
      drawMeter(paint, { x: left, y: 6, w: right - left, h: 15 }, chaos.ticksLeft / whole, color);
  });
  return true;
}
