import { seconds } from './time.ts';

export const SKILLS = ['novice', 'regular', 'expert'] as const;
export type Skill = (typeof SKILLS)[number];

/** How long a bot takes to answer something new on the screen. */
export const REACTION_TICKS: Readonly<Record<Skill, number>> = {
  novice: seconds(0.45),
  regular: seconds(0.3),
  expert: seconds(0.18),
};

export function isSkill(value: unknown): value is Skill {
  return SKILLS.some((skill) => skill === value);
}

/** A bot's slow eyes: hand it what is seen each tick, and get back what was seen `ticks` ago. */
export function createDelay<Sight>(ticks: number): (sight: Sight) => Sight {
  const waiting: Sight[] = [];
  return (sight) => {
    waiting.push(sight);
    if (waiting.length > ticks + 1) waiting.shift();
    // Not `??`, since null or undefined may be what was seen.
    return waiting[0] as Sight;
  };
}
