import type { Random } from '../../../../sim/random.ts';
import type { Point } from '../../../../sim/vector.ts';
import type { Pursuer } from '../../../maze/rules/pursuer.ts';
import type { Rival } from '../../../maze/rules/rivals.ts';
import type { Round } from '../../../maze/rules/round.ts';
import type { Dish, Food, Mind, Offering } from '../state.ts';
import { BELL_TICK, LAST_ORDERS } from './tuning.ts';

export interface RushWaiter extends Rival {
  tray: Food[];
  /** Caught, and off the floor until the daze is over. */
  isOut: boolean;
  /** While above 0 the Minotaur ignores it. */
  safeTicks: number;
  /** While above 0 its tray cannot be bumped. */
  steadyTicks: number;
  /** Ticks since the Minotaur was last after it; null if he never was. */
  chasedAgo: number | null;
}

/** It can be taken once it has landed. */
export interface Morsel extends Offering {
  readonly from: Point;
  flightTicks: number;
}

export interface Plate extends Dish {
  readonly seat: number;
}

export interface Guest extends Pursuer {
  /** He stands still while `ticksLeft` is above 0: to rest, roar, chew or gloat. */
  mind: { readonly kind: Exclude<Mind['kind'], 'tracking'>; ticksLeft: number };
  target: Point;
  /** The seat that he is chasing. */
  quarry: number | null;
  /** Until he will think of the altar again. */
  huntTicks: number;
}

export interface RushState extends Round {
  /** After the bell comes the feast, in which he finishes the altar and can do no harm. */
  phase: 'ready' | 'serving' | 'feast' | 'over';
  readonly hall: number;
  readonly waiters: RushWaiter[];
  readonly minotaur: Guest;
  offerings: Morsel[];
  /** Oldest first. */
  readonly plates: Plate[];
  cookTicks: number;
  readonly counts: Record<'eaten' | 'spilt' | 'bumps' | 'catches' | 'lures' | 'shoved', number>;
  readonly kitchen: Random;
}

export type RushEvent =
  | { readonly kind: 'lastOrders' | 'bell' | 'peckish' }
  | { readonly kind: 'appeared'; readonly at: Point }
  | { readonly kind: 'picked' | 'returned' | 'spotted'; readonly seat: number }
  | {
      readonly kind: 'served';
      readonly seat: number;
      readonly count: number;
      readonly worth: number;
    }
  | { readonly kind: 'bumped'; readonly seat: number; readonly by: number }
  /** `by` is the seat that lured him there. */
  | { readonly kind: 'caught'; readonly seat: number; readonly by: number | null }
  | { readonly kind: 'ate' | 'shoved'; readonly plate: Plate };

export function isLastOrders({ tick }: RushState): boolean {
  return tick >= BELL_TICK - LAST_ORDERS.ticks;
}
