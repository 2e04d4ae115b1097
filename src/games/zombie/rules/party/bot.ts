// A party bot has the solo bot's hands. It mashes mud away, and throws its own at whoever scores best.
import { IDLE } from '../../../../sim/command.ts';
import { cheapest, itemAt } from '../../../../sim/list.ts';
import { chance, createRandom, shuffled } from '../../../../sim/random.ts';
import { REACTION_TICKS, type Skill } from '../../../../sim/skill.ts';
import { seconds } from '../../../../sim/time.ts';
import type { Bot } from '../../../game.ts';
import { about, pressing } from '../hands.ts';
import { HANDS } from '../tuning.ts';
import { otherKey } from './presses.ts';
import { isTurning, litKeyOf, targetOf, type Runner, type Stampede } from './state.ts';
import { PARTY_KEYS } from './tuning.ts';

const MASH_TICKS = seconds(0.15);
/** The share of throws that go at anyone at all. */
const WHIM = 0.35;

type Task = 'wait' | 'read' | 'wipe' | 'aim';

function taskOf(state: Stampede, own: Runner): Task {
  const isDown = state.tick < own.upAt || isTurning(own, state.tick);
  if (state.phase.kind !== 'chase' || isDown) return 'wait';
  if (own.mud > 0) return 'wipe';
  return litKeyOf(state, own) === undefined ? 'aim' : 'read';
}

export function createStampedeBot(skill: Skill, seed: number, seat: number): Bot<Stampede> {
  const { ticksPerKey, slips } = HANDS[skill];
  const random = createRandom(seed, 'party bot', seat);
  let task: Task = 'wait';
  let ticksLeft = 0;

  function aim(state: Stampede): number | undefined {
    const keys = shuffled(random, [...PARTY_KEYS.keys()]);
    const weight = chance(random, WHIM) ? 0 : -1;
    return cheapest(keys, (key) => {
      const target = targetOf(state, seat, key);
      return target ? weight * itemAt(state.points, target.seat) : Infinity;
    });
  }

  return (state) => {
    const own = itemAt(state.runners, seat);
    const now = taskOf(state, own);
    if (now !== task)
      ticksLeft = about(random, now === 'wipe' ? REACTION_TICKS[skill] : ticksPerKey);
    task = now;
    if (task === 'wait' || --ticksLeft > 0) return IDLE;
    ticksLeft = about(random, task === 'wipe' ? MASH_TICKS : ticksPerKey);
    if (task === 'aim') return pressing(aim(state));
    if (task === 'wipe') return pressing(0);
    return pressing(chance(random, slips) ? otherKey(random, own.key) : own.key);
  };
}
