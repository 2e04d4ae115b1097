// The Minotaur at a party. He dines and hunts by turns, and charges whoever is nearest in his sight,
// which is how he is lured. With nobody in sight, he sniffs out the leader.
import { itemAt } from '../../../../sim/list.ts';
import { TICKS_PER_SECOND } from '../../../../sim/time.ts';
import { distance } from '../../../../sim/vector.ts';
import { CENTRE } from '../../../maze/rules/arena.ts';
import { tileOf } from '../../../maze/rules/grid.ts';
import { createPursuer, wheelToward } from '../../../maze/rules/pursuer.ts';
import { fairest, isUp, runFairly } from '../../../maze/rules/rivals.ts';
import { sees } from '../senses.ts';
import { swallow } from './food.ts';
import type { Guest, RushEvent, RushState, RushWaiter } from './state.ts';
import { GUEST } from './tuning.ts';

export function createGuest(): Guest {
  return {
    ...createPursuer(CENTRE),
    mind: { kind: 'waiting', ticksLeft: GUEST.wakeTicks },
    target: { ...CENTRE },
    quarry: null,
    huntTicks: GUEST.huntTicks,
  };
}

/** Seeing stars is no protection, which is what makes a bump in his path so cruel. */
export function isPrey({ isOut, safeTicks }: RushWaiter): boolean {
  return !isOut && safeTicks === 0;
}

export function setMind(guest: Guest, kind: Guest['mind']['kind'], ticksLeft = 0): void {
  guest.mind = { kind, ticksLeft };
  guest.quarry = null;
}

export function stepGuest(state: RushState, events: RushEvent[]): void {
  const { minotaur } = state;
  minotaur.huntTicks = Math.max(0, minotaur.huntTicks - 1);
  minotaur.moving = false;
  if (minotaur.mind.ticksLeft > 0) {
    minotaur.mind.ticksLeft--;
    return;
  }
  if (minotaur.mind.kind === 'eating') dine(state, events);
  else if (minotaur.huntTicks === 0 && state.plates.length > 0) fetch(state, events);
  else hunt(state, events);
  run(state);
}

function dine(state: RushState, events: RushEvent[]): void {
  const { minotaur, plates } = state;
  swallow(state, events);
  minotaur.huntTicks = GUEST.huntTicks;
  if (plates.length > 0) setMind(minotaur, 'eating', GUEST.biteTicks);
  else setMind(minotaur, 'waiting', GUEST.restTicks);
}

function fetch({ minotaur }: RushState, events: RushEvent[]): void {
  if (minotaur.mind.kind !== 'fetching') events.push({ kind: 'peckish' });
  minotaur.target = { ...CENTRE };
  if (distance(minotaur, CENTRE) === 0) setMind(minotaur, 'eating', GUEST.biteTicks);
  else setMind(minotaur, 'fetching');
}

function hunt(state: RushState, events: RushEvent[]): void {
  const { maze, minotaur, waiters, points, lots } = state;
  const { kind } = minotaur.mind;
  const seen = waiters.filter((waiter) => isPrey(waiter) && sees(maze, minotaur, waiter));
  const nearest = fairest(lots, seen, (waiter) => distance(minotaur, waiter));
  if (nearest) {
    const isSurprised = kind !== 'chasing' && kind !== 'alarmed';
    if (isSurprised) events.push({ kind: 'spotted', seat: nearest.seat });
    setMind(minotaur, 'chasing', isSurprised ? GUEST.roarTicks : 0);
    minotaur.quarry = nearest.seat;
    nearest.chasedAgo = 0;
    minotaur.target = tileOf(nearest);
    wheelToward(minotaur, minotaur.target);
  } else if (kind === 'chasing') {
    setMind(minotaur, 'alarmed');
  } else if ((kind !== 'alarmed' && kind !== 'wandering') || isAtTarget(minotaur)) {
    const leader = fairest(lots, waiters.filter(isUp), ({ seat }) => -itemAt(points, seat));
    setMind(minotaur, 'wandering');
    minotaur.target = tileOf(leader ?? CENTRE);
  }
}

function isAtTarget(guest: Guest): boolean {
  return distance(guest, guest.target) === 0;
}

function run({ maze, minotaur, lots }: RushState): void {
  const { kind, ticksLeft } = minotaur.mind;
  if (ticksLeft > 0 || kind === 'waiting' || kind === 'eating' || kind === 'gloating') return;
  runFairly(maze, lots, minotaur, minotaur.target, GUEST.speed[kind] / TICKS_PER_SECOND);
}
