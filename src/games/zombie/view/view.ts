import { arc, easeOut, easeOutBack } from '../../../framework/ease.ts';
import { centreOf, inset } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { wholeOf } from '../../../framework/viewport.ts';
import { NO_PRESS, type Command } from '../../../sim/command.ts';
import { approach, progress } from '../../../sim/math.ts';
import type { SeatInput } from '../../controls.ts';
import { Juice } from '../../kit/juice.ts';
import type { Stage, TouchButton, View } from '../../view.ts';
import type { ZombieEvent, ZombieState } from '../rules/state.ts';
import { isVeiled } from '../rules/tricks.ts';
import { NIGHT } from '../rules/tuning.ts';
import { drawBackdrop } from './backdrop.ts';
import { drawCards } from './cards.ts';
import { CUES, dangerOf, Director, isDawn } from './director.ts';
import { Feedback } from './feedback.ts';
import { drawGauges } from './gauges.ts';
import { Keypad } from './keypad.ts';
import { layOut, type Layout } from './layout.ts';
import type { Lens } from './lens.ts';
import { drawDread, drawJaws, drawMist } from './overlays.ts';
import { drawReadouts } from './readouts.ts';
import { drawScene } from './scene.ts';

/** The backdrop reaches this far past the screen, so that no shake or tilt shows its edge. */
const OVERSCAN = 24;
const SUNRISE_TICKS = 45;

export class ZombieView implements View<ZombieState, ZombieEvent> {
  private readonly juice: Juice;
  private readonly director: Director;
  private readonly feedback: Feedback;
  private readonly keypad: Keypad;
  /** A whole number for each chase, and in between while the sun rises. */
  private hour: number;
  private mist = 0;
  private dread = 0;
  private ghost: ZombieState | undefined;

  constructor(
    private readonly stage: Stage,
    state: ZombieState,
  ) {
    this.juice = new Juice(stage);
    this.director = new Director(stage, state);
    this.feedback = new Feedback(stage, this.juice, this.director);
    this.keypad = new Keypad(stage);
    this.hour = hourOf(state);
  }

  onEvent(event: ZombieEvent, state: ZombieState): void {
    const { director } = this;
    if (event.kind === 'step') director.move(1);
    if (state.mode === 'classic') {
      if (event.kind === 'escaped') director.passGate(0);
    } else if (event.kind === 'wrong') {
      director.move(-NIGHT.stumbleSteps);
    } else if (event.kind === 'gate' && state.phase.kind === 'breather') {
      director.passGate(state.chase - 1);
    }
    this.keypad.onEvent(event);
    this.feedback.onEvent(event, state);
  }

  tick(state: ZombieState, ghost?: ZombieState): void {
    this.ghost = ghost;
    this.juice.tick();
    this.keypad.tick();
    if (this.juice.frozen) {
      this.director.notePhase(state);
      return;
    }
    this.director.tick(state);
    this.feedback.tick(state);
    // Fading the whole sky is costly, so it is kept for dawn. The other hours turn as a gate slams.
    if (isDawn(state)) this.hour = approach(this.hour, hourOf(state), 1 / SUNRISE_TICKS);
    else if (this.director.phaseAge >= CUES.slam) this.hour = hourOf(state);
    this.mist = approach(this.mist, Number(isVeiled(state)), 0.06);
    this.dread = approach(this.dread, state.phase.kind === 'caught' ? 1 : dangerOf(state), 0.04);
  }

  draw(state: ZombieState, alpha: number): void {
    const { stage, juice, director } = this;
    const { paint, role, calm } = stage;
    const layout = layOut(stage);
    const screen = wholeOf(stage.viewport);
    const between = juice.frozen ? 1 : alpha;
    const clock = juice.clock + between;
    const bob = calm ? 0 : arc(director.stride) * 4;

    paint.at(juice.offset.x, juice.offset.y + bob, {}, () => {
      paint.snap();
      this.drawSky(layout.lens);
      drawScene(paint, screen, layout.lens, director.scene(state, between, clock));
    });
    if (this.mist > 0) drawMist(paint, screen, layout.lens, calm ? 0 : clock, this.mist);
    if (this.dread > 0) {
      drawDread(paint, screen, this.dread * (calm ? 0.8 : 0.75 + 0.25 * this.feedback.pulse));
    }
    juice.drawParticles(alpha);
    // Floating words go under the display, so that they never hide a warning.
    juice.drawFloaters(alpha);
    if (role === 'attract') return;
    this.drawDisplay(layout, state);
    if (state.phase.kind === 'caught') this.drawBite(director.phaseAge + between);
  }

  touchButtons(state: ZombieState): TouchButton[] {
    return this.keypad.buttons(state);
  }

  /** The key that shows a keyboard's letters to be other than those drawn is not the player's slip. */
  resolve({ command, revealedLayout }: SeatInput, state: ZombieState): Command {
    return revealedLayout && command.press !== state.key
      ? { ...command, press: NO_PRESS }
      : command;
  }

  private drawDisplay(layout: Layout, state: ZombieState): void {
    const { stage, director } = this;
    const keys = this.keypad.buttons(state);
    drawReadouts(stage, layout, state, this.ghost);
    if (keys.length > 0) drawGauges(stage, layout, state, director.shownLead, this.feedback.pulse);
    drawCards(stage, layout, state, director.phaseAge);
    // In play the shell draws the keys, since it knows which one a pointer is on.
    if (stage.role === 'replay') for (const key of keys) key.draw('up');
  }

  private drawSky(lens: Lens): void {
    const { paint, viewport } = this.stage;
    const area = inset(wholeOf(viewport), -OVERSCAN);
    const layer = (hour: number): void => {
      const key = `zombie/backdrop/${hour}/${lens.x}/${lens.horizon}/${lens.reach}`;
      paint.cached(key, area, (still) => drawBackdrop(still, area, lens, hour));
    };
    const earlier = Math.floor(this.hour);
    layer(earlier);
    if (this.hour > earlier)
      paint.at(0, 0, { alpha: this.hour - earlier }, () => layer(earlier + 1));
  }

  private drawBite(age: number): void {
    const { paint, viewport, calm } = this.stage;
    const screen = wholeOf(viewport);
    const closing = progress(age, CUES.bite - 16, CUES.bite);
    if (closing === 0) return;
    paint.at(0, 0, { alpha: calm ? closing : 1 }, () =>
      drawJaws(paint, screen, calm ? 1 : closing ** 2),
    );
    if (closing < 1) return;
    const { x, y } = centreOf(screen);
    const since = age - CUES.bite;
    const pose = {
      scale: calm ? 1 : easeOutBack(since / 10),
      alpha: easeOut(since / 6),
      rotation: -0.08,
    };
    paint.at(x + this.juice.offset.x, y, pose, () =>
      paint.text('CHOMP!', 0, 0, { size: 110, color: COLOR.red }),
    );
  }
}

function hourOf(state: ZombieState): number {
  return state.mode === 'night' ? state.escapes : 0;
}
