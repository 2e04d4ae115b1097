// What the view asks of a state, in either mode.
import { itemAt } from '../../../sim/list.ts';
import { progress } from '../../../sim/math.ts';
import type { ZombieState } from '../rules/state.ts';
import { CHASES, CLASSIC } from '../rules/tuning.ts';
import { COSTUMES, type Costume } from './costumes.ts';

const DANGER_STEPS = 5.5;

/** The gap in steps. */
export function leadOf(state: ZombieState): number {
  if (state.mode === 'night') return state.lead;
  return (CLASSIC.deathAt - state.thousandths) / CLASSIC.shrinkPerStep;
}

/** From 0, at a safe distance, to 1. */
export function dangerOf(state: ZombieState): number {
  return state.phase.kind === 'chase' ? progress(leadOf(state), DANGER_STEPS, 1) : 0;
}

export function isDawn(state: ZombieState): boolean {
  return state.mode === 'night' && state.phase.kind === 'escaped';
}

export function chaseOf(state: ZombieState): number {
  return state.mode === 'night' ? state.chase : 0;
}

export function costumeOf(chase: number): Costume {
  return COSTUMES[itemAt(CHASES, chase).pursuer];
}

/** How many gates lie behind, each of which turns the sky toward dawn. */
export function hourOf(state: ZombieState): number {
  return state.mode === 'night' ? state.escapes : 0;
}
