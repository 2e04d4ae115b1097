// One key: four mice, one door, and a cat that hunts whoever carries the key.
import { IDLE, type Command } from '../../../../sim/command.ts';
import { placesOf } from '../../../../sim/places.ts';
import { createRandom, pick } from '../../../../sim/random.ts';
import type { Setup } from '../../../game.ts';
import { CENTRE } from '../../../maze/rules/arena.ts';
import { createPursuer } from '../../../maze/rules/pursuer.ts';
import { createRival, moveRival } from '../../../maze/rules/rivals.ts';
import { createRound, READY_TICKS } from '../../../maze/rules/round.ts';
import { stepCat } from './cat.ts';
import { doorFor, stepKey } from './key.ts';
import type { Key, OneKeyEvent, OneKeyState } from './state.ts';
import { BELL_TICK, LAST_TICK, SPEED, WALLS } from './tuning.ts';

/** The castle's floors, but for the one whose carpet is Raccoon's blue. */
const FLOORS = [1, 2, 3, 5];

export const ONE_KEY_RULES = {
  /** The first key lies between the sleeping cat's paws, as far from one corner as another. */
  create(setup: Setup): OneKeyState {
    const round = createRound(setup, WALLS);
    return {
      ...round,
      phase: 'ready',
      floor: pick(createRandom(setup.seed, 'floor'), FLOORS),
      mice: setup.seats.map((_, seat) => ({ ...createRival(seat), steadyTicks: 0 })),
      key: { ...CENTRE, carrier: null, boltTicks: 0, flight: null },
      door: doorFor(round.maze, round.lots, CENTRE),
      cat: { ...createPursuer(CENTRE), mind: 'napping', ticksLeft: 0 },
      counts: { doors: 0, steals: 0, catches: 0, doorMoves: 0 },
    };
  },

  step(state: OneKeyState, commands: readonly Command[]): OneKeyEvent[] {
    const events: OneKeyEvent[] = [];
    if (++state.tick === READY_TICKS) state.phase = 'chase';
    if (state.phase === 'ready') return events;
    for (const mouse of state.mice) {
      const speed = speedOf(state.key, mouse.seat);
      mouse.steadyTicks = Math.max(0, mouse.steadyTicks - 1);
      moveRival(state.maze, mouse, commands[mouse.seat] ?? IDLE, speed, 'halts');
    }
    stepKey(state, events);
    stepCat(state, events);
    if (state.tick >= BELL_TICK) callTime(state, events);
    return events;
  },

  places: ({ phase, points }: OneKeyState) => (phase === 'over' ? placesOf(points) : undefined),
  figures: ({ counts }: OneKeyState) => counts,
};

function speedOf({ carrier, boltTicks }: Key, seat: number): number {
  if (carrier !== seat) return SPEED.free;
  return boltTicks > 0 ? SPEED.bolting : SPEED.carrying;
}

function callTime(state: OneKeyState, events: OneKeyEvent[]): void {
  const firsts = placesOf(state.points).filter((place) => place === 1);
  if (firsts.length === 1 || state.tick >= LAST_TICK) {
    state.phase = 'over';
    state.cat.moving = false;
    for (const mouse of state.mice) [mouse.moving, mouse.dazedTicks] = [false, 0];
  } else if (state.phase === 'chase') {
    state.phase = 'tie-break';
    events.push({ kind: 'tie-break' });
  }
}
