// A rival mouse: it races for a loose key, runs it round whoever is in the way, or heads off its carrier.
import { itemAt } from '../../../../sim/list.ts';
import type { Skill } from '../../../../sim/skill.ts';
import type { Point } from '../../../../sim/vector.ts';
import type { Bot } from '../../../game.ts';
import { tileOf, type Heading, type Maze } from '../../../maze/rules/grid.ts';
import { findPath } from '../../../maze/rules/paths.ts';
import { createRivalBot, headFor, whereabouts } from '../../../maze/rules/rival-bot.ts';
import type { Habits } from '../../../maze/rules/rival-bot.ts';
import { isUp } from '../../../maze/rules/rivals.ts';
import { carrierOf, type Mouse, type OneKeyState } from './state.ts';

interface Style {
  /** Steps within which it reckons with the cat, and, with the key, with other mice. */
  readonly foresight: number;
  readonly wariness: number;
  /** How many steps of the carrier's way it reads, looking for a place to cut in. */
  readonly cunning: number;
}

const STYLES: Readonly<Record<Skill, Style>> = {
  novice: { foresight: 1, wariness: 0, cunning: 1 },
  regular: { foresight: 2, wariness: 2, cunning: 6 },
  expert: { foresight: 3, wariness: 2, cunning: 14 },
};

/** Steps that it would go round, for each step too near to a danger. */
const CAUTION = { cat: 5, rival: 3, bowling: 3 } as const;

interface Sight {
  readonly door: Point;
  /** Where it lies or will land, or its carrier's whereabouts. */
  readonly key: readonly Point[];
  readonly isCarried: boolean;
  /** Nowhere while it is harmless. */
  readonly cat: readonly Point[];
  readonly rivals: readonly Point[];
}

export function createOneKeyBot(skill: Skill, seed: number, seat: number): Bot<OneKeyState> {
  return createRivalBot<OneKeyState, Sight>(skill, seed, seat, {
    self: ({ phase, mice }) =>
      phase === 'ready' ? undefined : mice.find((one) => one.seat === seat && isUp(one)),
    look: (state) => look(state, seat),
    decide(state, sight, habits) {
      const play = state.key.carrier === seat ? carry : goForKey;
      return play(state.maze, itemAt(state.mice, seat), sight, STYLES[skill], habits);
    },
  });
}

function look(state: OneKeyState, seat: number): Sight {
  const { maze, mice, cat, key, door } = state;
  const carrier = carrierOf(state);
  return {
    door,
    key: carrier ? whereabouts(maze, carrier) : [tileOf(key)],
    isCarried: carrier !== undefined,
    cat: cat.mind === 'hunting' || cat.mind === 'waking' ? whereabouts(maze, cat) : [],
    rivals: mice.flatMap((one) => (one.seat !== seat && isUp(one) ? whereabouts(maze, one) : [])),
  };
}

function carry(
  maze: Maze,
  self: Mouse,
  sight: Sight,
  style: Style,
  habits: Habits,
): Heading | undefined {
  const [fromCat, fromRivals] = [habits.stepsFrom(sight.cat), habits.stepsFrom(sight.rivals)];
  const toll = (tile: Readonly<Point>): number =>
    Math.max(0, style.foresight - fromCat(tile)) * CAUTION.cat +
    Math.max(0, style.wariness - fromRivals(tile)) * CAUTION.rival;
  return headFor(maze, self, sight.door, toll);
}

function goForKey(
  maze: Maze,
  self: Mouse,
  sight: Sight,
  style: Style,
  habits: Habits,
): Heading | undefined {
  const [fromCat, steps] = [habits.stepsFrom(sight.cat), habits.stepsFrom([self])];
  const key = itemAt(sight.key, sight.key.length - 1);
  const way = sight.isCarried ? (findPath(maze, key, sight.door) ?? []) : [];
  const read = way.slice(0, style.cunning);
  const ambush = read.find((tile, index) => steps(tile) <= index + 1) ?? read.at(-1);
  const toll = (tile: Readonly<Point>): number => (fromCat(tile) === 0 ? CAUTION.bowling : 0);
  return headFor(maze, self, ambush ?? key, toll);
}
