// What the two mazes' party rounds both keep.
import { createRandom, type Random } from '../../../sim/random.ts';
import { peopleIn } from '../../../sim/seats.ts';
import { seconds } from '../../../sim/time.ts';
import type { Setup } from '../../game.ts';
import { generateArena } from './arena.ts';
import type { Maze } from './grid.ts';

/** The countdown, in which nobody moves. */
export const READY_TICKS = seconds(3.2);

export interface Round {
  /** From the start of the countdown. */
  tick: number;
  /** The seats that people take. */
  readonly people: readonly number[];
  readonly points: number[];
  readonly maze: Maze;
  /** Settles dead heats, and where things land. */
  readonly lots: Random;
}

export function createRound({ seed, seats }: Setup, walls: number): Round {
  return {
    tick: 0,
    people: peopleIn({ seats }),
    points: seats.map(() => 0),
    maze: generateArena(createRandom(seed, 'arena'), walls),
    lots: createRandom(seed, 'lots'),
  };
}
