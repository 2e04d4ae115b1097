// A slower hunter that only follows is no threat. This one works out the player's way, and heads
// for the first tile on it that it can reach in time.
import type { Point } from '../../../../sim/vector.ts';
import { headingTo, sameTile, type Heading, type Maze } from '../../../maze/rules/grid.ts';
import { distanceField, findPath } from '../../../maze/rules/paths.ts';
import { createPursuer, pursue } from '../../../maze/rules/pursuer.ts';
import { goalOf, type ChaseEvents, type Hunter } from './state.ts';
import { POUNCE_STEPS, strideAt, YAWN_TICKS, type HunterTuning } from './tuning.ts';

/** All that the hunter knows: the ways open to it, and one mouse with its errand. */
export interface Hunt {
  readonly hunter: Hunter;
  readonly tuning: HunterTuning;
  readonly maze: Maze;
  readonly player: Readonly<Point & { moving: boolean }>;
  readonly key: Point;
  readonly door: Point;
  readonly hasKey: boolean;
}

export function createHunter(lair: Point, tuning: HunterTuning): Hunter {
  return {
    ...createPursuer(lair),
    mind: { kind: 'hunting', ticksLeft: tuning.huntTicks },
    tactic: { kind: 'follow', stepsLeft: 0 },
    plan: [],
  };
}

export function isYawning({ mind }: Hunter): boolean {
  return mind.kind === 'hunting' && mind.ticksLeft <= YAWN_TICKS;
}

export function putToSleep(hunter: Hunter, { napTicks }: HunterTuning): void {
  hunter.mind = { kind: 'napping', ticksLeft: napTicks };
  hunter.moving = false;
}

export function stepHunter(hunt: Hunt, events: ChaseEvents): void {
  const { hunter, maze, tuning } = hunt;
  keepBeat(hunt, events);
  if (hunter.mind.kind === 'napping') return;
  pursue(maze, hunter, strideAt(tuning.pace), (tile) => chooseWay(hunt, tile, events));
}

function keepBeat({ hunter, tuning }: Hunt, events: ChaseEvents): void {
  const { mind } = hunter;
  mind.ticksLeft--;
  if (mind.kind === 'hunting' && mind.ticksLeft === YAWN_TICKS) events.push({ kind: 'yawn' });
  if (mind.ticksLeft > 0) return;
  if (mind.kind === 'hunting') {
    putToSleep(hunter, tuning);
    events.push({ kind: 'nap' });
  } else {
    hunter.mind = { kind: 'hunting', ticksLeft: tuning.huntTicks };
    events.push({ kind: 'wake' });
  }
}

function chooseWay(hunt: Hunt, tile: Readonly<Point>, events: ChaseEvents): Heading | undefined {
  const { hunter, maze, player } = hunt;
  const direct = findPath(maze, tile, player) ?? [];
  const canPounce = direct.length <= POUNCE_STEPS;
  if (hunter.tactic.kind === 'cut-off') {
    hunter.plan.shift();
    if (canPounce || hunter.plan.length === 0) {
      hunter.tactic = { kind: 'follow', stepsLeft: hunt.tuning.followSteps };
    }
  }
  if (hunter.tactic.kind === 'follow') {
    hunter.plan = direct;
    if (hunter.tactic.stepsLeft > 0) hunter.tactic.stepsLeft--;
    else if (!canPounce) tryCutOff(hunt, tile, events);
  }
  const [next] = hunter.plan;
  return next && headingTo(tile, next);
}

function tryCutOff(hunt: Hunt, from: Readonly<Point>, events: ChaseEvents): void {
  const { hunter, maze } = hunt;
  const ambush = findAmbush(hunt, from);
  // An ambush that lies on the way to the player is just the chase, head on.
  if (!ambush || [from, ...hunter.plan].some((tile) => sameTile(tile, ambush))) return;
  hunter.tactic = { kind: 'cut-off' };
  hunter.plan = findPath(maze, from, ambush) ?? [];
  events.push({ kind: 'cut-off' });
}

function findAmbush(hunt: Hunt, from: Readonly<Point>): Point | undefined {
  const { pace, foresight } = hunt.tuning;
  const fromHunter = distanceField(hunt.maze, [from]);
  return guessRoute(hunt, from)
    .slice(0, foresight)
    .find((tile, index) => fromHunter(tile) <= (index + 1) * pace);
}

/** The way that the hunter expects the player to take. Someone standing still is going nowhere. */
function guessRoute(hunt: Hunt, hunterTile: Readonly<Point>): Point[] {
  const { maze, player, key, door, hasKey, tuning } = hunt;
  if (!player.moving) return [];
  const { readsPastKey, expectsDetours } = tuning;
  const toll = (tile: Readonly<Point>): number =>
    expectsDetours && sameTile(tile, hunterTile) ? Infinity : 0;
  const toGoal = findPath(maze, player, goalOf(hunt), toll) ?? [];
  const onward = readsPastKey && !hasKey ? (findPath(maze, key, door) ?? []) : [];
  return toGoal.length > 0 ? [...toGoal, ...onward] : [];
}
