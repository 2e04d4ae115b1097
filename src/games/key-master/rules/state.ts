import type { Guard } from './chase/state.ts';
import type { HunterTuning } from './chase/tuning.ts';
import type { ClassicEvent, ClassicState } from './classic/state.ts';
import { tuningOf } from './classic/tuning.ts';
import type { GauntletEvent, GauntletState } from './gauntlet/state.ts';
import { hunterOn } from './gauntlet/tuning.ts';

export type State = ClassicState | GauntletState;
export type Event = ClassicEvent | GauntletEvent;

/** Classic's state is frozen as released, so it has no field that names its mode. */
export function isGauntlet(state: State): state is GauntletState {
  return 'lives' in state;
}

export function guardsOf(state: State): readonly Guard[] {
  return isGauntlet(state) ? state.guards : [];
}

export function hunterTuningOf(state: State): HunterTuning {
  return isGauntlet(state) ? hunterOn(state.level) : tuningOf(state.level);
}
