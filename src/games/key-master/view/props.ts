// What the mouse is after: the door, the key and the cheese.
import { easeInOut, easeOut } from '../../../framework/ease.ts';
import { COLOR } from '../../../framework/theme.ts';
import { lerp } from '../../../sim/math.ts';
import type { Point } from '../../../sim/vector.ts';
import { TILE, toWorld } from '../../maze/view/camera.ts';
import type { Paint, Stage } from '../../view.ts';
import { isThrough } from '../rules/chase/state.ts';
import { daringCheese } from '../rules/gauntlet/points.ts';
import type { GauntletState } from '../rules/gauntlet/state.ts';
import type { Moment } from './moment.ts';

const SHADOW = '#0d0a1c66';

export function drawDoor(paint: Paint, { state, clock, since }: Moment): void {
  const { x, y } = toWorld(state.door);
  const sill = y - TILE / 2 + 5;
  const rattle = Math.sin(clock * 1.5) * (1 - easeInOut(since('rattle') / 26));
  const scale = 0.9 + (state.hasKey ? Math.sin(clock * 0.12) * 0.025 : 0);
  if (state.hasKey) paint.sprite('key-master/glow', x, y - 16, { scale: 1.5 });
  const step = { x: x - 18, y: sill - 6, w: 36, h: 20 };
  paint.panel(step, state.hasKey ? COLOR.gold : '#8580a3', 6, 2.5);
  const frame = isThrough(state) ? 1 : 0;
  paint.sprite('key-master/door', x + rattle * 3, sill, { anchorY: 0.94, scale, frame });
  if (isThrough(state)) return;
  paint.sprite('key-master/padlock', x + rattle * 3, sill - 32, {
    anchorY: 0.15,
    scale: 0.85,
    rotation: rattle * 0.7 + (state.hasKey ? Math.sin(clock * 0.2) * 0.25 : 0),
  });
}

export function drawKey(paint: Paint, tile: Point, { state, clock, since }: Moment): void {
  if (isThrough(state)) return;
  const { x, y } = toWorld(tile);
  const scale = lerp(1.1, 0.5, state.hasKey ? easeOut(since('key') / 14) : 0);
  const float = Math.sin(clock * 0.09) * 3 - 5;
  paint.sprite('key-master/glow', x, y, { scale });
  paint.oval(x, y + 15, 14 * scale, 4 * scale, SHADOW);
  paint.sprite('key-master/key', x, y + float, { scale, rotation: Math.sin(clock * 0.06) * 0.18 });
}

/** A piece that would pay double trembles and says so. */
export function drawCheese({ paint, t }: Stage, { state, clock }: Moment<GauntletState>): void {
  const daring = daringCheese(state);
  for (const piece of state.cheese) {
    const { x, y } = toWorld(piece);
    const float = Math.sin(clock * 0.08 + piece.x + piece.y) * 1.5;
    paint.oval(x + 1, y + 12, 12, 3.5, SHADOW);
    if (daring.includes(piece)) {
      paint.sprite('key-master/cheese', x, y - 6, { rotation: Math.sin(clock * 0.3) * 0.15 });
      paint.text(t('×2'), x + 8, y + 12, { size: 24, color: COLOR.cream });
    } else {
      paint.sprite('key-master/cheese', x, y + float);
    }
  }
}
