import type { Point } from '../../../../sim/vector.ts';
import type { Pursuer } from '../../../maze/rules/pursuer.ts';
import type { Rival } from '../../../maze/rules/rivals.ts';
import type { Round } from '../../../maze/rules/round.ts';

export interface Mouse extends Rival {
  /** While above 0 the cat cannot bowl it over again. */
  steadyTicks: number;
}

/** It goes wherever its carrier does. Loose, it can be taken once it has landed. */
export interface Key extends Point {
  carrier: number | null;
  boltTicks: number;
  flight: { readonly from: Point; readonly ticks: number; ticksLeft: number } | null;
}

export interface Cat extends Pursuer {
  /** While the key is loose it pads home to the court, and naps there. */
  mind: 'napping' | 'waking' | 'hunting' | 'gloating' | 'homing';
  /** Of waking or gloating. */
  ticksLeft: number;
}

/** The points are doors. */
export interface OneKeyState extends Round {
  phase: 'ready' | 'chase' | 'tie-break' | 'over';
  readonly floor: number;
  readonly mice: Mouse[];
  readonly key: Key;
  /** The tile in front of it. */
  door: Point;
  readonly cat: Cat;
  readonly counts: { doors: number; steals: number; catches: number; doorMoves: number };
}

export type OneKeyEvent =
  | { readonly kind: 'woke' | 'landed' | 'tie-break' }
  | { readonly kind: 'took' | 'caught' | 'bowled'; readonly seat: number }
  | { readonly kind: 'stole'; readonly seat: number; readonly from: number }
  | { readonly kind: 'opened'; readonly seat: number; readonly door: Point }
  | { readonly kind: 'door-moved'; readonly from: Point };

export function carrierOf({ mice, key }: OneKeyState): Mouse | undefined {
  return mice.find(({ seat }) => seat === key.carrier);
}
