// Stand-ins for a person. Their commands are stored, so they may change without harm to old runs.
import type { Bot, Game, Setup } from '../../src/games/game.ts';
import { controlsOf } from '../../src/games/setup.ts';
import { actionBit, AXIS_MAX, IDLE, NO_PRESS, type Command } from '../../src/sim/command.ts';
import { chance, createRandom, nextInt, pick, type Random } from '../../src/sim/random.ts';
import type { Skill } from '../../src/sim/skill.ts';

/** The chance that each short stretch of play is a fumble. */
const FUMBLES = { tidy: 0, ragged: 0.06, clumsy: 0.25, wild: 1 };

export type Hands = 'idle' | `${keyof typeof FUMBLES} ${Skill}`;

function fumble(random: Random, actions: number): Command {
  if (chance(random, 0.2)) return IDLE;
  const axis = (): number =>
    pick(random, [-AXIS_MAX, 0, AXIS_MAX, nextInt(random, 2 * AXIS_MAX + 1) - AXIS_MAX]);
  return {
    held: nextInt(random, actionBit(actions)),
    press: nextInt(random, actions + 1) - 1,
    x: axis(),
    y: axis(),
  };
}

export function createHands(game: Game, setup: Setup, seat: number, hands: Hands): Bot<unknown> {
  if (hands === 'idle') return () => IDLE;
  const [manner, skill] = hands.split(' ') as [keyof typeof FUMBLES, Skill];
  const bot = game.createBot(skill, setup.seed, seat);
  const random = createRandom(setup.seed, 'fumbles', seat);
  const actions = controlsOf(game, setup.mode).actions.length;
  let ticksLeft = 0;
  let slip: Command | undefined;
  return (state) => {
    const meant = bot(state);
    if (ticksLeft-- > 0) return slip ? { ...slip, press: NO_PRESS } : meant;
    ticksLeft = nextInt(random, 30);
    slip = chance(random, FUMBLES[manner]) ? fumble(random, actions) : undefined;
    return slip ?? meant;
  };
}
