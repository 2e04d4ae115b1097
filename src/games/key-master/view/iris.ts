// What darkens the screen around the hero: a keyhole between tries, and a guttering candle.
import { easeInOut } from '../../../framework/ease.ts';
import { COLOR } from '../../../framework/theme.ts';
import type { Point } from '../../../sim/vector.ts';
import type { Stage } from '../../view.ts';
import { isInTheDark, isOpeningCard, phaseAgeOf, type Moment } from './moment.ts';

const IRIS_TICKS = 15;
const DUSK_TICKS = 20;

/** From 0 at the moment when one try gives way to the next, to 1. */
function opennessOf({ state, alpha }: Moment): number {
  const { phase } = state;
  if (!('ticksLeft' in phase) || isOpeningCard(state)) return 1;
  const ticks = phase.kind === 'ready' ? phaseAgeOf(state) + alpha : phase.ticksLeft - alpha;
  return easeInOut(ticks / IRIS_TICKS);
}

/** It closes on the hero and opens on them again, so the eye never loses them. */
export function drawIris(stage: Stage, hero: Point, moment: Moment): void {
  const { viewport, calm } = stage;
  if (isInTheDark(moment.state))
    drawKeyhole(stage, hero, 46, 0.7 * easeInOut(moment.phaseAge / DUSK_TICKS));
  const openness = opennessOf(moment);
  if (openness >= 1) return;
  if (calm) drawKeyhole(stage, hero, 0, 1 - openness);
  else drawKeyhole(stage, hero, openness ** 2 * Math.hypot(viewport.width, viewport.height), 1);
}

function drawKeyhole(
  { paint, viewport }: Stage,
  { x, y }: Point,
  radius: number,
  alpha: number,
): void {
  const { ctx } = paint;
  paint.at(0, 0, { alpha }, () => {
    ctx.beginPath();
    ctx.rect(0, 0, viewport.width, viewport.height);
    ctx.moveTo(x + radius * 0.8, y + radius * 2.2);
    ctx.arc(x, y, radius, Math.PI * 0.36, Math.PI * 0.64, true);
    ctx.lineTo(x - radius * 0.8, y + radius * 2.2);
    paint.fillPath(COLOR.ink);
  });
}
