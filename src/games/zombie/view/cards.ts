// What pops up to be read: the first hint, tricks' warnings, and the banners between chases.
import { easeOutBack } from '../../../framework/ease.ts';
import { around } from '../../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../../framework/theme.ts';
import { itemAt } from '../../../sim/list.ts';
import type { Point } from '../../../sim/vector.ts';
import { drawBanner } from '../../kit/hud.ts';
import type { Stage } from '../../view.ts';
import { billingOf, WARNINGS } from '../cast.ts';
import { CONTROLS } from '../controls.ts';
import type { ZombieState } from '../rules/state.ts';
import { currentTrick, isDodged, type TrickMoment } from '../rules/tricks.ts';
import { DODGE_STEPS, NIGHT } from '../rules/tuning.ts';
import { costumeOf, CUES } from './director.ts';
import type { Layout } from './layout.ts';

const FIRST_HINT_STEPS = 3;

/** `age` is in ticks since the phase changed. */
export function drawCards(stage: Stage, layout: Layout, state: ZombieState, age: number): void {
  const moment = currentTrick(state);
  if (moment?.stage === 'warning') drawWarning(stage, layout.callout, moment);
  else if (state.phase.kind !== 'chase') drawBanners(stage, layout, state, age);
  else if (state.ticks > 0 && state.steps < FIRST_HINT_STEPS)
    drawHint(stage, layout.callout, state.key);
}

function drawHint(stage: Stage, at: Point, liveKey: number): void {
  const { paint } = stage;
  const { device, key } = stage.binding(itemAt(CONTROLS.actions, liveKey).id);
  const words = device === 'keys' ? `Press ${key} to step back!` : 'Hit the lit key!';
  paint.panel(around(at, paint.textWidth(words, 26) + 36, 44), COLOR.night, 16, 3);
  paint.text(words, at.x, at.y, { size: 26, color: COLOR.gold, plain: true });
}

function drawWarning({ paint, calm }: Stage, at: Point, { trick, age, length }: TrickMoment): void {
  const { cry, advice } = WARNINGS[trick.kind];
  const card = around({ x: 0, y: 0 }, 224, 66);
  const pips = trick.kind === 'lunge' ? DODGE_STEPS : 0;
  const safe = isDodged(trick);
  paint.at(at.x, at.y, { scale: calm ? 1 : easeOutBack(age / 10) }, () => {
    paint.panel(card, safe ? COLOR.moss : COLOR.red, 16);
    paint.text(safe ? 'Clear!' : cry, pips * -15, -14, { size: 30 });
    for (let pip = 0; pip < pips; pip++) {
      paint.oval(28 + pip * 29, -13, 11, 11, pip < trick.answers ? COLOR.cream : COLOR.night, 3);
    }
    paint.text(advice, 0, 12, { size: MIN_TEXT, color: COLOR.ink, plain: true });
    paint.fill({ x: card.x + 14, y: 24, w: (card.w - 28) * (1 - age / length), h: 4 }, COLOR.cream);
  });
}

function drawBanners(stage: Stage, { bannerY }: Layout, state: ZombieState, age: number): void {
  const { phase } = state;
  if (phase.kind === 'escaped' && age > CUES.slam) {
    const title = state.mode === 'night' ? 'Dawn at last!' : 'Escaped!';
    drawBanner(stage, { title }, stage.viewport.height * 0.86, age - CUES.slam);
  }
  if (state.mode !== 'night' || phase.kind !== 'breather') return;
  if (age > CUES.slam && age < CUES.leave) {
    const card = { title: 'Escaped!', color: COLOR.lime };
    drawBanner(stage, card, bannerY, age - CUES.slam, CUES.leave - age);
  } else if (age >= CUES.leave) {
    const { name, hint } = billingOf(state.chase);
    const card = { title: name, detail: hint, icon: costumeOf(state.chase).head };
    drawBanner(stage, card, bannerY, age - CUES.leave, NIGHT.breatherTicks - age);
  }
}
