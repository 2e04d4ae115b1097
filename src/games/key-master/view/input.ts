import { centreOf } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { NO_PRESS, type Command } from '../../../sim/command.ts';
import { drawThumbButton } from '../../kit/glyphs.ts';
import { HEADINGS } from '../../maze/rules/grid.ts';
import type { Stage, TouchButton } from '../../view.ts';
import type { Phase } from '../rules/chase/state.ts';
import { dashCharge } from '../rules/gauntlet/dash.ts';
import type { GauntletState } from '../rules/gauntlet/state.ts';
import { dashButtonRect } from './layout.ts';
import { drawArc } from './signs.ts';

/** A level's card outlasts the rules' memory for a turn, so this presses it again at the start. */
export class EarlyTurn {
  private action = NO_PRESS;

  resolve(command: Command, phase: Phase): Command {
    const isTurn = HEADINGS[command.press] !== undefined;
    if (isTurn) this.action = phase.kind === 'ready' ? command.press : NO_PRESS;
    if (phase.kind !== 'chase' || command.press !== NO_PRESS) return command;
    const press = this.action;
    this.action = NO_PRESS;
    return { ...command, press };
  }
}

export function dashButton(stage: Stage, state: GauntletState): TouchButton {
  const rect = dashButtonRect(stage);
  return {
    action: 'dash',
    rect,
    draw(look) {
      const charge = dashCharge(state.dash);
      const color = charge === 1 ? COLOR.cream : COLOR.slate;
      drawThumbButton(stage.paint, rect, look, { icon: 'key-master/dash', color });
      drawArc(stage.paint, centreOf(rect), rect.w * 0.4, charge, COLOR.sky, 6);
    },
  };
}
