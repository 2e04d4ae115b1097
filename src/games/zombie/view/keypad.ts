import type { Look } from '../../../framework/atlas.ts';
import { easeOut, easeOutBack } from '../../../framework/ease.ts';
import type { Translate } from '../../../framework/language.ts';
import { around, centreOf, inset, type Rect } from '../../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../../framework/theme.ts';
import { itemAt } from '../../../sim/list.ts';
import { lerp } from '../../../sim/math.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import { drawKeyLabel, drawPadButton } from '../../kit/glyphs.ts';
import type { Stage, TouchButton } from '../../view.ts';
import { CONTROLS } from '../controls.ts';
import type { ZombieEvent, ZombieState } from '../rules/state.ts';
import { isVeiled } from '../rules/tricks.ts';
import { KEYS, NIGHT } from '../rules/tuning.ts';
import { keyRect, layOut } from './layout.ts';

/** Keys are drawn in the units of their sprite, about its centre. */
const KEY = { w: 112, h: 100 } as const;
const UNLIT_SCALE = 0.86;
const PRESS_TICKS = 7;
const WRONG_TICKS = 22;
const LONG_AGO = -1000;

/**
 * The six keys: which is lit, which is next, and what has just happened to each. While the stage is
 * waiting they all look alike, or a pause would be free time in which to find the next one.
 */
export class Keypad {
  private clock = 0;
  private litAt = LONG_AGO;
  private readonly pressedAt = KEYS.map(() => LONG_AGO);
  private readonly wrongAt = KEYS.map(() => LONG_AGO);
  private muddiedAt = LONG_AGO;

  constructor(private readonly stage: Stage) {}

  onEvent(event: ZombieEvent): void {
    if ('key' in event) this.pressedAt[event.key] = this.clock;
    if (event.kind === 'wrong') this.wrongAt[event.key] = this.clock;
    if (event.kind === 'step' || event.kind === 'chase') this.litAt = this.clock;
    if (event.kind === 'strike' && event.trick === 'mud') this.muddiedAt = this.clock;
  }

  tick(): void {
    this.clock++;
  }

  buttons(state: ZombieState): TouchButton[] {
    if (state.phase.kind === 'caught' || state.phase.kind === 'escaped') return [];
    const layout = layOut(this.stage);
    return KEYS.map((key) => {
      const rect = keyRect(layout, key);
      const blank = state.mode === 'classic' && !this.isLit(state, key);
      const draw = (look: Look): void =>
        blank ? this.drawBlank(key, rect) : this.drawKey(state, key, rect, look);
      return { action: actionOf(key), rect, blank, draw };
    });
  }

  private isLit(state: ZombieState, key: number): boolean {
    return !this.stage.waiting && state.phase.kind === 'chase' && key === state.key;
  }

  /** 1 as a wrong press lands on a key, then fading to 0. */
  private wrongnessOf(key: number): number {
    if (this.stage.waiting) return 0;
    return Math.max(0, 1 - (this.clock - itemAt(this.wrongAt, key)) / WRONG_TICKS);
  }

  private drawBlank(key: number, rect: Rect): void {
    const wrongness = this.wrongnessOf(key);
    if (wrongness === 0) return;
    const { x, y } = centreOf(rect);
    this.stage.paint.at(x, y, { scale: rect.w / KEY.w }, () => this.drawCross(0, wrongness));
  }

  private drawKey(state: ZombieState, key: number, rect: Rect, pointerLook: Look): void {
    const { paint, calm, waiting, t } = this.stage;
    const { x, y } = centreOf(rect);
    const lit = this.isLit(state, key);
    const wrongness = this.wrongnessOf(key);
    const pressed = !waiting && this.clock - itemAt(this.pressedAt, key) < PRESS_TICKS;
    const look = pressed ? 'down' : pointerLook;
    // In classic a key can follow itself, so it must be seen to arrive afresh.
    const popFrom = state.mode === 'classic' ? 0.4 : UNLIT_SCALE;
    const pop = lit ? lerp(popFrom, 1.03, easeOutBack((this.clock - this.litAt) / 9)) : UNLIT_SCALE;
    const wobble = calm ? 0 : Math.sin(this.clock * 1.4) * 6 * wrongness;

    paint.at(x + wobble, y, { scale: (rect.w / KEY.w) * pop }, () => {
      if (lit) this.drawLitCap(look);
      else this.drawUnlitCap(look);
      const faceY = look === 'down' ? 5 : -6;
      const muddy = !waiting && state.mode === 'night' && state.muddy.includes(key);
      if (muddy) this.drawMud(faceY, lit);
      this.drawLabel(key, faceY, lit && !muddy ? 60 : 48);
      const tag = waiting ? undefined : previewTag(state, key, t);
      if (tag) this.drawPreview(tag);
      if (wrongness > 0 && !lit) this.drawCross(faceY, wrongness);
    });
  }

