import { actionBit, AXIS_MAX, IDLE, NO_PRESS, type Command } from '../../../sim/command.ts';
import { HEADINGS, STEP, type Heading } from './grid.ts';

/** A bot's hand: it holds one direction at a time, or none, just as a person at the keys does. */
export function createHand(): (heading: Heading | undefined) => Command {
  let held: Heading | undefined;
  return (heading) => {
    const isNew = heading !== held;
    held = heading;
    if (!heading) return IDLE;
    const action = HEADINGS.indexOf(heading);
    return {
      held: actionBit(action),
      press: isNew ? action : NO_PRESS,
      x: STEP[heading].x * AXIS_MAX,
      y: STEP[heading].y * AXIS_MAX,
    };
  };
}
