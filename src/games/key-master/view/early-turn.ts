import { NO_PRESS, type Command } from '../../../sim/command.ts';
import { HEADINGS } from '../../maze/rules/grid.ts';
import type { Phase } from '../rules/chase/state.ts';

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
