// Hands each run to its mode's rules and bot.
import type { Skill } from '../../../sim/skill.ts';
import type { Bot, Rules } from '../../game.ts';
import { createClassicBot } from './classic/bot.ts';
import { CLASSIC } from './classic/rules.ts';
import { createGauntletBot } from './gauntlet/bot.ts';
import { GAUNTLET } from './gauntlet/rules.ts';
import { isGauntlet, type Event, type State } from './state.ts';

export const RULES: Rules<State, Event> = {
  create: (setup) => (setup.mode === 'gauntlet' ? GAUNTLET : CLASSIC).create(setup),
  step: (state, commands) =>
    isGauntlet(state) ? GAUNTLET.step(state, commands) : CLASSIC.step(state, commands),
  score: (state) => (isGauntlet(state) ? GAUNTLET.score(state) : CLASSIC.score(state)),
  outcome: (state) => (isGauntlet(state) ? GAUNTLET.outcome(state) : CLASSIC.outcome(state)),
};

export function createBot(skill: Skill, seed: number): Bot<State> {
  const [classic, gauntlet] = [createClassicBot(skill, seed), createGauntletBot(skill, seed)];
  return (state) => (isGauntlet(state) ? gauntlet(state) : classic(state));
}
