// A waiter who fetches what he can reach before the Minotaur could, and otherwise keeps away.
import { cheapest } from '../../../sim/list.ts';
import { chance, createRandom } from '../../../sim/random.ts';
import { createDelay, REACTION_TICKS, type Skill } from '../../../sim/skill.ts';
import { seconds } from '../../../sim/time.ts';
import type { Point } from '../../../sim/vector.ts';
import type { Bot } from '../../game.ts';
import {
  corridor,
  exits,
  floorTiles,
  HEADINGS,
  indexOf,
  isOpen,
  neighbour,
  sameTile,
} from '../../maze/rules/grid.ts';
import type { Heading, Maze } from '../../maze/rules/grid.ts';
import { distanceField, firstStep, type DistanceField } from '../../maze/rules/paths.ts';
import { createHand } from '../../maze/rules/steering.ts';
import { knownMaze, look, nearestFloor, type Sight, type Threat } from './bot-sight.ts';
import { gazeOf } from './senses.ts';
import type { State } from './state.ts';
import { WAITER, waiterSpeed } from './tuning.ts';

export interface Style {
  readonly reactionTicks: number;
  /** Its eyes are on its own waiter, and check on the rest of the maze only this often. */
  readonly glanceTicks: number;
  /** How many offerings it gathers before it serves. */
  readonly greed: number;
  /** How many steps from the Minotaur it reckons with him. */
  readonly foresight: number;
  /** How many steps it would go round to avoid one tile of his gaze. At 0 it only runs. */
  readonly shyness: number;
  /** The chance, at each decision, that its mind wanders and its hand stays as it was. */
  readonly lapse: number;
}

export const STYLES: Readonly<Record<Skill, Style>> = {
  novice: {
    reactionTicks: REACTION_TICKS.novice,
    glanceTicks: seconds(0.7),
    greed: 1,
    foresight: 5,
    shyness: 0,
    lapse: 0.08,
  },
  regular: {
    reactionTicks: REACTION_TICKS.regular,
    glanceTicks: seconds(0.45),
    greed: 2,
    foresight: 7,
    shyness: 1,
    lapse: 0.04,
  },
  expert: {
    reactionTicks: REACTION_TICKS.expert,
    glanceTicks: seconds(0.2),
    greed: 3,
    foresight: 10,
    shyness: 3,
    lapse: 0.01,
  },
};

/** It decides on entering a tile, and at least this often. */
const THINK_TICKS = seconds(0.2);
const LAPSE_TICKS = seconds(0.3);
/** Seconds that it wants to spare when it crosses his path. */
const MARGIN = 0.4;
/** With nothing to do, it rests once he is this many steps away. */
const COMFORT = 10;
/** Steps within which a run for the altar is better than hiding. */
const DASH = 6;

export function createWaiterBot(style: Style, seed: number): Bot<State> {
  const random = createRandom(seed, 'bot');
  const recall = createDelay<Sight>(style.reactionTicks);
  const hand = createHand();
  let heading: Heading | undefined;
  let glimpse: Sight | undefined;
  let ticks = 0;
  let decidedOn = -1;
  let thinkTicks = 0;
  let lapseTicks = 0;

  return (state) => {
    if (!glimpse || ticks++ % style.glanceTicks === 0) glimpse = look(state);
    const sight = recall(glimpse);
    const tile = indexOf(state.maze, state.player);
    if (state.phase.kind !== 'serving' || sight.level !== state.level) {
      heading = undefined;
    } else if (lapseTicks > 0) {
      lapseTicks--;
    } else if (--thinkTicks <= 0 || tile !== decidedOn) {
      if (chance(random, style.lapse)) lapseTicks = LAPSE_TICKS;
      else heading = decide(state, sight, style);
      [decidedOn, thinkTicks] = [tile, lapseTicks > 0 ? 0 : THINK_TICKS];
    }
    return hand(heading);
  };
}

