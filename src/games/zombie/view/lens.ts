// One-point perspective. Across and up are in pursuer heights; depth is in steps from the player.
import type { Point } from '../../../sim/vector.ts';

export interface Lens {
  /** The vanishing point. */
  readonly x: number;
  readonly horizon: number;
  /** How tall a pursuer stands on the screen when it reaches the player. */
  readonly reach: number;
}

export interface Spot extends Point {
  /** Screen units to one pursuer height. */
  readonly size: number;
}

export const EYE_HEIGHT = 0.56;
/** The eye is this many steps behind the place where the player is caught. */
const EYE_STEPS = 6;

/** Where a point on the ground appears. Size goes as one over distance, so things loom. */
export function project({ x, horizon, reach }: Lens, across: number, depth: number): Spot {
  const size = (reach * EYE_STEPS) / (EYE_STEPS + depth);
  return { x: x + across * size, y: horizon + EYE_HEIGHT * size, size };
}

/** The depth at which things stand at this share of their size at depth 0. */
export function depthAtShare(share: number): number {
  return EYE_STEPS / share - EYE_STEPS;
}

export const ROAD_HALF_WIDTH = 0.58;
