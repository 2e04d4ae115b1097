import { log2 } from '../../../sim/math.ts';
import { seconds } from '../../../sim/time.ts';

/** Tiles a side, border included: the most that stays above 20 CSS px a tile on a small phone. */
export const MAZE_SIZE = 15;
/** Steps by path at the start of a level. */
export const START = { altarToPlayer: [3, 6], playerToMinotaur: 12 } as const;

export const CARD_TICKS = seconds(2.2);
/** A press dismisses the level card once it has been up this long. */
export const CARD_GUARD_TICKS = seconds(0.6);
export const FEAST_TICKS = seconds(1.7);
/** Between the leftovers that he gulps once the quota is met. */
export const GULP_TICKS = seconds(0.45);

export const WAITER = {
  /** Tiles a second with an empty tray. */
  speed: 5,
  /** The share of that which each offering costs. */
  burden: 0.08,
  traySize: 3,
  /** Tiles from which an offering is picked up or the altar is served. */
  reach: 0.6,
  /** Tiles, through walls, at which he hears the first, second and third offering hit the tray. */
  clatter: [3.5, 5, 6.5],
} as const;

export const OFFERING = {
  everyTicks: seconds(3),
  atStart: 2,
  mostWaiting: 4,
  /** Steps by path from the altar, so that every offering is a trip. */
  fromAltar: 4,
  /** Tiles in a straight line from the player, the Minotaur and other offerings. */
  clearance: 2,
  /** For each offering, times the number that were on its tray. */
  points: 100,
} as const;

export const MINOTAUR = {
  /** Tiles a second in a chase on level 1. */
  baseSpeed: 3.6,
  /** Tiles a second; he gains 0.5 × log2(level) of these. */
  speedUnit: 1.6,
  /** Shares of his chasing speed. */
  pace: { wandering: 0.8, alarmed: 0.85, fetching: 1 },
  /** He roars on the spot before he charges. */
  roarTicks: seconds(0.5),
  waitTicks: [seconds(0.6), seconds(1.2)],
  /** While he waits, he looks another way this often. */
  glanceTicks: seconds(0.5),
  biteTicks: seconds(1.6),
  /** He wanders to a spot within this many steps of the player, on levels 1, 2, 3 and so on. */
  prowl: [6, 6, 5, 5, 4, 3, 2],
} as const;

export const HUNGER = {
  rumbleTicks: seconds(37),
  ticks: seconds(45),
  /** Tiles a second gained for each second of hunger, up to `topSpeed`. */
  acceleration: 0.1,
  topSpeed: 12,
} as const;

export const TORCH = {
  /** Tiles. The walls are low enough for its light to pass over them. */
  reach: 3.3,
  /** Tiles that he covers between hoofbeats. */
  stride: 1.25,
  /** How far off a hoofbeat may seem on each axis, in tiles for each tile of distance. */
  vagueness: 0.14,
} as const;

/** Level 1 needs one offering, and level n adds floor(log2 n). */
export function quotaOf(level: number): number {
  return level <= 1 ? 1 : quotaOf(level - 1) + Math.floor(log2(level));
}

/** Tiles a second. */
export function chaseSpeed(level: number): number {
  return MINOTAUR.baseSpeed + 0.5 * log2(level) * MINOTAUR.speedUnit;
}

/** The points for a whole tray. */
export function trayWorth(carried: number): number {
  return carried * carried * OFFERING.points;
}

/** Tiles a second. */
export function waiterSpeed(carried: number): number {
  return WAITER.speed * (1 - WAITER.burden * carried);
}
