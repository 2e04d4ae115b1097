// What the solo modes' bots have in common.
import type { Skill } from '../../../../sim/skill.ts';

interface Wits {
  /** How many of its own steps it checks against where a cat could be by then. */
  readonly horizon: number;
  /** The chance of being late for a turning, by its reaction time. */
  readonly fumble: number;
}

export const WITS: Readonly<Record<Skill, Wits>> = {
  novice: { horizon: 3, fumble: 0.25 },
  regular: { horizon: 4, fumble: 0.12 },
  expert: { horizon: 6, fumble: 0.02 },
};

/** The steps that every bot likes to keep between itself and where it last saw a cat. */
export const MARGIN = 1.5;
/** Each time a bot is turned back it grows bolder, down to this horizon, and so lures the cat. */
export const BOLDEST = 2;