function decide(state: State, sight: Sight, style: Style): Heading | undefined {
  const { player } = state;
  const { threat } = sight;
  const maze = knownMaze(state);
  const fromHim = distanceField(maze, threat ? whereabouts(maze, threat, player) : []);
  const pace = waiterSpeed(player.tray.length);
  const safe = distanceField(maze, [player], (tile, steps) => {
    const gap = fromHim(tile);
    if (!threat || gap > style.foresight) return false;
    return gap === 0 || threat.busyFor + gap / threat.speed < steps / pace + MARGIN;
  });

  const goal = cheapest(errands(state, sight, style), safe);
  const nearlyHome = goal === state.altar && safe(goal) <= DASH;
  if (threat && style.shyness > 0 && !nearlyHome) {
    const dodge = takeCover(maze, threat, fromHim, player);
    if (dodge) return dodge;
  }
  const target = goal ?? refuge(maze, safe, fromHim, player);
  if (!goal && sameTile(target, player)) {
    if (fromHim(player) >= COMFORT) return undefined;
    return cheapest(exits(maze, player), (heading) => -fromHim(neighbour(player, heading)));
  }
  const watched = threat ? watchedTiles(maze, threat) : [];
  return firstStep(maze, player, target, (tile) => {
    if (safe(tile) === Infinity) return Infinity;
    return watched.some((other) => sameTile(other, tile)) ? style.shyness : 0;
  });
}

/** Where he was seen, and where he will have got to since. */
function whereabouts(maze: Maze, threat: Threat, player: Point): Point[] {
  const { pose } = threat;
  if (!pose) return [nearestFloor(maze, threat)];
  if (!pose.moving || !isOpen(maze, threat, pose.heading)) return [threat];
  const ahead = neighbour(threat, pose.heading);
  return sameTile(ahead, player) ? [threat] : [threat, ahead];
}

function watchedTiles(maze: Maze, threat: Threat): Point[] {
  if (!threat.pose) return [];
  const { mind, heading, suspects } = threat.pose;
  const watched = gazeOf(mind, heading).flatMap((way) => corridor(maze, threat, way));
  if (!suspects) return watched;
  return [...watched, suspects, ...HEADINGS.flatMap((way) => corridor(maze, suspects, way))];
}

/** Once he is roused: the way to the nearest tile that he will not see from where he is going. */
function takeCover(
  maze: Maze,
  threat: Threat,
  fromHim: DistanceField,
  player: Point,
): Heading | undefined {
  if (!threat.pose?.suspects) return undefined;
  const watched = new Set(watchedTiles(maze, threat).map((tile) => indexOf(maze, tile)));
  if (!watched.has(indexOf(maze, player))) return undefined;
  const ahead = distanceField(maze, [player], (tile, steps) => fromHim(tile) <= steps + 1);
  const cover = cheapest(
    floorTiles(maze).filter((tile) => !watched.has(indexOf(maze, tile))),
    ahead,
  );
  return cover && firstStep(maze, player, cover, (tile) => (ahead(tile) < Infinity ? 0 : Infinity));
}

function errands(state: State, sight: Sight, { greed }: Style): readonly Point[] {
  const { player, altar } = state;
  const carried = player.tray.length;
  // It knows at once what it has picked up itself.
  const offerings = sight.offerings.filter((seen) =>
    state.offerings.some((still) => sameTile(still, seen)),
  );
  if (carried === 0) return offerings;
  const chased = sight.threat?.pose?.mind === 'chasing';
  const enough = carried >= Math.min(greed, WAITER.traySize) || sight.rumbling;
  if (enough) return [altar];
  // Food on the altar is the surest way to call him off.
  return chased || offerings.length === 0 ? [altar, ...offerings] : offerings;
}

/** The safe tile that is far enough from him, and not far from here. */
function refuge(maze: Maze, safe: DistanceField, fromHim: DistanceField, player: Point): Point {
  const tiles = floorTiles(maze).filter((tile) => safe(tile) < Infinity);
  return cheapest(tiles, (tile) => safe(tile) / 4 - Math.min(COMFORT, fromHim(tile))) ?? player;
}
