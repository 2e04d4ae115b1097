// What pops up to be read: the first hint, tricks' warnings, and the banners between chases.
import { easeOutBack } from '../../../framework/ease.ts';
import { labelInWords } from '../../../framework/input/key-names.ts';
import { around, centreOf, type Rect } from '../../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../../framework/theme.ts';
import { itemAt } from '../../../sim/list.ts';
import { drawBanner } from '../../kit/hud.ts';
import type { Stage } from '../../view.ts';
import { characterOf, WARNINGS } from '../characters.ts';
import { CONTROLS } from '../controls.ts';
import type { ZombieState } from '../rules/state.ts';
import { currentTrick, isDodged, type TrickMoment } from '../rules/tricks.ts';
import { DODGE_STEPS, NIGHT } from '../rules/tuning.ts';
import { TIMING } from './animator.ts';
import { costumeOf } from './chase.ts';
import type { Layout } from './layout.ts';

const FIRST_HINT_STEPS = 3;

/** `age` is in ticks since the phase changed. */
export function drawCards(stage: Stage, layout: Layout, state: ZombieState, age: number): void {
  const moment = currentTrick(state);
  if (moment?.stage === 'warning') drawWarning(stage, layout.callout, moment);
  else if (state.phase.kind !== 'chase') drawBanners(stage, layout, state, age);
  else if (!stage.waiting && state.ticks > 0 && state.steps < FIRST_HINT_STEPS)
    drawHint(stage, layout.callout, state.key);
}

function drawHint(stage: Stage, area: Rect, liveKey: number): void {
  const { paint, t } = stage;
  const { device, key } = stage.binding(itemAt(CONTROLS.actions, liveKey).id);
  const words =
    device === 'keys'
      ? t('Press {key} to step back!', { key: labelInWords(t, key) })
      : t('Hit the lit key!');
  const { x, y } = centreOf(area);
  paint.panel(around({ x, y }, area.w, 44), COLOR.night, 16, 3);
  paint.text(words, x, y, { size: 24, color: COLOR.gold, plain: true, maxWidth: area.w - 16 });
}

function drawWarning({ paint, calm, t }: Stage, area: Rect, moment: TrickMoment): void {
  const { trick, age, length } = moment;
  const at = centreOf(area);
  const { cry, advice } = WARNINGS[trick.kind];
  const card = around({ x: 0, y: 0 }, area.w, area.h);
  const pips = trick.kind === 'lunge' ? DODGE_STEPS : 0;
  const safe = isDodged(trick);
  const maxWidth = card.w - 16;
  const drawStill = (): void => {
    paint.panel(card, safe ? COLOR.moss : COLOR.red, 16);
    paint.text(safe ? t('Clear!') : t(cry), pips * -15, -14, {
      size: 30,
      maxWidth: maxWidth - pips * 34,
    });
    for (let pip = 0; pip < pips; pip++) {
      paint.oval(28 + pip * 29, -13, 11, 11, pip < trick.answers ? COLOR.cream : COLOR.night, 3);
    }
    paint.text(t(advice), 0, 12, { size: MIN_TEXT, color: COLOR.ink, plain: true, maxWidth });
  };
  paint.at(at.x, at.y, { scale: calm ? 1 : easeOutBack(age / 10) }, () => {
    const edition = `${trick.kind}/${trick.answers}/${safe}`;
    paint.cached('zombie/warning', around({ x: 0, y: 0 }, card.w + 6, card.h + 6), drawStill, {
      edition,
    });
    paint.fill({ x: card.x + 14, y: 24, w: (card.w - 28) * (1 - age / length), h: 4 }, COLOR.cream);
  });
}

function drawBanners(stage: Stage, { banner }: Layout, state: ZombieState, age: number): void {
  const { phase } = state;
  const { t, viewport } = stage;
  if (phase.kind === 'escaped' && age > TIMING.slam) {
    const title = state.mode === 'night' ? t('Dawn at last!') : t('Escaped!');
    drawBanner(stage, { title }, viewport.height * 0.86, age - TIMING.slam);
  }
  if (state.mode !== 'night' || phase.kind !== 'breather') return;
  // A banner centres itself in the safe area, of which the keys may have taken a side.
  const narrowed = { ...stage, viewport: { ...viewport, safe: banner } };
  if (age > TIMING.slam && age < TIMING.leave) {
    const card = { title: t('Escaped!'), color: COLOR.lime };
    drawBanner(narrowed, card, centreOf(banner).y, age - TIMING.slam, TIMING.leave - age);
  } else if (age >= TIMING.leave) {
    const { name, hint } = characterOf(state.chase);
    const card = { title: t(name), detail: t(hint), icon: costumeOf(state.chase).head };
    drawBanner(narrowed, card, centreOf(banner).y, age - TIMING.leave, NIGHT.breatherTicks - age);
  }
}
