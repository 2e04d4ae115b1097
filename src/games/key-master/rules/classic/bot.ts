// Like a person, a bot reads the map, sees the hunter late, thinks only a few steps ahead about
// where it could be, and now and then misses a turning.
import { cheapest } from '../../../../sim/list.ts';
import { chance, createRandom } from '../../../../sim/random.ts';
import { createDelay, REACTION_TICKS, type Skill } from '../../../../sim/skill.ts';
import { TICKS_PER_SECOND } from '../../../../sim/time.ts';
import type { Point } from '../../../../sim/vector.ts';
import type { Bot } from '../../../game.ts';
import {
  floorTiles,
  indexOf,
  neighbour,
  OPPOSITE,
  sameTile,
  tileOf,
  type Heading,
} from '../../../maze/rules/grid.ts';
import { distanceField, firstStep } from '../../../maze/rules/paths.ts';
import { createHand } from '../../../maze/rules/steering.ts';
import { goalOf } from '../chase/state.ts';
import { PLAYER_SPEED } from '../chase/tuning.ts';
import { BOLDEST, MARGIN, WITS } from '../chase/wits.ts';
import type { ClassicState } from './state.ts';
import { tuningOf } from './tuning.ts';

/** In steps of detour. Without these a bot dithers between two ways of much the same length. */
const TURNING_BACK_TOLL = 6;
const HUNTER_TOLL = 12;

interface Sighting extends Point {
  readonly napTicks: number;
}

export function createClassicBot(skill: Skill, seed: number): Bot<ClassicState> {
  const wits = WITS[skill];
  const reaction = REACTION_TICKS[skill];
  const random = createRandom(seed, 'bot');
  const see = createDelay<Sighting>(reaction);
  const hand = createHand();
  let heading: Heading | undefined;
  let lateTicks = 0;
  let lastThought = '';
  let setbacks = 0;
  let hadKey = false;

  return (state) => {
    const { maze, player, hunter, hasKey, phase } = state;
    const napTicks = hunter.mind.kind === 'napping' ? hunter.mind.ticksLeft - reaction : 0;
    const seen = see({ ...tileOf(hunter), napTicks: Math.max(0, napTicks) });
    if (hasKey !== hadKey || phase.kind !== 'chase') setbacks = 0;
    hadKey = hasKey;
    if (phase.kind !== 'chase') {
      [heading, lastThought] = [undefined, ''];
      return hand(undefined);
    }
    if (lateTicks > 0) {
      lateTicks--;
      return hand(heading);
    }
    const thought = [indexOf(maze, player), indexOf(maze, seen), seen.napTicks > 0, hasKey].join();
    if (thought === lastThought) return hand(heading);
    const wanted = chooseWay(state, seen, Math.max(BOLDEST, wits.horizon - setbacks));
    const turnsBack = heading !== undefined && wanted === OPPOSITE[heading];
    if (turnsBack) setbacks++;
    const isTurn = heading !== undefined && wanted !== heading && !turnsBack;
    if (isTurn && chance(random, wits.fumble)) lateTicks = reaction;
    else [heading, lastThought] = [wanted, thought];
    return hand(heading);
  };
}

/** Toward the goal by a way that looks safe, or else to wherever is furthest from the hunter. */
function chooseWay(state: ClassicState, seen: Sighting, horizon: number): Heading | undefined {
  const { maze, player, level } = state;
  const { pace } = tuningOf(level);
  const headStart = (seen.napTicks * PLAYER_SPEED) / TICKS_PER_SECOND;
  const fromHunter = distanceField(maze, [seen]);
  // With the hunter already inside the margin, any way that comes no nearer will have to do.
  const room = Math.min(MARGIN, fromHunter(player) - 1);
  const nearby = distanceField(maze, [player], (_, steps) => steps > horizon);
  const isRisky = (tile: Readonly<Point>): boolean =>
    nearby(tile) <= horizon &&
    fromHunter(tile) <= Math.max(0, nearby(tile) - headStart) * pace + room;
  const safely = distanceField(maze, [player], isRisky);
  const goal = goalOf(state);
  const target =
    safely(goal) < Infinity
      ? goal
      : cheapest(floorTiles(maze), (tile) => (safely(tile) <= horizon ? -fromHunter(tile) : 0));
  const behind = neighbour(player, OPPOSITE[player.heading]);
  const toll = (tile: Readonly<Point>): number => {
    if (safely(tile) === Infinity) return Infinity;
    if (fromHunter(tile) === 0) return HUNTER_TOLL;
    return player.moving && sameTile(tile, behind) ? TURNING_BACK_TOLL : 0;
  };
  return target && firstStep(maze, player, target, toll);
}
