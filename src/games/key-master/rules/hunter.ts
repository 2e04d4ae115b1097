// A slower hunter that only follows is no threat. This one works out the player's way, and heads
// for the first tile on it that it can reach in time.
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { Point } from '../../../sim/vector.ts';
import { headingTo, sameTile, type Heading } from '../../maze/rules/grid.ts';
import { distanceField, findPath } from '../../maze/rules/paths.ts';
import { createPursuer, pursue } from '../../maze/rules/pursuer.ts';
import { goalOf, type Event, type Hunter, type State } from './state.ts';
import { NAP_TICKS, PLAYER_SPEED, POUNCE_STEPS, tuningOf, YAWN_TICKS } from './tuning.ts';

export function createHunter(lair: Point, level: number): Hunter {
  return {
    ...createPursuer(lair),
    mind: { kind: 'hunting', ticksLeft: tuningOf(level).huntTicks },
    tactic: { kind: 'follow', stepsLeft: 0 },
    plan: [],
  };
}

export function isYawning({ mind }: Hunter): boolean {
  return mind.kind === 'hunting' && mind.ticksLeft <= YAWN_TICKS;
}

export function stepHunter(state: State, events: Event[]): void {
  const { hunter, maze, level } = state;
  keepBeat(state, events);
  if (hunter.mind.kind === 'napping') return;
  const stride = (PLAYER_SPEED * tuningOf(level).pace) / TICKS_PER_SECOND;
  pursue(maze, hunter, stride, (tile) => chooseWay(state, tile, events));
}

function keepBeat({ hunter, level }: State, events: Event[]): void {
  const { mind } = hunter;
  mind.ticksLeft--;
  if (mind.kind === 'hunting' && mind.ticksLeft === YAWN_TICKS) events.push('yawn');
  if (mind.ticksLeft > 0) return;
  if (mind.kind === 'hunting') {
    hunter.mind = { kind: 'napping', ticksLeft: NAP_TICKS };
    hunter.moving = false;
    events.push('nap');
  } else {
    hunter.mind = { kind: 'hunting', ticksLeft: tuningOf(level).huntTicks };
    events.push('wake');
  }
}

function chooseWay(state: State, tile: Readonly<Point>, events: Event[]): Heading | undefined {
  const { hunter, maze, player } = state;
  const direct = findPath(maze, tile, player) ?? [];
  const canPounce = direct.length <= POUNCE_STEPS;
  if (hunter.tactic.kind === 'cut-off') {
    hunter.plan.shift();
    if (canPounce || hunter.plan.length === 0) {
      hunter.tactic = { kind: 'follow', stepsLeft: tuningOf(state.level).followSteps };
    }
  }
  if (hunter.tactic.kind === 'follow') {
    hunter.plan = direct;
    if (hunter.tactic.stepsLeft > 0) hunter.tactic.stepsLeft--;
    else if (!canPounce) tryCutOff(state, tile, events);
  }
  const [next] = hunter.plan;
  return next && headingTo(tile, next);
}

function tryCutOff(state: State, from: Readonly<Point>, events: Event[]): void {
  const { hunter, maze } = state;
  const ambush = findAmbush(state, from);
  // An ambush that lies on the way to the player is just the chase, head on.
  if (!ambush || [from, ...hunter.plan].some((tile) => sameTile(tile, ambush))) return;
  hunter.tactic = { kind: 'cut-off' };
  hunter.plan = findPath(maze, from, ambush) ?? [];
  events.push('cut-off');
}

function findAmbush(state: State, from: Readonly<Point>): Point | undefined {
  const { pace, foresight } = tuningOf(state.level);
  const fromHunter = distanceField(state.maze, [from]);
  return guessRoute(state, from)
    .slice(0, foresight)
    .find((tile, index) => fromHunter(tile) <= (index + 1) * pace);
}

/** The way that the hunter expects the player to take. Someone standing still is going nowhere. */
function guessRoute(state: State, hunterTile: Readonly<Point>): Point[] {
  const { maze, player, key, door, hasKey, level } = state;
  if (!player.moving) return [];
  const { readsPastKey, expectsDetours } = tuningOf(level);
  const toll = (tile: Readonly<Point>): number =>
    expectsDetours && sameTile(tile, hunterTile) ? Infinity : 0;
  const toGoal = findPath(maze, player, goalOf(state), toll) ?? [];
  const onward = readsPastKey && !hasKey ? (findPath(maze, key, door) ?? []) : [];
  return toGoal.length > 0 ? [...toGoal, ...onward] : [];
}
