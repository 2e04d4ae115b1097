import type { Random } from '../../../../sim/random.ts';
import { HORDE, MUD, PUMPKIN, ROUND } from './tuning.ts';

export interface Runner {
  readonly seat: number;
  /** Deals its keys. */
  readonly random: Random;
  /** The lit one. */
  key: number;
  /** Steps down the road. */
  at: number;
  /** The tick of its latest step. Of two that are level, the one that came first is ahead. */
  steppedAt: number;
  /** Right keys toward a pumpkin or, once caught, toward a handful of mud. */
  charge: number;
  /** The tick at which it is up again after a stumble. */
  upAt: number;
  /** Wipes until its keys are clean, and the tick until which a wrong key is then free. */
  mud: number;
  graceUntil: number;
  caughtAt: number | null;
}

interface Missile {
  readonly kind: 'pumpkin' | 'mud';
  readonly from: number;
  readonly to: number;
  readonly landsAt: number;
}

export interface Stampede {
  tick: number;
  readonly seed: number;
  readonly people: readonly number[];
  readonly points: number[];
  readonly chasesWon: number[];
  /** How many handfuls of mud each seat has landed. */
  readonly splats: number[];
  /** From 1. */
  chase: number;
  phase: { readonly kind: 'ready' | 'chase' | 'gate' | 'over'; age: number };
  /** Steps down the road. */
  horde: number;
  /** Until the horde takes the hindmost. */
  grabTicks: number;
  runners: Runner[];
  missiles: Missile[];
}

export type StampedeEvent =
  | {
      readonly kind: 'step' | 'stumble' | 'wipe' | 'scoop' | 'fumble' | 'bowl' | 'throw';
      readonly seat: number;
      readonly key: number;
    }
  | { readonly kind: 'trip' | 'splat' | 'caught'; readonly seat: number }
  | { readonly kind: 'points'; readonly seat: number; readonly points: number }
  | { readonly kind: 'ready' | 'gate' | 'over' };

export function living({ runners }: Stampede): Runner[] {
  return runners.filter(({ caughtAt }) => caughtAt === null);
}

function isAhead(one: Runner, other: Runner): boolean {
  return one.at > other.at || (one.at === other.at && one.steppedAt < other.steppedAt);
}

/** More than one only where they are level to the tick. */
export function hindmost(state: Stampede): Runner[] {
  const runners = living(state);
  return runners.filter((one) => !runners.some((other) => isAhead(one, other)));
}

export function foremost(state: Stampede): Runner[] {
  const runners = living(state);
  return runners.filter((one) => !runners.some((other) => isAhead(other, one)));
}

export function isLoaded({ charge, caughtAt }: Runner): boolean {
  return charge >= (caughtAt === null ? PUMPKIN : MUD).charge;
}

export function isTurning({ caughtAt }: Runner, tick: number): boolean {
  return caughtAt !== null && tick - caughtAt < HORDE.turningTicks;
}

/** With mud in hand, left, up and right stand for the other three seats, while those are alive. */
export function targetOf({ runners }: Stampede, seat: number, key: number): Runner | undefined {
  const target = runners.filter((other) => other.seat !== seat)[key];
  return target?.caughtAt === null ? target : undefined;
}

/** The key that is lit, if the seat has one to press now. */
export function litKeyOf({ phase, tick }: Stampede, runner: Runner): number | undefined {
  const isAiming = runner.caughtAt !== null && isLoaded(runner);
  const isBusy = isAiming || runner.mud > 0 || tick < runner.upAt;
  return phase.kind === 'chase' && !isBusy ? runner.key : undefined;
}

/** Below 0 once the chase has begun. */
export function ticksToStart({ phase, chase }: Stampede): number {
  if (phase.kind !== 'ready') return phase.kind === 'chase' ? -phase.age : -Infinity;
  return (chase === 1 ? ROUND.firstReadyTicks : ROUND.readyTicks) - phase.age;
}
