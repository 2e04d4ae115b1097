import { NO_PRESS, type Command } from '../../../sim/command.ts';
import type { Phase } from '../rules/state.ts';
import { CARD_GUARD_TICKS } from '../rules/tuning.ts';

/** The rules ignore a press early in a level's card. This keeps the latest until they will take it. */
export function keepEarlyTurn(): (command: Command, phase: Phase) => Command {
  let kept = NO_PRESS;
  return (command, phase) => {
    const press = command.press === NO_PRESS ? kept : command.press;
    const isEarly = phase.kind === 'card' && phase.ticks + 1 < CARD_GUARD_TICKS;
    kept = isEarly ? press : NO_PRESS;
    return { ...command, press: isEarly ? NO_PRESS : press };
  };
}
