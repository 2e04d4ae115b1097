import { easeOutBack } from '../../../framework/ease.ts';
import { around, centreOf, inset, type Rect } from '../../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../../framework/theme.ts';
import { clamp, lerp } from '../../../sim/math.ts';
import { seconds } from '../../../sim/time.ts';
import { formatPoints, formatScore } from '../../kit/format.ts';
import { drawBanner, drawMeter, drawReadout, PLATE } from '../../kit/hud.ts';
import type { Stage } from '../../view.ts';
import { billingOf, WARNINGS } from '../cast.ts';
import { multiplierOf } from '../rules/night.ts';
import type { ClassicState, NightState, ZombieState } from '../rules/state.ts';
import { currentTrick } from '../rules/tricks.ts';
import { CHASES, CLASSIC, DODGE_STEPS, KEYS, NIGHT, POINTS } from '../rules/tuning.ts';
import { chaseOf, costumeOf, CUES, dangerOf, type Director } from './director.ts';
import { keyRect, type Layout } from './layout.ts';

const CLASSIC_ESCAPE_STEPS = (CLASSIC.deathAt - CLASSIC.escapeBelow) / CLASSIC.shrinkPerStep;
const FIRST_HINT_STEPS = 4;

/** `pulse` is the heartbeat, from 0 to 1. */
export function drawHud(
  stage: Stage,
  layout: Layout,
  state: ZombieState,
  director: Director,
  pulse: number,
): void {
  const { kind } = state.phase;
  if (state.mode === 'night') drawNightReadouts(stage, state);
  else drawClassicReadouts(stage, state);
  if (kind === 'chase' || kind === 'breather') {
    drawTray(stage, layout, state);
    drawLead(stage, layout, state, director.shownLead, pulse);
    if (state.mode === 'night') drawStreak(stage, layout, state);
    drawCallout(stage, layout, state);
  }
  drawCards(stage, layout, state, director.phaseAge);
}

function drawNightReadouts({ paint, viewport, best }: Stage, state: NightState): void {
  const { x, y } = viewport.safe;
  const beaten = best !== undefined && state.score > best;
  drawReadout(
    paint,
    { x, y, w: 140, h: 60 },
    {
      label: beaten ? 'New best!' : 'Score',
      value: formatPoints(state.score),
      color: beaten ? COLOR.lime : COLOR.gold,
    },
  );

  const plate = { x: x + 148, y, w: 276, h: 60 };
  const { phase } = state;
  const run = phase.kind === 'chase' ? phase.age / NIGHT.chaseTicks : 0;
  const left = Math.ceil(((1 - run) * NIGHT.chaseTicks) / seconds(1));
  const text = { size: MIN_TEXT + 2, plain: true } as const;
  paint.panel(plate, PLATE, 14, 0);
  paint.text(`Chase ${state.chase + 1} of ${CHASES.length}`, plate.x + 12, y + 18, {
    ...text,
    align: 'left',
    color: COLOR.mist,
  });
  if (phase.kind === 'chase')
    paint.text(`Gate in ${left}`, plate.x + 222, y + 18, { ...text, align: 'right' });
  CHASES.forEach((_, chase) => {
    const share = chase === state.escapes ? run : Number(chase < state.escapes);
    const pip = { x: plate.x + 10 + chase * 27, y: y + 34, w: 26, h: 17 };
    paint.panel(inset(pip, 1.5), COLOR.slate, 4, 0);
    if (share > 0) paint.panel({ ...inset(pip, 1.5), w: 23 * share }, COLOR.gold, 4, 0);
  });
  paint.icon('zombie/sun', plate.x + 250, y + 30, 42);
}

function drawClassicReadouts({ paint, viewport, best }: Stage, state: ClassicState): void {
  const { x, y } = viewport.safe;
  const { rankedWrongPresses } = CLASSIC;
  const spoiled = state.wrongPresses > rankedWrongPresses;
  const slot = (index: number): Rect => ({ x: x + index * 144, y, w: 136, h: 60 });
  drawReadout(paint, slot(0), {
    label: 'Time',
    value: formatScore(state.ticks, 'time'),
    color: COLOR.gold,
  });
  drawReadout(paint, slot(1), {
    label: spoiled ? 'No record' : 'Wrong keys',
    value: spoiled
      ? `${state.wrongPresses} wrong`
      : `${state.wrongPresses} of ${rankedWrongPresses}`,
    color: spoiled ? COLOR.red : COLOR.cream,
  });
  if (best !== undefined)
    drawReadout(paint, slot(2), { label: 'Best', value: formatScore(best, 'time') });
}

