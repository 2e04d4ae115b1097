// Dinner rush: four waiters, one Minotaur, one sitting.
import { IDLE, type Command } from '../../../../sim/command.ts';
import { placesOf } from '../../../../sim/places.ts';
import { createRandom, pick } from '../../../../sim/random.ts';
import type { Setup } from '../../../game.ts';
import { createRival, isUp, moveRival } from '../../../maze/rules/rivals.ts';
import { createRound, READY_TICKS } from '../../../maze/rules/round.ts';
import { waiterSpeed } from '../tuning.ts';
import { cook, landFood, layTable, pickUp, setDown } from './food.ts';
import { createGuest, setMind, stepGuest } from './guest.ts';
import { bump, trample } from './knocks.ts';
import type { RushEvent, RushState, RushWaiter } from './state.ts';
import { BELL_TICK, CATCH, HUSH_TICKS, LAST_ORDERS, WALLS } from './tuning.ts';

/** The solo game's halls, but for the one whose floor is Raccoon's blue. */
const HALLS = [1, 3, 4, 5];

export const RUSH_RULES = {
  create(setup: Setup): RushState {
    const round = createRound(setup, WALLS);
    const kitchen = createRandom(setup.seed, 'kitchen');
    return {
      ...round,
      phase: 'ready',
      hall: pick(kitchen, HALLS),
      waiters: setup.seats.map((_, seat) => createWaiter(seat)),
      minotaur: createGuest(),
      offerings: layTable(round.maze, kitchen),
      plates: [],
      cookTicks: 0,
      counts: { eaten: 0, spilt: 0, bumps: 0, catches: 0, lures: 0, shoved: 0 },
      kitchen,
    };
  },

  step(state: RushState, commands: readonly Command[]): RushEvent[] {
    const events: RushEvent[] = [];
    if (++state.tick === READY_TICKS) state.phase = 'serving';
    landFood(state);
    if (state.phase === 'serving') serve(state, commands, events);
    else if (state.phase === 'feast') feast(state, events);
    return events;
  },

  places: ({ phase, points }: RushState) => (phase === 'over' ? placesOf(points) : undefined),
  figures: ({ counts }: RushState) => counts,
};

function createWaiter(seat: number, safeTicks = 0): RushWaiter {
  return {
    ...createRival(seat),
    tray: [],
    isOut: false,
    safeTicks,
    steadyTicks: 0,
    chasedAgo: null,
  };
}

function serve(state: RushState, commands: readonly Command[], events: RushEvent[]): void {
  const { waiters, minotaur } = state;
  for (const waiter of waiters) stepWaiter(state, waiter, commands[waiter.seat] ?? IDLE, events);
  pickUp(state, events);
  setDown(state, events);
  bump(state, events);
  stepGuest(state, events);
  trample(state, events);
  cook(state, events);

  if (state.tick === BELL_TICK - LAST_ORDERS.ticks) events.push({ kind: 'lastOrders' });
  if (state.tick < BELL_TICK) return;
  state.phase = 'feast';
  [minotaur.huntTicks, minotaur.moving] = [0, false];
  if (minotaur.mind.kind !== 'eating') setMind(minotaur, 'waiting');
  events.push({ kind: 'bell' });
}

function stepWaiter(
  { maze }: RushState,
  waiter: RushWaiter,
  command: Command,
  events: RushEvent[],
): void {
  waiter.safeTicks = Math.max(0, waiter.safeTicks - 1);
  waiter.steadyTicks = Math.max(0, waiter.steadyTicks - 1);
  if (waiter.chasedAgo !== null) waiter.chasedAgo++;
  moveRival(maze, waiter, command, waiterSpeed(waiter.tray.length), 'halts');
  if (!waiter.isOut || !isUp(waiter)) return;
  Object.assign(waiter, createWaiter(waiter.seat, CATCH.safeTicks));
  events.push({ kind: 'returned', seat: waiter.seat });
}

/** Nothing on the altar is wasted, so a round can turn on its very last bite. */
function feast(state: RushState, events: RushEvent[]): void {
  const { waiters, plates, tick } = state;
  for (const waiter of waiters) stepWaiter(state, waiter, IDLE, events);
  if (plates.length > 0) stepGuest(state, events);
  else if (tick >= BELL_TICK + HUSH_TICKS && waiters.every(isUp)) state.phase = 'over';
}
