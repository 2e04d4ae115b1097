import type { Random } from '../../../sim/random.ts';
import type { TrickKind } from './tuning.ts';

interface Ending {
  readonly kind: 'escaped' | 'caught';
}

interface Flight {
  /** The live key, from 0 to 5 for Q W E A S D. */
  key: number;
  keyStream: Random;
  steps: number;
  wrongPresses: number;
  ticks: number;
}

export interface ClassicState extends Flight {
  readonly mode: 'classic';
  phase: { readonly kind: 'chase' } | Ending;
  thousandths: number;
  /** Always `thousandths / 1000`. */
  scale: number;
}

export interface Trick {
  readonly kind: TrickKind;
  /** The tick of the chase at which its warning begins. */
  readonly startsAt: number;
  /** Steps taken during the warning. */
  answers: number;
}

export interface ChasePhase {
  readonly kind: 'chase';
  age: number;
  readonly tricks: readonly Trick[];
  readonly trickStream: Random;
}

export interface NightState extends Flight {
  readonly mode: 'night';
  readonly seed: number;
  phase: ChasePhase | { readonly kind: 'breather'; age: number } | Ending;
  /** The place in `CHASES` of this chase, or during a breather of the coming one. */
  chase: number;
  /** Steps between the player and the pursuer. */
  lead: number;
  nextKey: number;
  /** Keys that take one press to wipe before they give a step. */
  muddy: number[];
  /** The last press was a wrong one. */
  offBalance: boolean;
  streak: number;
  bestStreak: number;
  escapes: number;
  dodges: number;
  score: number;
  caughtBy: 'pace' | 'stumble' | TrickKind | null;
}

export type ZombieState = ClassicState | NightState;

export type ZombieEvent =
  | { readonly kind: 'step'; readonly key: number; readonly points: number }
  | { readonly kind: 'wrong' | 'wipe'; readonly key: number }
  | { readonly kind: 'multiplier'; readonly value: number }
  | { readonly kind: 'warning' | 'strike'; readonly trick: TrickKind }
  | { readonly kind: 'dodge' | 'gate'; readonly points: number }
  | { readonly kind: 'chase' | 'escaped' | 'caught' };