/** A dark slab that keeps the scenery from competing with the keys. */
function drawTray({ paint }: Stage, layout: Layout, state: ZombieState): void {
  const { keypad } = layout;
  const below = state.mode === 'night' ? 44 : 6;
  const tray = { x: keypad.x - 6, y: keypad.y - 46, w: keypad.w + 12, h: keypad.h + 46 + below };
  paint.cached('zombie/tray', inset(tray, -3), (still) => {
    still.panel(tray, '#1b1530dd', 26, 3);
    // Studs mark the six places, since classic leaves five of them empty.
    for (const key of KEYS) {
      const { x, y } = centreOf(keyRect(layout, key));
      still.oval(x, y, 9, 9, COLOR.dusk);
    }
  });
}

/** The pursuer's head slides toward the player's heart. */
function drawLead(
  { paint, calm }: Stage,
  { keypad }: Layout,
  state: ZombieState,
  lead: number,
  pulse: number,
): void {
  const y = keypad.y - 23;
  const bar = { x: keypad.x + 26, y: y - 8, w: keypad.w - 56, h: 16 };
  const share = clamp(lead / (state.mode === 'night' ? NIGHT.maxLead : CLASSIC_ESCAPE_STEPS), 0, 1);
  const danger = dangerOf(state);
  const color = danger > 0.5 ? COLOR.red : danger > 0 ? COLOR.orange : COLOR.lime;
  paint.panel(bar, COLOR.dusk, 8, 3);
  drawMeter(paint, bar, share, color);
  paint.icon('zombie/heart', bar.x, y, 34 + (calm ? 0 : 10 * pulse));
  paint.icon(costumeOf(chaseOf(state)).head, lerp(bar.x + 16, bar.x + bar.w, share), y - 3, 46);
}

function drawStreak({ paint }: Stage, { keypad }: Layout, { streak }: NightState): void {
  const y = keypad.y + keypad.h + 22;
  const multiplier = multiplierOf(streak);
  const { streakPerLevel, maxMultiplier } = POINTS;
  const filled = multiplier === maxMultiplier ? streakPerLevel : streak % streakPerLevel;
  const color = multiplier > 1 ? COLOR.gold : COLOR.mist;
  paint.text(`x${multiplier}`, keypad.x + 30, y, { size: 32, color, plain: true });
  paint.text(`Streak ${streak}`, keypad.x + 58, y, {
    size: MIN_TEXT + 2,
    align: 'left',
    plain: true,
    maxWidth: 88,
  });
  const pitch = (keypad.w - 186) / streakPerLevel;
  for (let pip = 0; pip < streakPerLevel; pip++) {
    const box = { x: keypad.x + 152 + pip * pitch, y: y - 7, w: pitch - 3, h: 14 };
    paint.panel(box, pip < filled ? COLOR.gold : COLOR.dusk, 4, 0);
  }
}

function drawCallout({ paint, calm }: Stage, { callout }: Layout, state: ZombieState): void {
  if (state.ticks > 0 && state.steps < FIRST_HINT_STEPS && chaseOf(state) === 0) {
    paint.panel(around(callout, 250, 48), COLOR.night, 16, 3);
    paint.text('Hit the lit key!', callout.x, callout.y, {
      size: 30,
      color: COLOR.gold,
      plain: true,
    });
  }
  const moment = currentTrick(state);
  if (moment?.stage !== 'warning') return;
  const { trick, age, length } = moment;
  const lunge = trick.kind === 'lunge';
  const card = around({ x: 0, y: 0 }, lunge ? 220 : 160, 52);
  const safe = lunge && trick.answers >= DODGE_STEPS;
  paint.at(callout.x, callout.y, { scale: calm ? 1 : easeOutBack(age / 10) }, () => {
    paint.panel(card, safe ? COLOR.moss : COLOR.red, 16);
    paint.text(safe ? 'Clear!' : WARNINGS[trick.kind], lunge ? -46 : 0, -5, { size: 32 });
    paint.panel(
      { x: card.x + 12, y: 15, w: (card.w - 24) * (1 - age / length), h: 5 },
      COLOR.cream,
      2,
      0,
    );
    for (let pip = 0; lunge && pip < DODGE_STEPS; pip++) {
      paint.oval(28 + pip * 29, -4, 11, 11, pip < trick.answers ? COLOR.cream : COLOR.night, 3);
    }
  });
}

function drawCards(stage: Stage, { bannerY }: Layout, state: ZombieState, age: number): void {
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
