import type { Viewport } from '../../../framework/viewport.ts';
import { KART } from '../rules/tuning.ts';

/** How much larger than life things are drawn. */
export interface Sizes {
  readonly person: number;
  readonly bot: number;
  readonly coin: number;
}

/** Of the disc under a person's kart, at life size. */
export const DISC_RADIUS = 49;
/** Of the ring that takes its place in a shared race. */
export const RING_RADIUS = 42;
const MIN_CSS_LENGTH = 28;

/** Karts grow as the track shrinks, and a person's is always the largest. */
export function sizesFor({ cssScale }: Viewport, worldScale: number): Sizes {
  const usual = worldScale < 1 ? 1.4 : 1.12;
  // In a tiny frame, karts that were large enough to see would fill the road.
  const legible = Math.min(2.4, MIN_CSS_LENGTH / (KART.length * worldScale * cssScale));
  const person = worldScale < 1 ? Math.max(usual, legible) : usual;
  return { person, bot: person * 0.88, coin: Math.min(1.5, person) };
}
