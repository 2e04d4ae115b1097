// How a bot presses keys, alone or at a party.
import { actionBit, IDLE, type Command } from '../../../sim/command.ts';
import { between, type Random } from '../../../sim/random.ts';
import { HAND_JITTER } from './tuning.ts';

export function pressing(key: number | undefined): Command {
  return key === undefined ? IDLE : { ...IDLE, held: actionBit(key), press: key };
}

/** A little sooner or later than `ticks`, since no person keeps exact time. */
export function about(random: Random, ticks: number): number {
  return Math.round(ticks * between(random, 1 - HAND_JITTER, 1 + HAND_JITTER));
}
