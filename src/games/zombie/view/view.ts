import { wholeOf } from '../../../framework/viewport.ts';
import { COLOR } from '../../../framework/theme.ts';
import { NO_PRESS, type Command } from '../../../sim/command.ts';
import type { SeatInput } from '../../controls.ts';
import type { Stage, TouchButton, View } from '../../view.ts';
import type { ZombieEvent, ZombieState } from '../rules/state.ts';
import { keyButtons } from './keypad.ts';
import { layOut } from './layout.ts';
import { project } from './lens.ts';

export class ZombieView implements View<ZombieState, ZombieEvent> {
  private keyAge: number;

  constructor(
    private readonly stage: Stage,
    state: ZombieState,
  ) {
    this.keyAge = state.ticks;
  }

  onEvent(event: ZombieEvent): void {
    if (event.kind === 'step') this.keyAge = 3;
  }

  tick(): void {
    this.keyAge++;
  }

  draw(state: ZombieState): void {
    const { paint, viewport, role } = this.stage;
    const { lens } = layOut(this.stage);
    paint.fill(wholeOf(viewport), COLOR.plum);
    paint.fill({ ...wholeOf(viewport), y: lens.horizon }, '#27404a');
    const { x, y, size } = project(
      lens,
      0,
      state.mode === 'night' ? state.lead : (1 - state.scale) * 20,
    );
    paint.icon('zombie/shambler-head', x, y, size, { anchorY: 1 });
    if (role === 'replay') for (const button of this.touchButtons(state)) button.draw('up');
  }

  touchButtons(state: ZombieState): TouchButton[] {
    return keyButtons(this.stage, state, this.keyAge);
  }

  resolve({ command, revealedLayout }: SeatInput, state: ZombieState): Command {
    return revealedLayout && command.press !== state.key
      ? { ...command, press: NO_PRESS }
      : command;
  }
}
