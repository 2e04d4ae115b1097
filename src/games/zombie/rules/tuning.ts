import type { Skill } from '../../../sim/skill.ts';
import { seconds } from '../../../sim/time.ts';

/** Q W E over A S D. A key's number is also its action's number in a command. */
export const KEYS = [0, 1, 2, 3, 4, 5] as const;

/** Sizes are whole thousandths of the zombie's full size, so that sums never drift. */
export const CLASSIC = {
  startSize: 500,
  growthPerTick: 1,
  shrinkPerStep: 60,
  escapeBelow: 100,
  deathAt: 1000,
  /** More than this sets no record, or rolling over all six keys would hold it. */
  rankedWrongPresses: 2,
} as const;

/** Distances are in the player's steps. */
export const NIGHT = {
  chaseTicks: seconds(14),
  breatherTicks: seconds(4),
  startLead: 8,
  maxLead: 12,
  stumbleSteps: 0.5,
  /** A wrong key straight after another. One slip is cheap; trying every key is not. */
  sprawlSteps: 1,
} as const;

export const POINTS = {
  step: 10,
  /** Every this many steps without a stumble raise the multiplier by one. */
  streakPerLevel: 10,
  maxMultiplier: 5,
  dodge: 100,
  /** Times the number of the chase. */
  escape: 100,
  /** For each whole step of lead at the gate. */
  lead: 25,
  dawn: 3000,
} as const;

export type TrickKind = 'lunge' | 'mud' | 'veil' | 'sprint';

interface TrickTuning {
  readonly warningTicks: number;
  readonly strikeTicks: number;
  /** The pursuer's pace while it warns and while it strikes, as shares of its usual pace. */
  readonly warningPace: number;
  readonly strikePace: number;
}

export const TRICKS: Readonly<Record<TrickKind, TrickTuning>> = {
  lunge: { warningTicks: seconds(1.7), strikeTicks: seconds(0.5), warningPace: 0.6, strikePace: 0 },
  mud: { warningTicks: seconds(1), strikeTicks: seconds(0.5), warningPace: 0.7, strikePace: 0.7 },
  veil: { warningTicks: seconds(0.9), strikeTicks: seconds(2.6), warningPace: 1, strikePace: 1.1 },
  sprint: {
    warningTicks: seconds(1.1),
    strikeTicks: seconds(1.5),
    warningPace: 0,
    strikePace: 2.2,
  },
};

/** The ground that a lunge covers, unless the player takes `DODGE_STEPS` during its warning. */
export const LUNGE_STEPS = 3;
export const DODGE_STEPS = 3;
export const MUDDY_KEYS = 2;
/** A chase opens without tricks. The rest is shared equally, each trick coming once in its share. */
export const QUIET_TICKS = seconds(1.5);

export type PursuerKind = 'shambler' | 'tackler' | 'digger' | 'bride' | 'skeleton' | 'baron';

export interface Chase {
  readonly pursuer: PursuerKind;
  readonly stepsPerSecond: number;
  readonly tricks: readonly TrickKind[];
}

export const CHASES: readonly Chase[] = [
  { pursuer: 'shambler', stepsPerSecond: 0.9, tricks: [] },
  { pursuer: 'tackler', stepsPerSecond: 1.05, tricks: ['lunge', 'lunge'] },
  { pursuer: 'digger', stepsPerSecond: 1.25, tricks: ['mud', 'mud'] },
  { pursuer: 'bride', stepsPerSecond: 1.5, tricks: ['veil', 'veil'] },
  { pursuer: 'skeleton', stepsPerSecond: 1.7, tricks: ['sprint', 'sprint', 'sprint'] },
  { pursuer: 'tackler', stepsPerSecond: 2, tricks: ['lunge', 'lunge', 'lunge'] },
  { pursuer: 'shambler', stepsPerSecond: 2.25, tricks: ['sprint', 'sprint'] },
  { pursuer: 'baron', stepsPerSecond: 2.85, tricks: ['mud', 'veil', 'lunge'] },
];

interface Hands {
  /** The mean time to find and press a key. */
  readonly ticksPerKey: number;
  /** The share of presses that land on another key. */
  readonly slips: number;
}

export const HANDS: Readonly<Record<Skill, Hands>> = {
  novice: { ticksPerKey: seconds(0.7), slips: 0.1 },
  regular: { ticksPerKey: seconds(0.55), slips: 0.06 },
  expert: { ticksPerKey: seconds(0.4), slips: 0.03 },
};
/** Each press comes up to this share sooner or later than the mean. */
export const HAND_JITTER = 0.3;
