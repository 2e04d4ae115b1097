import { TICKS_PER_SECOND } from '../../../../sim/time.ts';
import { hindmost, type Runner, type Stampede } from '../../rules/party/state.ts';
import { HORDE } from '../../rules/party/tuning.ts';

/** The whole seconds until a grab, once it is near enough to warn of. */
export function secondsToGrab({ phase, grabTicks }: Stampede): number | undefined {
  const isNear = phase.kind === 'chase' && grabTicks <= HORDE.warningTicks;
  return isNear ? Math.ceil(grabTicks / TICKS_PER_SECOND) : undefined;
}

/** Whether the coming grab would take this runner, as things stand. */
export function isInDanger(state: Stampede, runner: Runner): boolean {
  return secondsToGrab(state) !== undefined && hindmost(state).includes(runner);
}
