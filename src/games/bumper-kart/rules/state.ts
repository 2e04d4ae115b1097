import type { Random } from '../../../sim/random.ts';
import type { Point } from '../../../sim/vector.ts';
import type { Settings } from './options.ts';
import type { PROPS } from './tuning.ts';

export type TrackId =
  'fairground' | 'dock' | 'ice-rink' | 'sidewinder' | 'pinball-pier' | 'moon-loop';
export type ThemeId = 'fairground' | 'dock' | 'ice-rink' | 'canyon' | 'moon';
export type PropKind = keyof typeof PROPS;
export type CoinKind = 'red' | 'blue';
export type ChaosKind =
  | 'crazy-carnival'
  | 'jet-speed'
  | 'oily-hands'
  | 'assassination'
  | 'no-brakes'
  | 'eyes-crossed'
  | 'total-chaos';

export interface Body extends Point {
  vx: number;
  vy: number;
  /** Radians clockwise from the east. */
  angle: number;
  /** Radians/s left over from knocks. */
  spin: number;
}

export interface Kart extends Body {
  readonly seat: number;
  /** From -1, full left, to 1. */
  wheel: number;
  /** 1 drives, -1 brakes or reverses. */
  pedal: number;
  /** Ticks left of each coin. */
  readonly boosts: Record<CoinKind, number>;
  /** Ticks spent in its present slide. */
  charge: number;
  /** Ticks left in the air after a shove. */
  hop: number;
  /** Where it last got moving, and for how long it has been trying to leave. */
  stuck: Point & { ticks: number };
  /** Ticks for which it has been trying, without getting any further than it has been. */
  rattling: number;
  /** The distance along the centre line since the start, over all laps. */
  progress: number;
  /** Its greatest progress, and the race clock when it got there. */
  furthest: { progress: number; clock: number };
  checkpoints: number;
  readonly lapTimes: number[];
  wrongWayTicks: number;
  place: number;
  finishedAt: number | null;
}

export interface Prop extends Body {
  readonly kind: PropKind;
  damage: number;
  smashed: boolean;
}

export interface Coin extends Point {
  readonly kind: CoinKind;
  /** Zero while it is there to take. */
  backIn: number;
}

export type Chaos =
  | { readonly stage: 'off' }
  | { readonly stage: 'calm'; ticksLeft: number }
  | { readonly stage: 'warning' | 'active'; readonly kind: ChaosKind; ticksLeft: number };

/** What is laid out afresh for each track. */
export interface Race {
  /** A built-in track's id, or the code of a player's own. */
  track: string;
  /** Ticks since the green light. */
  clock: number;
  karts: Kart[];
  props: Prop[];
  coins: Coin[];
  chaos: Chaos;
  /** The stream that times the events. */
  timing: Random;
  /** The seat that was last clearly ahead. */
  leader: number | null;
}

/** A seat's record over the whole run. */
export interface Tally {
  points: number;
  coins: number;
  smashed: number;
  readonly places: number[];
}

/** Counted over the whole run, for the balance targets. */
interface Figures {
  /** One for each race. */
  readonly leadChanges: number[];
  readonly events: ChaosKind[];
  longestStall: number;
  unfinished: number;
  /** Races in which the first player was a lap behind the leader. */
  readonly lapped: string[];
  readonly playerLaps: number[];
  shoves: number;
}

export interface Phase {
  readonly name: 'countdown' | 'racing' | 'flag' | 'standings' | 'podium';
  age: number;
}

export interface State extends Race {
  readonly seed: number;
  /** Every cup is `cup` here: they differ only in their tracks. */
  readonly mode: string;
  /** The seats that people take. */
  readonly players: readonly number[];
  readonly settings: Settings;
  readonly tracks: readonly string[];
  /** The place of this race in `tracks`. */
  round: number;
  phase: Phase;
  over: boolean;
  readonly tallies: Tally[];
  readonly figures: Figures;
}

export type KartEvent =
  | { kind: 'count'; number: number }
  | { kind: 'phase'; name: Phase['name'] }
  | { kind: 'hit'; against: 'wall' | 'kart' | 'bumper'; seats: number[]; at: Point; speed: number }
  | { kind: 'knock' | 'smash'; seat: number; prop: PropKind; at: Point; speed: number }
  | { kind: 'coin'; seat: number; coin: CoinKind }
  | { kind: 'kick' | 'shove' | 'lap' | 'wrong-way' | 'lead'; seat: number }
  | { kind: 'finish'; seat: number; isFirst: boolean }
  | { kind: 'chaos'; stage: 'warning' | 'active' | 'calm'; chaos: ChaosKind };
