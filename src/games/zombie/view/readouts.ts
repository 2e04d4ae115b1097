// The figures: score or time, how the ghost is doing, and how far off the dawn is.
import { centreOf, type Rect } from '../../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../../framework/theme.ts';
import { seconds } from '../../../sim/time.ts';
import { formatScore } from '../../kit/format.ts';
import { drawReadout, PLATE } from '../../kit/hud.ts';
import type { Paint, Stage } from '../../view.ts';
import type { ClassicState, NightState, ZombieState } from '../rules/state.ts';
import { CHASES, CLASSIC, NIGHT } from '../rules/tuning.ts';
import type { Layout } from './layout.ts';

export function drawReadouts(
  stage: Stage,
  layout: Layout,
  state: ZombieState,
  ghost: ZombieState | undefined,
): void {
  if (state.mode === 'classic') drawClassicReadouts(stage, state);
  else drawScore(stage, state);
  if (state.mode === 'night' && (state.phase.kind === 'chase' || state.phase.kind === 'breather'))
    drawProgress(stage, layout.progress, state);
  if (ghost) drawGhostGap(stage, state, ghost);
}

function drawScore({ paint, viewport, best, t }: Stage, { score }: NightState): void {
  const beaten = best !== undefined && score > best;
  drawReadout(
    paint,
    { ...viewport.safe, w: 140, h: 60 },
    {
      label: beaten ? t('New best!') : t('Score'),
      value: t.number(score),
      color: beaten ? COLOR.lime : COLOR.gold,
    },
  );
}

/** A ghost cannot be seen from the player's own eyes, so it is raced by points or by steps. */
function drawGhostGap({ paint, viewport, t }: Stage, state: ZombieState, ghost: ZombieState): void {
  const tally = (run: ZombieState): number => (run.mode === 'night' ? run.score : run.steps);
  const gap = tally(state) - tally(ghost);
  drawReadout(
    paint,
    { x: viewport.safe.x, y: viewport.safe.y + 66, w: 140, h: 56 },
    {
      label: t('Ghost'),
      value: gap < 0 ? t.number(gap) : t('+{points}', { points: gap }),
      color: gap < 0 ? COLOR.red : COLOR.lime,
    },
  );
}

function drawProgress({ paint, t }: Stage, plate: Rect, { phase, chase }: NightState): void {
  const { x, w } = plate;
  const { y } = centreOf(plate);
  const text = { size: MIN_TEXT + 1, plain: true, maxWidth: (w - 72) / 2 } as const;
  const pitch = (w - 62) / CHASES.length;
  const pip = (index: number, share = 1): Rect => {
    return { x: x + 12 + index * pitch, y: y + 5, w: (pitch - 3) * share, h: 14 };
  };
  const left = phase.kind === 'chase' && Math.ceil((NIGHT.chaseTicks - phase.age) / seconds(1));
  const drawPlate = (still: Paint): void => {
    still.panel(plate, PLATE, 14, 0);
    const count = t('Chase {number}/{total}', { number: chase + 1, total: CHASES.length });
    still.text(count, x + 12, y - 12, { ...text, align: 'left', color: COLOR.mist });
    CHASES.forEach((_, index) => {
      still.panel(pip(index), index < chase ? COLOR.gold : COLOR.slate, 4, 0);
    });
    still.icon('zombie/sun', x + w - 26, y, 42);
    if (left === false) return;
    const gate = t('Gate in {seconds}', { seconds: left });
    still.text(gate, x + w - 54, y - 12, { ...text, align: 'right' });
  };
  paint.cached('zombie/progress', plate, drawPlate, { edition: `${chase}/${left}` });
  if (phase.kind === 'chase')
    paint.panel(pip(chase, phase.age / NIGHT.chaseTicks), COLOR.gold, 4, 0);
}

function drawClassicReadouts({ paint, viewport, best, t }: Stage, state: ClassicState): void {
  const { x, y } = viewport.safe;
  const { rankedWrongPresses } = CLASSIC;
  const spoiled = state.wrongPresses > rankedWrongPresses;
  const slot = (index: number): Rect => ({ x: x + index * 144, y, w: 136, h: 60 });
  drawReadout(paint, slot(0), {
    label: t('Time'),
    value: formatScore(state.ticks, 'time', t),
    color: COLOR.gold,
  });
  drawReadout(paint, slot(1), {
    label: spoiled ? t('No record') : t('Wrong keys'),
    value: spoiled
      ? t.plural('{count} wrong', '{count} wrong', state.wrongPresses)
      : t('{count} of {total}', { count: state.wrongPresses, total: rankedWrongPresses }),
    color: spoiled ? COLOR.red : COLOR.cream,
  });
  if (best !== undefined)
    drawReadout(paint, slot(2), { label: t('Best'), value: formatScore(best, 'time', t) });
}
