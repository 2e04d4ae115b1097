import { itemAt } from '../../../sim/list.ts';
import type { Point } from '../../../sim/vector.ts';
import type { Maze } from '../../maze/rules/grid.ts';
import type { Pursuer } from '../../maze/rules/pursuer.ts';
import type { Walker } from '../../maze/rules/walker.ts';

export type Phase =
  | { readonly kind: 'ready' | 'caught' | 'escaped'; ticksLeft: number }
  | { readonly kind: 'chase' | 'won' };

export interface Hunter extends Pursuer {
  /** It hunts and naps by turns, to a fixed beat that a player can learn. */
  mind: { readonly kind: 'hunting' | 'napping'; ticksLeft: number };
  /** It sees an ambush through, and must then follow for some steps: that is the time to lure it. */
  tactic: { readonly kind: 'follow'; stepsLeft: number } | { readonly kind: 'cut-off' };
  /** The tiles that it means to walk next. The view shows them, so no ambush is unannounced. */
  plan: Point[];
}

/** What starts afresh with each try. */
export interface Attempt {
  phase: Phase;
  /** Earlier tries at this level. With the seed and the level, it names the maze. */
  retries: number;
  maze: Maze;
  player: Walker;
  hunter: Hunter;
  key: Point;
  door: Point;
  hasKey: boolean;
  /** Whether the player is on the doorstep, so that each visit rattles the door once. */
  atDoor: boolean;
  /** Whether a close call is under way. */
  inPeril: boolean;
}

export interface Tally {
  deaths: number;
  closeCalls: number;
}

export interface State extends Attempt {
  readonly seed: number;
  /** From 1. */
  level: number;
  /** One for each level. */
  readonly tallies: Tally[];
  /** Ticks on the clock, which stops for the cards between levels. */
  time: number;
  /** Every tick of the run. */
  ticks: number;
}

export type Event =
  | 'ready'
  | 'go'
  | 'key'
  | 'rattle'
  | 'cut-off'
  | 'yawn'
  | 'nap'
  | 'wake'
  | 'close-call'
  | 'caught'
  | 'escaped'
  | 'won';

export function goalOf({ hasKey, key, door }: Attempt): Point {
  return hasKey ? door : key;
}

export function totalOf({ tallies }: State, figure: keyof Tally): number {
  return tallies.reduce((sum, tally) => sum + tally[figure], 0);
}

export function tallyOf({ tallies, level }: State): Tally {
  return itemAt(tallies, level - 1);
}

/** Whether the hero has opened this level's door. */
export function isThrough({ phase }: Attempt): boolean {
  return phase.kind === 'escaped' || phase.kind === 'won';
}
