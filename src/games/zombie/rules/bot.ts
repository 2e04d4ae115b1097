import { IDLE } from '../../../sim/command.ts';
import { chance, createRandom } from '../../../sim/random.ts';
import type { Skill } from '../../../sim/skill.ts';
import type { Bot } from '../../game.ts';
import { about, pressing } from './hands.ts';
import { anotherKey } from './night.ts';
import type { ZombieState } from './state.ts';
import { HANDS } from './tuning.ts';

/** Finds the live key and presses it, at an uneven human pace and with the odd slip. */
export function createBot(skill: Skill, seed: number): Bot<ZombieState> {
  const { ticksPerKey, slips } = HANDS[skill];
  const random = createRandom(seed, 'bot');
  let ticksLeft = about(random, ticksPerKey);

  return ({ phase, key }) => {
    if (phase.kind !== 'chase' || --ticksLeft > 0) return IDLE;
    ticksLeft = about(random, ticksPerKey);
    return pressing(chance(random, slips) ? anotherKey(random, key) : key);
  };
}
