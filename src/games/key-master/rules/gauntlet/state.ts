import type { Point } from '../../../../sim/vector.ts';
import type { Maze } from '../../../maze/rules/grid.ts';
import type { Chase, ChaseEvent, Guard, Hunter } from '../chase/state.ts';

/** A gap through a wall, or across a corridor: `way` is the axis along which it is passed. */
export interface Passage extends Point {
  readonly way: 'x' | 'y';
}

export interface Gate extends Passage {
  /** A mouse has brushed through, and it will shut as soon as it is clear. */
  swinging: boolean;
  /** Above 0 while it is shut. */
  shutTicks: number;
}

/** What a seed deals for one floor. */
export interface Layout {
  /** With every gate open, and the mouseholes as wall. */
  readonly maze: Maze;
  readonly start: Point;
  readonly key: Point;
  readonly door: Point;
  readonly lair: Point;
  /** One for each guard. */
  readonly beats: readonly (readonly Point[])[];
  readonly cheese: readonly Point[];
  readonly holes: readonly Passage[];
  readonly gates: readonly Passage[];
}

/** The maze as it can be walked now. */
export interface Ways {
  readonly mouse: Maze;
  readonly cat: Maze;
}

export interface Dash {
  /** Above 0 during a dash. */
  ticksLeft: number;
  /** Until the next one may start. */
  coolTicks: number;
  /** Above 0 while a press waits to be answered. */
  askedTicks: number;
  /** Whether this dash has cleared a cat. */
  hasLeapt: boolean;
}

interface Chain {
  /** What the latest cheese was multiplied by; 0 without a chain. */
  links: number;
  ticksLeft: number;
}

/** What starts afresh with each life and each floor. */
export interface Try extends Omit<Chase, 'maze' | 'key' | 'door' | 'hasKey'> {
  guards: Guard[];
  gates: Gate[];
  ways: Ways;
  dash: Dash;
  candleTicks: number;
}

/** What starts afresh with each floor, and outlasts a lost life. */
export interface Floor extends Pick<Chase, 'maze' | 'key' | 'door' | 'hasKey'> {
  layout: Layout;
  /** What is left of it. */
  cheese: Point[];
  /** Lives lost on this floor. */
  retries: number;
}

export type Culprit = 'hunter' | 'guard' | 'candle';

export interface GauntletState extends Floor, Try {
  readonly seed: number;
  /** The floor, from 1. */
  level: number;
  lives: number;
  score: number;
  /** It lasts from floor to floor. */
  chain: Chain;
  /** What took the latest life. */
  lostTo: Culprit | null;
  readonly tally: { cheese: number; daring: number; bestChain: number; dashes: number };
}

export type GauntletEvent =
  | ChaseEvent
  | { readonly kind: 'dash' | 'dash-ready' | 'squeeze' | 'leap' | 'all-cheese' | 'chain-lost' }
  | { readonly kind: 'candle-low' | 'candle-out' }
  | { readonly kind: 'gate-shut' | 'gate-open' | 'slam'; readonly at: Point }
  | {
      readonly kind: 'cheese';
      readonly at: Point;
      readonly points: number;
      readonly daring: boolean;
    };

export function catsOf({ hunter, guards }: Pick<Try, 'hunter' | 'guards'>): (Hunter | Guard)[] {
  return [hunter, ...guards];
}
