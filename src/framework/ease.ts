// Each takes progress from 0 to 1, and holds its end values outside that range.
import { clamp } from '../sim/math.ts';

export function easeOut(amount: number): number {
  return 1 - (1 - clamp(amount, 0, 1)) ** 3;
}

export function easeInOut(amount: number): number {
  const t = clamp(amount, 0, 1);
  return t * t * (3 - 2 * t);
}

/** Overshoots a little before it settles: for things that pop in. */
export function easeOutBack(amount: number): number {
  const left = clamp(amount, 0, 1) - 1;
  return 1 + left * left * (2.7 * left + 1.7);
}

/** Up to 1 and back to 0: for hops and squashes. */
export function arc(amount: number): number {
  return Math.sin(clamp(amount, 0, 1) * Math.PI);
}
