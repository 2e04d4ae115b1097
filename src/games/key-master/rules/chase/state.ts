// What both solo modes have: a mouse, a key, a door and cats.
import type { Point } from '../../../../sim/vector.ts';
import type { Maze } from '../../../maze/rules/grid.ts';
import type { Pursuer } from '../../../maze/rules/pursuer.ts';
import type { Walker } from '../../../maze/rules/walker.ts';

export type Phase =
  | { readonly kind: 'ready' | 'caught' | 'escaped'; ticksLeft: number }
  | { readonly kind: 'chase' | 'won' | 'lost' };

export interface Hunter extends Pursuer {
  /** It hunts and naps by turns, to a fixed beat that a player can learn. */
  mind: { readonly kind: 'hunting' | 'napping'; ticksLeft: number };
  /** It sees an ambush through, and must then follow for some steps: that is the time to lure it. */
  tactic: { readonly kind: 'follow'; stepsLeft: number } | { readonly kind: 'cut-off' };
  /** The tiles that it means to walk next. The view shows them, so no ambush is unannounced. */
  plan: Point[];
}

export interface Guard extends Pursuer {
  mind:
    | { readonly kind: 'patrolling' | 'charging' }
    | { readonly kind: 'crouching' | 'dazed'; ticksLeft: number };
  /** The places that it walks between, the next one first. */
  beat: Point[];
}

/** One mouse's try at one maze. */
export interface Chase {
  phase: Phase;
  maze: Maze;
  player: Walker;
  hunter: Hunter;
  key: Point;
  door: Point;
  hasKey: boolean;
  /** Whether the player is on the doorstep, so that each visit rattles the door once. */
  atDoor: boolean;
}

export type ChaseEvent =
  | { readonly kind: 'ready' | 'go' | 'key' | 'rattle' | 'caught' | 'escaped' }
  | { readonly kind: 'cut-off' | 'yawn' | 'nap' | 'wake' }
  | { readonly kind: 'crouch' | 'charge' | 'crash'; readonly at: Point };

/** A mode's own list of events, to which the shared rules add theirs. */
export interface ChaseEvents {
  push(event: ChaseEvent): void;
}

export function goalOf({ hasKey, key, door }: Pick<Chase, 'hasKey' | 'key' | 'door'>): Point {
  return hasKey ? door : key;
}

/** Whether the hero has opened this level's door. */
export function isThrough({ phase }: Chase): boolean {
  return phase.kind === 'escaped' || phase.kind === 'won';
}

export function isAsleep({ mind }: Hunter | Guard): boolean {
  return mind.kind === 'napping' || mind.kind === 'dazed';
}
