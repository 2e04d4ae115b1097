import { CAUGHT_TICKS, ESCAPED_TICKS } from '../rules/chase/tuning.ts';
import { READY_TICKS } from '../rules/classic/tuning.ts';
import { readyTicksOn } from '../rules/gauntlet/tuning.ts';
import { isGauntlet, type Event, type State } from '../rules/state.ts';

/** What one frame is drawn from. Times are in ticks. */
export interface Moment<Mode extends State = State> {
  readonly state: Mode;
  readonly alpha: number;
  readonly clock: number;
  /** How long the present phase has lasted. */
  readonly phaseAge: number;
  /** The daily clock can stop a chase in mid-stride, and the view ticks on through the ending. */
  readonly isHalted: boolean;
  /** How long ago an event last happened in this try; Infinity if the view has not seen it. */
  readonly since: (kind: Event['kind']) => number;
}

/** For a view that joins a run: Infinity where the state does not say, as if long under way. */
export function phaseAgeOf(state: State): number {
  const { phase, level, retries } = state;
  if (!('ticksLeft' in phase)) return Infinity;
  const ready = isGauntlet(state) ? readyTicksOn(level, retries > 0) : READY_TICKS;
  return { ready, caught: CAUGHT_TICKS, escaped: ESCAPED_TICKS }[phase.kind] - phase.ticksLeft;
}

export function isOpeningCard({ phase, level, retries }: State): boolean {
  return phase.kind === 'ready' && level === 1 && retries === 0;
}

export function isDown({ phase }: State): boolean {
  return phase.kind === 'caught' || phase.kind === 'lost';
}

export function isInTheDark(state: State): boolean {
  return isDown(state) && isGauntlet(state) && state.lostTo === 'candle';
}
