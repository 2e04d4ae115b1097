// A party bot's limits, which are a person's. What it wants is up to each game.
import { cheapest } from '../../../sim/list.ts';
import { chance, createRandom, shuffled, type Random } from '../../../sim/random.ts';
import { createDelay, REACTION_TICKS, type Skill } from '../../../sim/skill.ts';
import { seconds } from '../../../sim/time.ts';
import type { Point } from '../../../sim/vector.ts';
import type { Bot } from '../../game.ts';
import { corridor, exits, headingTo, indexOf, neighbour, tileOf } from './grid.ts';
import type { Heading, Maze } from './grid.ts';
import { distanceField, findPath, type DistanceField, type Toll } from './paths.ts';
import type { Pursuer } from './pursuer.ts';
import type { Rival } from './rivals.ts';
import { createHand } from './steering.ts';

export interface Wits<State, Sight> {
  /** Its own figure, which it always has in view; undefined while there is nothing to steer. */
  self(state: State): Rival | undefined;
  /** A copy of all else that the screen shows. */
  look(state: State): Sight;
  /** `sight` is as old as the bot is slow. */
  decide(state: State, sight: Sight, habits: Habits): Heading | undefined;
}

/** What a bot carries from one decision to the next. */
export interface Habits {
  readonly whims: Random;
  /** Steps to the nearest of some tiles. The maze never changes, so each is measured once. */
  stepsFrom(sources: readonly Readonly<Point>[]): DistanceField;
}

function createHabits(maze: Maze, whims: Random): Habits {
  const known: DistanceField[] = [];
  return {
    whims,
    stepsFrom(sources) {
      const fields = sources.map(
        (source) => (known[indexOf(maze, source)] ??= distanceField(maze, [source])),
      );
      return (tile) => fields.reduce((least, field) => Math.min(least, field(tile)), Infinity);
    },
  };
}

interface Attention {
  /** It checks on the rest of the maze only this often. */
  readonly glanceTicks: number;
  /** The chance, at each decision, that its mind wanders and its hand stays as it was. */
  readonly lapse: number;
}

const ATTENTION: Readonly<Record<Skill, Attention>> = {
  novice: { glanceTicks: seconds(0.7), lapse: 0.14 },
  regular: { glanceTicks: seconds(0.45), lapse: 0.06 },
  expert: { glanceTicks: seconds(0.2), lapse: 0.01 },
};

/** It decides on entering a tile, and at least this often. */
const THINK_TICKS = seconds(0.25);
const LAPSE_TICKS = seconds(0.3);
const LEAD_STEPS = 2;

export function createRivalBot<State extends { readonly maze: Maze }, Sight>(
  skill: Skill,
  seed: number,
  seat: number,
  wits: Wits<State, Sight>,
): Bot<State> {
  const { glanceTicks, lapse } = ATTENTION[skill];
  const whims = createRandom(seed, 'rival', seat);
  const recall = createDelay<Sight>(REACTION_TICKS[skill]);
  const hand = createHand();
  let heading: Heading | undefined;
  let habits: Habits | undefined;
  let glimpse: Sight | undefined;
  let [ticks, decidedOn, thinkTicks, lapseTicks] = [0, -1, 0, 0];

  return (state) => {
    if (ticks++ % glanceTicks === 0 || glimpse === undefined) glimpse = wits.look(state);
    const sight = recall(glimpse);
    const self = wits.self(state);
    if (!self) {
      [heading, thinkTicks] = [undefined, 0];
    } else if (lapseTicks > 0) {
      lapseTicks--;
    } else if (--thinkTicks <= 0 || indexOf(state.maze, self) !== decidedOn) {
      if (chance(whims, lapse)) lapseTicks = LAPSE_TICKS;
      else heading = wits.decide(state, sight, (habits ??= createHabits(state.maze, whims)));
      [decidedOn, thinkTicks] = [indexOf(state.maze, self), lapseTicks > 0 ? 0 : THINK_TICKS];
    }
    return hand(heading);
  };
}

/** Where a figure is seen, and then where it will be by the time that the bot has taken that in. */
export function whereabouts(maze: Maze, figure: Readonly<Pursuer>): Point[] {
  const ahead = figure.moving ? corridor(maze, figure, figure.heading) : [];
  return [tileOf(figure), ...ahead.slice(0, LEAD_STEPS)];
}

/** The first step of the cheapest way to `goal`. On its tile already, it makes for the very spot. */
export function headFor(
  maze: Maze,
  self: Readonly<Point>,
  goal: Readonly<Point>,
  toll?: Toll,
): Heading | undefined {
  const next = findPath(maze, self, goal, toll)?.[0];
  if (next) return headingTo(tileOf(self), next);
  return self.x === goal.x && self.y === goal.y ? undefined : headingTo(self, goal);
}

/** The way out of a tile that leads furthest from a danger. */
export function headAway(
  maze: Maze,
  self: Readonly<Point>,
  stepsFromDanger: (tile: Readonly<Point>) => number,
  whims: Random,
): Heading | undefined {
  const ways = shuffled(whims, exits(maze, self));
  return cheapest(ways, (heading) => -stepsFromDanger(neighbour(self, heading)));
}
