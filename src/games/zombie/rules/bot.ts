import { actionBit, IDLE } from '../../../sim/command.ts';
import { between, chance, createRandom } from '../../../sim/random.ts';
import type { Skill } from '../../../sim/skill.ts';
import type { Bot } from '../../game.ts';
import { anotherKey } from './night.ts';
import type { ZombieState } from './state.ts';
import { HAND_JITTER, HANDS } from './tuning.ts';

/** Finds the live key and presses it, at an uneven human pace and with the odd slip. */
export function createBot(skill: Skill, seed: number): Bot<ZombieState> {
  const { ticksPerKey, slips } = HANDS[skill];
  const random = createRandom(seed, 'bot');
  const searchTicks = (): number =>
    Math.round(ticksPerKey * between(random, 1 - HAND_JITTER, 1 + HAND_JITTER));
  let ticksLeft = searchTicks();

  return ({ phase, key }) => {
    if (phase.kind !== 'chase' || --ticksLeft > 0) return IDLE;
    ticksLeft = searchTicks();
    const press = chance(random, slips) ? anotherKey(random, key) : key;
    return { ...IDLE, held: actionBit(press), press };
  };
}
