import { lerp } from '../../../sim/math.ts';
import { isDodged, type TrickMoment } from '../rules/tricks.ts';
import type { TrickKind } from '../rules/tuning.ts';

/** Each runs from 0 to about 1. */
export interface Posture {
  readonly crouch: number;
  /** Hands thrust at the player. */
  readonly grab: number;
  /** Hands above the head. */
  readonly raise: number;
  readonly gape: number;
  readonly shiver: number;
  /** Keeled over to one side. */
  readonly topple: number;
}

export const WALK: Posture = { crouch: 0, grab: 0, raise: 0, gape: 0, shiver: 0, topple: 0 };
export const POUNCE: Posture = { ...WALK, grab: 1, raise: 0.3, gape: 1 };
export const DEVOUR: Posture = { ...POUNCE, crouch: 1.2, raise: 0.7 };
export const RAGE: Posture = { ...WALK, raise: 0.7, gape: 1, shiver: 0.6 };
const SPRAWL: Posture = { ...WALK, raise: 1, gape: 0.8, topple: 1 };

const TRICK_POSTURES: Readonly<Record<TrickKind, Record<TrickMoment['stage'], Posture>>> = {
  lunge: { warning: { ...WALK, crouch: 1, shiver: 0.35 }, strike: POUNCE },
  mud: { warning: { ...WALK, raise: 1, gape: 0.4 }, strike: { ...POUNCE, raise: 0, crouch: 0.5 } },
  veil: {
    warning: { ...WALK, crouch: 0.3, raise: 0.45 },
    strike: { ...RAGE, raise: 1, shiver: 0.2 },
  },
  sprint: {
    warning: { ...WALK, crouch: 0.6, shiver: 1 },
    strike: { ...POUNCE, grab: 0.5, crouch: 0.2 },
  },
};

/** `danger` runs from 0 to 1: the nearer it is, the more it reaches. */
export function chasePosture(moment: TrickMoment | undefined, danger: number): Posture {
  if (!moment) return { ...WALK, grab: danger * 0.7, gape: danger };
  const { trick, stage } = moment;
  return stage === 'strike' && isDodged(trick) ? SPRAWL : TRICK_POSTURES[trick.kind][stage];
}

export function blend(from: Posture, to: Posture, amount: number): Posture {
  const part = (name: keyof Posture): number => lerp(from[name], to[name], amount);
  return {
    crouch: part('crouch'),
    grab: part('grab'),
    raise: part('raise'),
    gape: part('gape'),
    shiver: part('shiver'),
    topple: part('topple'),
  };
}
