import type { Random } from '../../../sim/random.ts';
import type { Point } from '../../../sim/vector.ts';
import type { Maze } from '../../maze/rules/grid.ts';
import type { Pursuer } from '../../maze/rules/pursuer.ts';
import type { Walker } from '../../maze/rules/walker.ts';

export const FOODS = ['roast', 'grapes', 'fish', 'cheese', 'melon', 'cake'] as const;
export type Food = (typeof FOODS)[number];

export interface Offering extends Point {
  readonly food: Food;
}

/** An offering on the altar. Its worth was settled by the tray that it came on. */
export interface Dish {
  readonly food: Food;
  readonly points: number;
}

export type Mind =
  | { readonly kind: 'waiting'; ticksLeft: number }
  | { readonly kind: 'wandering'; readonly target: Point }
  | { readonly kind: 'chasing'; target: Point; roarTicks: number }
  /** Going to where he last saw or heard the player. */
  | { readonly kind: 'alarmed'; readonly target: Point; readonly cause: 'sight' | 'noise' }
  /** Hungry, and following the player's scent. */
  | { readonly kind: 'tracking' }
  /** Going to the altar. */
  | { readonly kind: 'fetching' }
  | { readonly kind: 'eating'; ticksLeft: number }
  | { readonly kind: 'gloating' };

export interface Minotaur extends Pursuer {
  mind: Mind;
  unfedTicks: number;
  /** Tiles to go until the next hoofbeat. */
  strideLeft: number;
  /** Where his latest noise seemed to come from. */
  heard: Point | null;
}

interface Waiter extends Walker {
  tray: Food[];
}

export type Phase =
  | { readonly kind: 'card'; ticks: number }
  | { readonly kind: 'serving' }
  /** The quota is met. He finishes the altar, and can do no harm. */
  | { readonly kind: 'feast'; ticks: number }
  /** `by` is what he was doing at the time. */
  | { readonly kind: 'caught'; readonly by: Mind['kind'] };

/** All that starts afresh with each maze. */
export interface Level {
  level: number;
  phase: Phase;
  /** Offerings that he has still to eat. */
  owed: number;
  maze: Maze;
  altar: Point & { dishes: Dish[] };
  player: Waiter;
  minotaur: Minotaur;
  offerings: Offering[];
  /** How many have appeared. */
  offered: number;
  offeringTicks: number;
  /** For each tile, whether the torch has reached it. Null when the whole maze is lit. */
  explored: boolean[] | null;
  whims: Random;
  echoes: Random;
}

export interface State extends Level {
  readonly seed: number;
  points: number;
  eaten: number;
  fullTrays: number;
  /** Chases begun. */
  spotted: number;
}

export type Event =
  | { readonly kind: 'level' | 'go' | 'caught' }
  /** `tossed` is what was still on the tray. */
  | { readonly kind: 'cleared'; readonly tossed: readonly Food[] }
  | {
      readonly kind:
        'spotted' | 'overheard' | 'lostSight' | 'gaveUp' | 'rumble' | 'hungry' | 'biting';
    }
  | { readonly kind: 'appeared'; readonly offering: Offering }
  | { readonly kind: 'picked'; readonly offering: Offering; readonly earshot: number }
  | { readonly kind: 'served'; readonly count: number }
  | { readonly kind: 'ate'; readonly dish: Dish }
  | { readonly kind: 'hoofbeat'; readonly heard: Point };
