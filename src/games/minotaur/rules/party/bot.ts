// A rival waiter: it gathers, serves, runs at fuller trays, and keeps clear of lighter ones.
import { cheapest, itemAt } from '../../../../sim/list.ts';
import { shuffled, type Random } from '../../../../sim/random.ts';
import type { Skill } from '../../../../sim/skill.ts';
import { TICKS_PER_SECOND } from '../../../../sim/time.ts';
import type { Point } from '../../../../sim/vector.ts';
import type { Bot } from '../../../game.ts';
import { CENTRE, isInCourt, turnsOf } from '../../../maze/rules/arena.ts';
import { sameTile, tileOf, type Heading } from '../../../maze/rules/grid.ts';
import type { DistanceField } from '../../../maze/rules/paths.ts';
import { createRivalBot, headAway, headFor, whereabouts } from '../../../maze/rules/rival-bot.ts';
import type { Habits } from '../../../maze/rules/rival-bot.ts';
import { isUp } from '../../../maze/rules/rivals.ts';
import { WAITER, waiterSpeed } from '../tuning.ts';
import type { RushState, RushWaiter } from './state.ts';
import { BELL_TICK } from './tuning.ts';

interface Style {
  /** Steps that it would go for one more dish, with one and with two on its tray. */
  readonly greed: readonly [number, number];
  /** Steps within which it runs at a fuller tray. */
  readonly spite: number;
  /** Steps within which it reckons with the Minotaur, and with a lighter tray. */
  readonly foresight: number;
  readonly wariness: number;
}

const STYLES: Readonly<Record<Skill, Style>> = {
  novice: { greed: [4, 2], spite: 0, foresight: 2, wariness: 0 },
  regular: { greed: [8, 5], spite: 4, foresight: 3, wariness: 2 },
  expert: { greed: [12, 9], spite: 4, foresight: 4, wariness: 3 },
};

/** Steps that it would go round, for each step too near to a danger. */
const CAUTION = { minotaur: 5, rival: 2 } as const;
/** Seconds that it wants to spare before the bell. */
const MARGIN = 1.5;

/** The court's tiles, but for the one where he eats. */
const COURT = [-1, 0].flatMap((x) => turnsOf({ x: CENTRE.x + x, y: CENTRE.y - 1 }));

interface Sight {
  readonly minotaur: readonly Point[];
  readonly isDining: boolean;
  readonly rivals: readonly { readonly at: readonly Point[]; readonly load: number }[];
  readonly offerings: readonly Point[];
}

export function createRushBot(skill: Skill, seed: number, seat: number): Bot<RushState> {
  return createRivalBot<RushState, Sight>(skill, seed, seat, {
    self: ({ phase, waiters }) =>
      phase === 'serving' ? waiters.find((one) => one.seat === seat && isUp(one)) : undefined,
    look: ({ maze, minotaur, waiters, offerings }) => ({
      minotaur: whereabouts(maze, minotaur),
      isDining: minotaur.mind.kind === 'eating',
      rivals: waiters
        .filter((other) => other.seat !== seat && isUp(other))
        .map((other) => ({ at: whereabouts(maze, other), load: other.tray.length })),
      offerings: offerings.map(tileOf),
    }),
    decide: (state, sight, habits) =>
      decide(state, itemAt(state.waiters, seat), sight, STYLES[skill], habits),
  });
}

function decide(
  state: RushState,
  self: RushWaiter,
  sight: Sight,
  style: Style,
  habits: Habits,
): Heading | undefined {
  const { maze } = state;
  const { whims } = habits;
  const load = self.tray.length;
  const fromHim = habits.stepsFrom(sight.minotaur);
  const lighter = sight.rivals.filter((rival) => load > 0 && rival.load <= load);
  const fromLighter = habits.stepsFrom(lighter.flatMap(({ at }) => at));
  const berth = self.safeTicks > 0 ? 0 : sight.isDining ? 1 : style.foresight;
  const toll = (tile: Readonly<Point>): number =>
    Math.max(0, berth - fromHim(tile)) * CAUTION.minotaur +
    Math.max(0, style.wariness - fromLighter(tile)) * CAUTION.rival;

  const steps = habits.stepsFrom([self]);
  const goal = chooseGoal(state, self, sight, style, { steps, toll, whims });
  const way = goal && headFor(maze, self, goal, toll);
  return way ?? headAway(maze, self, fromHim, whims);
}

interface Reckoning {
  readonly steps: DistanceField;
  readonly toll: (tile: Readonly<Point>) => number;
  readonly whims: Random;
}

function chooseGoal(
  state: RushState,
  self: RushWaiter,
  sight: Sight,
  { greed, spite }: Style,
  { steps, toll, whims }: Reckoning,
): Point | undefined {
  const load = self.tray.length;
  const cost = (tile: Point): number => steps(tile) + toll(tile);
  // It knows at once what has been taken from under its nose.
  const offerings = sight.offerings.filter(
    (seen) => steps(seen) > 2 || state.offerings.some((still) => sameTile(still, seen)),
  );
  const dish = cheapest(shuffled(whims, offerings), cost);
  const door = cheapest(shuffled(whims, COURT), cost);
  const secondsLeft = (BELL_TICK - state.tick) / TICKS_PER_SECOND;
  const isLate = door && secondsLeft < steps(door) / waiterSpeed(load) + MARGIN;
  if (load === WAITER.traySize || (load > 0 && isLate)) return door;

  const marks = sight.rivals.filter((rival) => rival.load > Math.max(1, load));
  const mark = cheapest(
    marks.flatMap(({ at }) => at.slice(-1)).filter((tile) => !isInCourt(tile)),
    cost,
  );
  if (mark && cost(mark) <= Math.min(spite, dish ? cost(dish) + 1 : spite)) return mark;
  return load === 0 || (dish && cost(dish) <= itemAt(greed, load - 1)) ? dish : door;
}
