// Between a command and the wheel.
import { actionBit, AXIS_MAX, IDLE, type Command } from '../../../sim/command.ts';
import { clamp } from '../../../sim/math.ts';
import { ACTION } from './state.ts';
import { STEERING_SPEED } from './tuning.ts';

/** From -1, hard left, to 1. */
export function steeringOf({ x }: Command): number {
  return clamp(x / AXIS_MAX, -1, 1);
}

/** A bot's hand on the left key (-1), the right key (1) or neither (0). */
export function holding(side: number): Command {
  if (side === 0) return IDLE;
  return { ...IDLE, held: actionBit(side < 0 ? ACTION.left : ACTION.right), x: side * AXIS_MAX };
}

/** It lets go where one more tick of steering would bring it no nearer. */
export function steerToward(target: number, x: number): Command {
  return holding(Math.abs(target - x) <= STEERING_SPEED / 2 ? 0 : Math.sign(target - x));
}
