// The bot plays on the title screen, fills empty seats, and measures the balance for `simulate`.
import type { Bot } from '../../../../../src/games/game.ts';
import { IDLE, NO_PRESS, toAxis } from '../../../../../src/sim/command.ts';
import { cheapest, itemAt } from '../../../../../src/sim/list.ts';
import { createDelay, REACTION_TICKS, type Skill } from '../../../../../src/sim/skill.ts';
import { distance, length, type Point } from '../../../../../src/sim/vector.ts';
import { ROLL_ACTION } from './rules.ts';
import type { Slime, State } from './state.ts';
import { SLIME } from './tuning.ts';

const [ROLLS_WITHIN, DODGES_WITHIN] = [70, 100];
/** How much of its slowness a bot makes up for by guessing where a slime has got to. */
const FORESIGHT = { novice: 0, regular: 0.5, expert: 1 };

export function createBot(skill: Skill, _seed: number, seat: number): Bot<State> {
  const slowEyes = createDelay<{ apple: Point; slimes: Slime[] }>(REACTION_TICKS[skill]);
  const ahead = REACTION_TICKS[skill] * FORESIGHT[skill];
  return (state) => {
    const hero = itemAt(state.heroes, seat);
    const { apple, slimes } = slowEyes({
      apple: state.apple,
      slimes: state.slimes.map((one) => ({
        ...one,
        x: one.x + one.dx * ahead,
        y: one.y + one.dy * ahead,
      })),
    });
    const grown = slimes.filter(({ age }) => age >= SLIME.growTicks);
    const nearest = cheapest(grown, (slime) => distance(slime, hero));
    const rolls = hero.canRoll && nearest && distance(nearest, hero) < ROLLS_WITHIN;
    const way = toward(hero, rolls ? nearest : apple);
    for (const slime of hero.canRoll ? [] : slimes) {
      const fear = 3 * Math.max(0, 1 - distance(slime, hero) / DODGES_WITHIN);
      const away = toward(slime, hero);
      way.x += away.x * fear;
      way.y += away.y * fear;
    }
    const { x, y } = toward({ x: 0, y: 0 }, way);
    return { ...IDLE, x: toAxis(x), y: toAxis(y), press: rolls ? ROLL_ACTION : NO_PRESS };
  };
}

/** One unit long. */
function toward(from: Point, to: Point): Point {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const gap = length(x, y) || 1;
  return { x: x / gap, y: y / gap };
}
