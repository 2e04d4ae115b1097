import { arc, easeOut, easeOutBack } from '../../../framework/ease.ts';
import { centreOf } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { wholeOf } from '../../../framework/viewport.ts';
import { NO_PRESS, type Command } from '../../../sim/command.ts';
import { approach, progress } from '../../../sim/math.ts';
import type { Point } from '../../../sim/vector.ts';
import type { SeatInput } from '../../controls.ts';
import { drawThrough } from '../../kit/camera.ts';
import { Juice } from '../../kit/juice.ts';
import type { Stage, TouchButton, View } from '../../view.ts';
import type { ZombieEvent, ZombieState } from '../rules/state.ts';
import { isVeiled } from '../rules/tricks.ts';
import { Animator, TIMING } from './animator.ts';
import { drawCards } from './cards.ts';
import { dangerOf, hourOf, isDawn } from './chase.ts';
import { Effects } from './effects.ts';
import { drawGauges } from './gauges.ts';
import { Keypad } from './keypad.ts';
import { layOut, type Layout } from './layout.ts';
import { drawDread, drawJaws, drawMist } from './overlays.ts';
import { drawReadouts } from './readouts.ts';
import { drawScene } from './scene.ts';
import { drawSky } from './sky.ts';

const SUNRISE_TICKS = 45;

export class ZombieView implements View<ZombieState, ZombieEvent> {
  private readonly juice: Juice;
  private readonly animator: Animator;
  private readonly effects: Effects;
  private readonly keypad: Keypad;
  /** A whole number for each chase, and in between while the sun rises. */
  private hour: number;
  private mist: number;
  private dread: number;
  private ghost: ZombieState | undefined;

  constructor(
    private readonly stage: Stage,
    state: ZombieState,
  ) {
    this.juice = new Juice(stage);
    this.animator = new Animator(stage, state);
    this.effects = new Effects(this.juice, this.animator, state);
    this.keypad = new Keypad(stage);
    this.hour = hourOf(state);
    this.mist = Number(isVeiled(state));
    this.dread = dreadOf(state);
  }

  onEvent(event: ZombieEvent, state: ZombieState): void {
    this.animator.onEvent(event, state);
    this.keypad.onEvent(event);
    this.effects.onEvent(event, state);
  }

  tick(state: ZombieState, ghost?: ZombieState): void {
    this.ghost = ghost;
    this.keypad.tick();
    if (!this.juice.tick()) {
      this.animator.notePhase(state);
      return;
    }
    this.animator.tick(state);
    this.effects.tick(state);
    // Fading the whole sky is costly, so it is kept for dawn. The other hours turn as a gate slams.
    if (isDawn(state)) this.hour = approach(this.hour, hourOf(state), 1 / SUNRISE_TICKS);
    else if (this.animator.phaseAge >= TIMING.slam) this.hour = hourOf(state);
    this.mist = approach(this.mist, Number(isVeiled(state)), 0.06);
    this.dread = approach(this.dread, dreadOf(state), 0.04);
  }

  draw(state: ZombieState, between: number): void {
    const { stage, juice, animator } = this;
    const { paint, role, calm } = stage;
    const layout = layOut(stage);
    const screen = wholeOf(stage.viewport);
    const { alpha, clock } = juice.moment(between);
    const bob = calm ? 0 : arc(animator.stride) * 4;

    drawThrough(paint, { centre: { x: 0, y: bob } }, juice.offset, () => {
      drawSky(stage, layout.lens, this.hour);
      drawScene(paint, screen, layout.lens, animator.scene(state, alpha, clock));
    });
    if (this.mist > 0) drawMist(paint, screen, layout.lens, calm ? 0 : clock, this.mist);
    if (this.dread > 0) {
      drawDread(paint, screen, this.dread * (calm ? 0.8 : 0.75 + 0.25 * this.effects.pulse));
    }
    juice.drawParticles(alpha);
    // Floating words go under the display, so that they never hide a warning.
    juice.drawFloaters(alpha);
    if (role === 'attract') return;
    this.drawDisplay(layout, state);
    if (state.phase.kind === 'caught') this.drawBite(animator.phaseAge + alpha);
  }

  touchButtons(state: ZombieState): TouchButton[] {
    return this.keypad.buttons(state);
  }

  readyAt(): Point {
    return centreOf(layOut(this.stage).banner);
  }

  /** The key that shows a keyboard's letters to be other than those drawn is not the player's slip. */
  resolve({ command, revealedLayout }: SeatInput, state: ZombieState): Command {
    return revealedLayout && command.press !== state.key
      ? { ...command, press: NO_PRESS }
      : command;
  }

  private drawDisplay(layout: Layout, state: ZombieState): void {
    const { stage, animator } = this;
    const keys = this.keypad.buttons(state);
    drawReadouts(stage, layout, state, this.ghost);
    if (keys.length > 0) drawGauges(stage, layout, state, animator.shownLead, this.effects.pulse);
    drawCards(stage, layout, state, animator.phaseAge);
    // In play the shell draws the keys, since it knows which one a pointer is on.
    if (stage.role === 'replay') for (const key of keys) key.draw('up');
  }

  private drawBite(age: number): void {
    const { paint, viewport, calm, t } = this.stage;
    const screen = wholeOf(viewport);
    const closing = progress(age, TIMING.bite - 16, TIMING.bite);
    if (closing === 0) return;
    paint.at(0, 0, { alpha: calm ? closing : 1 }, () =>
      drawJaws(paint, screen, calm ? 1 : closing ** 2),
    );
    if (closing < 1) return;
    const { x, y } = centreOf(screen);
    const since = age - TIMING.bite;
    const pose = {
      scale: calm ? 1 : easeOutBack(since / 10),
      alpha: easeOut(since / 6),
      rotation: -0.08,
    };
    paint.at(x + this.juice.offset.x, y, pose, () =>
      paint.text(t('CHOMP!'), 0, 0, { size: 110, color: COLOR.red, maxWidth: screen.w - 40 }),
    );
  }
}

function dreadOf(state: ZombieState): number {
  return state.phase.kind === 'caught' ? 1 : dangerOf(state);
}
