// What lies under and around the keys: their sockets, the lead and the streak.
import type { Translate } from '../../../framework/language.ts';
import { centreOf, inset, type Rect } from '../../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../../framework/theme.ts';
import { clamp, lerp } from '../../../sim/math.ts';
import { drawMeter, PLATE } from '../../kit/hud.ts';
import type { Paint, Stage } from '../../view.ts';
import { multiplierOf } from '../rules/night.ts';
import type { ZombieState } from '../rules/state.ts';
import { CLASSIC, KEYS, NIGHT, POINTS } from '../rules/tuning.ts';
import { chaseOf, costumeOf, dangerOf } from './chase.ts';
import { keyRect, type Layout } from './layout.ts';

const CLASSIC_ESCAPE_STEPS = (CLASSIC.deathAt - CLASSIC.escapeBelow) / CLASSIC.shrinkPerStep;

/** `pulse` is the heartbeat, from 0 to 1. */
export function drawGauges(
  stage: Stage,
  layout: Layout,
  state: ZombieState,
  shownLead: number,
  pulse: number,
): void {
  const { paint, calm, t } = stage;
  drawTray(paint, layout, state);
  drawLead(paint, layout.lead, state, shownLead, calm ? 0 : pulse);
  if (state.mode === 'classic') {
    drawSockets(paint, layout);
    return;
  }
  const draw = (still: Paint): void => drawStreak(still, t, layout.streak, state.streak);
  paint.cached('zombie/streak', layout.streak, draw, { edition: state.streak });
}

function drawTray(paint: Paint, { lead, streak }: Layout, { mode }: ZombieState): void {
  const bottom = streak.y + (mode === 'night' ? streak.h : 2);
  const tray = inset({ ...lead, h: bottom - lead.y }, -6, -2);
  paint.cached('zombie/tray', tray, (still) => still.panel(tray, PLATE, 18, 0));
}

/** Classic leaves five of the six places empty. */
function drawSockets(paint: Paint, layout: Layout): void {
  paint.cached('zombie/sockets', layout.keypad, (still) => {
    for (const key of KEYS) {
      still.panel(inset(keyRect(layout, key), 9), '#1b153060', 16, 0);
      still.strokePath('#cfc6e640', 3);
    }
  });
}

/** The pursuer's head slides toward the player's heart. */
function drawLead(paint: Paint, row: Rect, state: ZombieState, lead: number, pulse: number): void {
  const { y } = centreOf(row);
  const bar = { x: row.x + 24, y: y - 8, w: row.w - 48, h: 16 };
  const share = clamp(lead / (state.mode === 'night' ? NIGHT.maxLead : CLASSIC_ESCAPE_STEPS), 0, 1);
  const danger = dangerOf(state);
  paint.panel(inset(bar, -2), COLOR.slate, 10, 0);
  drawMeter(paint, bar, share, danger > 0.5 ? COLOR.red : danger > 0 ? COLOR.orange : COLOR.lime);
  paint.icon('zombie/heart', bar.x, y, 34 + 10 * pulse);
  paint.icon(costumeOf(chaseOf(state)).head, lerp(bar.x + 16, bar.x + bar.w, share), y - 3, 46);
}

function drawStreak(paint: Paint, t: Translate, row: Rect, streak: number): void {
  const { y } = centreOf(row);
  const multiplier = multiplierOf(streak);
  const { streakPerLevel, maxMultiplier } = POINTS;
  const filled = multiplier === maxMultiplier ? streakPerLevel : streak % streakPerLevel;
  const color = multiplier > 1 ? COLOR.gold : COLOR.mist;
  const label = { size: MIN_TEXT, align: 'left', plain: true, maxWidth: 76 } as const;
  paint.text(t('x{times}', { times: multiplier }), row.x + 24, y, { size: 32, color, plain: true });
  paint.text(t('Streak {streak}', { streak }), row.x + 48, y, label);
  const pitch = (row.w - 150) / streakPerLevel;
  for (let pip = 0; pip < streakPerLevel; pip++) {
    const box = { x: row.x + 132 + pip * pitch, y: y - 7, w: pitch - 3, h: 14 };
    paint.fill(box, pip < filled ? COLOR.gold : COLOR.slate);
  }
}
