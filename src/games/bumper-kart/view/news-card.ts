import { easeOutBack } from '../../../framework/ease.ts';
import { around, centreOf, inset, type Rect } from '../../../framework/rect.ts';
import { wholeOf } from '../../../framework/viewport.ts';
import { COLOR } from '../../../framework/theme.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import { drawMeter } from '../../kit/hud.ts';
import type { Paint, Stage } from '../../view.ts';
import { isBuiltIn } from '../rules/courses.ts';
import type { Chaos, State } from '../rules/state.ts';
import { CHAOS } from '../rules/tuning.ts';
import { trackName } from './characters.ts';
import { CHAOS_LOOKS, HINTS } from './looks.ts';

type ChaosEvent = Extract<Chaos, { kind: string }>;

function drawCardBack(paint: Paint, rect: Rect, color: string): void {
  paint.panel(rect, COLOR.night, 14, 3);
  paint.traceBox(inset(rect, 3), 11);
  paint.strokePath(color, 2);
}

function drawTrackCard({ paint, t }: Stage, rect: Rect, state: State): void {
  const { track, tracks, round } = state;
  const hint = isBuiltIn(track) ? t(HINTS[track]) : t('A home-made track');
  const { x, y } = centreOf(rect);
  const name = trackName(state, t);
  const title =
    tracks.length > 1 ? t('Race {number}: {track}', { number: round + 1, track: name }) : name;
  const style = { plain: true, maxWidth: rect.w - 20 };
  drawCardBack(paint, rect, COLOR.gold);
  paint.text(title, x, y - 11, { ...style, size: 24, color: COLOR.gold });
  paint.text(hint, x, y + 13, { ...style, size: 18 });
}

function drawChaosCard(stage: Stage, rect: Rect, chaos: ChaosEvent, eventTicks: number): void {
  const { paint, calm, t } = stage;
  const { title, detail, color } = CHAOS_LOOKS[chaos.kind];
  const isComing = chaos.stage === 'warning';
  const whole = isComing ? CHAOS.warning : eventTicks;
  const { x, y } = centreOf(rect);
  const scale = calm ? 1 : 0.6 + 0.4 * easeOutBack((whole - chaos.ticksLeft) / 12);
  const card = around({ x: 0, y: 0 }, rect.w, rect.h);
  const [left, w] = [card.x + 58, card.w - 70];
  const seconds = Math.ceil(chaos.ticksLeft / TICKS_PER_SECOND);
  const drawStill = (): void => {
    const style = { plain: true, align: 'left', maxWidth: w } as const;
    const time = isComing ? t('in {seconds}', { seconds }) : t('{seconds} s', { seconds });
    drawCardBack(paint, card, color);
    paint.icon(`bumper-kart/${chaos.kind}`, card.x + 28, 0, 54);
    const maxWidth = w - Math.max(46, paint.textWidth(time, 22) + 6);
    paint.text(t(title), left, -11, { ...style, size: 24, color, maxWidth });
    paint.text(time, left + w, -11, { ...style, size: 22, align: 'right' });
    if (isComing) paint.text(t(detail), left, 13, { ...style, size: 18 });
  };
  paint.at(x, y, { scale }, () => {
    const edition = `${chaos.kind}/${chaos.stage}/${seconds}`;
    paint.cached('bumper-kart/chaos', inset(card, -3), drawStill, { edition });
    if (!isComing) drawMeter(paint, { x: left, y: 6, w, h: 15 }, chaos.ticksLeft / whole, color);
  });
}

export function hasNews({ phase, chaos }: State): boolean {
  return phase.name === 'countdown' || 'kind' in chaos;
}

/** The track's name on the grid; after that, the coming or present event and its time left. */
export function drawNewsCard(stage: Stage, rect: Rect, state: State): void {
  const { chaos, phase, settings } = state;
  if ('kind' in chaos) drawChaosCard(stage, rect, chaos, settings.eventTicks);
  else if (phase.name === 'countdown') drawTrackCard(stage, rect, state);
}

/** A frame round the screen while an event lasts, for eyes that are on the road. */
export function drawChaosFrame({ paint, viewport }: Stage, { chaos }: State): void {
  if (chaos.stage !== 'active') return;
  const { color } = CHAOS_LOOKS[chaos.kind];
  const screen = wholeOf(viewport);
  for (const y of [0, screen.h - 6]) paint.fill({ ...screen, y, h: 6 }, color);
  for (const x of [0, screen.w - 6]) paint.fill({ ...screen, x, w: 6 }, color);
}
