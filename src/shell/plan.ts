import type { Game, Setup } from '../games/game.ts';
import { createDailySetup, createSetup, type SetupChoices } from '../games/setup.ts';
import type { Cabinet } from './cabinet.ts';
import { ALONE, type Party } from './input/players.ts';
import { FULL_SPEED } from './save/settings.ts';
import type { Challenge } from './sharing/challenge-code.ts';
import { dailySeed, type Daily } from './sharing/daily.ts';

/** Why a run is being played. */
export type Occasion =
  | { readonly kind: 'free' }
  | { readonly kind: 'daily'; readonly daily: Daily }
  /** A challenge has a speed of its own, whatever the options say. */
  | { readonly kind: 'challenge'; readonly challenge: Challenge; readonly speed: number };

/** A run that is about to be played, and by whom. */
export interface Plan {
  readonly game: Game;
  readonly setup: Setup;
  readonly party: Party;
  readonly occasion: Occasion;
}

export function optionKey(game: Game, option: string): string {
  return `${game.id}/option/${option}`;
}

/** An ordinary run: the mode, track and options last chosen, and a fresh seed, unless given. */
export function freePlan(
  { store, world }: Cabinet,
  game: Game,
  given: Partial<SetupChoices> = {},
  party = ALONE,
): Plan {
  const { choices } = store.save;
  const setup = createSetup(game, {
    seed: given.seed ?? world.freshSeed(),
    mode: given.mode ?? choices[`${game.id}/mode`],
    track: given.track ?? choices[`${game.id}/track`],
    players: [...party.keys()],
    options: Object.fromEntries(
      game.options.map(({ id }) => [id, choices[optionKey(game, id)] ?? '']),
    ),
  });
  return { game, setup, party, occasion: { kind: 'free' } };
}

export function dailyPlan(game: Game, daily: Daily): Plan {
  const setup = createDailySetup(game, dailySeed(daily.date, game));
  return { game, setup, party: ALONE, occasion: { kind: 'daily', daily } };
}

export function challengePlan(challenge: Challenge, speed: number = FULL_SPEED): Plan {
  const { game, seed, mode, track } = challenge;
  const setup = createSetup(game, { seed, mode, track });
  return { game, setup, party: ALONE, occasion: { kind: 'challenge', challenge, speed } };
}

/** Another go: on a fresh seed, unless the seed is the point. */
export function retryPlan(cabinet: Cabinet, plan: Plan): Plan {
  if (plan.occasion.kind !== 'free') return plan;
  return { ...plan, setup: { ...plan.setup, seed: cabinet.world.freshSeed() } };
}
