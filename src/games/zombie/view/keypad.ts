import type { Look } from '../../../framework/atlas.ts';
import { easeOut, easeOutBack } from '../../../framework/ease.ts';
import type { Translate } from '../../../framework/language.ts';
import { centreOf, type Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { itemAt } from '../../../sim/list.ts';
import { lerp } from '../../../sim/math.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { Paint, Stage, TouchButton } from '../../view.ts';
import { CONTROLS } from '../controls.ts';
import type { ZombieEvent, ZombieState } from '../rules/state.ts';
import { isVeiled } from '../rules/tricks.ts';
import { KEYS, NIGHT } from '../rules/tuning.ts';
import { drawFace, FACE_BOUNDS, KEY, middleOf, type Face } from './key-face.ts';
import { keyRect, layOut } from './layout.ts';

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

    const muddy = !waiting && state.mode === 'night' && state.muddy.includes(key);
    const face: Face = {
      lit,
      look,
      binding: this.stage.binding(actionOf(key)),
      mud: muddy ? easeOut((this.clock - this.muddiedAt) / 10) : undefined,
      tag: waiting ? undefined : previewTag(state, key, t),
    };
    const draw = (target: Paint): void => drawFace(target, t, face);

    paint.at(x + wobble, y, { scale: (rect.w / KEY.w) * pop }, () => {
      // A key that is popping, or has mud flying at it, looks different on every tick.
      if (lit || (face.mud ?? 1) < 1) draw(paint);
      else paint.cached(`zombie/face/${key}`, FACE_BOUNDS, draw, { edition: JSON.stringify(face) });
      if (wrongness > 0 && !lit) this.drawCross(middleOf(look), wrongness);
    });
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
