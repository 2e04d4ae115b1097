// The proof that the endless road is fair: a careful driver plays it through the real rules. It
// knows nothing of a car until that car has been on the screen for a slow person's reaction time.
import { IDLE, toAxis } from '../../../sim/command.ts';
import { cheapest } from '../../../sim/list.ts';
import { clamp } from '../../../sim/math.ts';
import { escapes } from './escape.ts';
import { rules } from './rules.ts';
import type { State } from './state.ts';
import { FAIRNESS, STEERING_SPEED } from './tuning.ts';

const { reactionBeats, sliceBeats, columnWidth } = FAIRNESS;

/** It moves only when it must, which is the way most likely to be caught in a trap. */
export function solve(seed: number, ticks: number): State {
  const state = rules.create({ seed, mode: 'endless' });
  const { player, traffic } = state;
  let target = player.x;
  while (state.tick < ticks && !state.endedBy) {
    if (state.tick % sliceBeats === 0) {
      const noticed = traffic.cars.filter((car) => car.showsAt + reactionBeats <= state.tick);
      const open = escapes(noticed, state.tick + sliceBeats);
      target = cheapest(open, (x) => Math.abs(x - player.x)) ?? target;
    }
    const limit = columnWidth / sliceBeats;
    const move = clamp(target - player.x, -limit, limit);
    rules.step(state, [{ ...IDLE, x: toAxis(move / STEERING_SPEED) }]);
  }
  return state;
}
