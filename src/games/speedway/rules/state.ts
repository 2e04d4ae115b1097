import type { Random } from '../../../sim/random.ts';

/** An action's number in a command. */
export const ACTION = { left: 0, right: 1, pedal: 2 } as const;

export type CarKind = 'car' | 'van' | 'truck';

/** Something that comes down the road. Where it is follows from the traffic's clock alone. */
export interface Passing {
  readonly kind: CarKind | 'can';
  /** The beat at which it reaches the top of the view. */
  readonly showsAt: number;
  /** Units a beat. */
  readonly closing: number;
  /** Where it will be when it draws level with the player. */
  readonly x: number;
}

export interface Car extends Passing {
  readonly kind: CarKind;
  readonly id: number;
  /** How far it moves sideways on its way to `x`, after signalling. */
  readonly shift: number;
  /** The least room that the player has left it so far. */
  closest: number;
  status: 'ahead' | 'passed' | 'hit';
}

export interface Traffic {
  /** In beats. */
  clock: number;
  nextCarAt: number;
  nextCanAt: number;
  count: number;
  slots: number[];
  cars: Car[];
  cans: Passing[];
  readonly random: Random;
}

type Phase =
  { readonly kind: 'driving' } | { readonly kind: 'spinning' | 'recovering'; ticksLeft: number };

export interface Player {
  x: number;
  /** Units a tick. */
  speed: number;
  distance: number;
  phase: Phase;
}

export interface Rival {
  /** Its place on the grid, counted from the back. */
  readonly id: number;
  readonly surgeTicks: number;
  /** Where it drives when nothing is in the way. */
  readonly favouriteX: number;
  x: number;
  targetX: number;
  speed: number;
  distance: number;
  spinTicks: number;
}

export interface Race {
  ticksLeft: number;
  laps: number;
  place: number;
  fuel: number;
  cans: number;
  /** Extended play is earned by score, and begins when the clock runs out. */
  extension: 'none' | 'earned' | 'running';
  readonly rivals: Rival[];
}

export interface State {
  tick: number;
  readonly player: Player;
  readonly traffic: Traffic;
  /** For time survived, or for laps. */
  basePoints: number;
  /** For near misses, or for places. */
  bonusPoints: number;
  combo: number;
  comboTicks: number;
  bestCombo: number;
  nearMisses: number;
  passed: number;
  crashes: number;
  /** Null in the endless mode. */
  readonly race: Race | null;
  endedBy: CarKind | 'flag' | null;
}

export type Event =
  | { readonly kind: 'pass'; readonly x: number; readonly vehicle: CarKind }
  | { readonly kind: 'nearMiss'; readonly x: number; readonly points: number }
  | { readonly kind: 'crash' | 'rivalSpin' | 'bump'; readonly x: number; readonly y: number }
  | { readonly kind: 'place'; readonly gained: boolean }
  | { readonly kind: 'flag'; readonly points: number }
  | { readonly kind: 'lap' | 'refuel' | 'fuelLow' | 'fuelOut' | 'extensionEarned' };

export function scoreOf(state: State): number {
  return state.basePoints + state.bonusPoints;
}