  private drawUnlitCap(look: Look): void {
    this.stage.paint.cached(`zombie/key/${look}`, around({ x: 0, y: 0 }, KEY.w, KEY.h), (still) =>
      still.sprite('zombie/key-unlit', 0, 0, { look }),
    );
  }

  private drawLitCap(look: Look): void {
    const { paint } = this.stage;
    const halo = around({ x: 0, y: 1 }, KEY.w + 16, KEY.h + 16);
    // Its pop goes by whole ticks, so there are only a few sizes to keep.
    paint.cached(`zombie/lit-key/${look}`, halo, (still) => {
      still.panel(halo, '#ffc93c50', 30, 0);
      still.panel(inset(halo, 5, 6), COLOR.cream, 25, 0);
      still.sprite('zombie/key', 0, 0, { look });
    });
  }

  private drawLabel(key: number, y: number, size: number): void {
    const { paint } = this.stage;
    const binding = this.stage.binding(actionOf(key));
    if (binding.device === 'pad') drawPadButton(paint, binding.pad, { x: 0, y }, size * 1.2);
    else drawKeyLabel(paint, binding.key, { x: 0, y }, size);
  }

  private drawPreview(word: string): void {
    const { paint } = this.stage;
    paint.traceBox(around({ x: 0, y: 1 }, KEY.w + 2, KEY.h), 24);
    paint.strokePath(COLOR.sky, 6);
    paint.panel(around({ x: 0, y: 41 }, 84, 29), COLOR.sky, 12, 3);
    paint.text(word, 0, 41, { size: MIN_TEXT + 9, color: COLOR.ink, plain: true, maxWidth: 78 });
  }

  private drawMud(y: number, lit: boolean): void {
    const { paint, t } = this.stage;
    const landed = easeOut((this.clock - this.muddiedAt) / 10);
    paint.sprite('zombie/mud', 0, y + 4, { scale: lerp(1.8, 1.02, landed) });
    paint.oval(0, y, 27, 25, lit ? COLOR.gold : '#d9a877');
    paint.text(t('x{times}', { times: 2 }), 38, y - 30, { size: 28 });
  }

  private drawCross(y: number, alpha: number): void {
    const { paint } = this.stage;
    paint.at(0, y, { alpha: Math.min(1, alpha * 3) }, () => {
      const { ctx } = paint;
      ctx.lineCap = 'round';
      ctx.beginPath();
      for (const side of [-1, 1]) {
        ctx.moveTo(side * 26, -24);
        ctx.lineTo(-side * 26, 24);
      }
      paint.strokePath(COLOR.ink, 21);
      paint.strokePath(COLOR.red, 13);
    });
  }
}

function actionOf(key: number): string {
  return itemAt(CONTROLS.actions, key).id;
}

/** The coming key wears a tag. In a breather the tag counts down the seconds to the chase. */
function previewTag(state: ZombieState, key: number, t: Translate): string | undefined {
  // Before the first step, a newcomer would take the tag for the thing to press.
  if (state.mode === 'classic' || state.steps === 0 || isVeiled(state)) return undefined;
  if (state.phase.kind !== 'breather') return key === state.nextKey ? t('NEXT') : undefined;
  const left = Math.ceil((NIGHT.breatherTicks - state.phase.age) / TICKS_PER_SECOND);
  return key === state.key ? t('IN {seconds}', { seconds: left }) : undefined;
}
