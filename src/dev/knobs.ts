import type { Skill } from '../sim/skill.ts';

export const SPEEDS = [1, 1 / 2, 1 / 4, 1 / 8] as const;

/** How the overlay is set. All of it outlasts a reload, and all but `hold` outlasts a run. */
export interface Knobs {
  /** A run that only a save has stopped plays on at the first press. */
  hold: 'off' | 'on' | 'until-press';
  speed: number;
  /** The people's seats that a bot plays. */
  botSeats: number[];
  skill: Skill;
  isOpen: boolean;
  /** The branches of the state that are unfolded. */
  unfolded: string[];
}

export function usualKnobs(): Knobs {
  return { hold: 'off', speed: 1, botSeats: [], skill: 'expert', isOpen: true, unfolded: [] };
}
