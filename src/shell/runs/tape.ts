import type { Game, Setup } from '../../games/game.ts';
import type { Recording } from '../../games/recording.ts';
import { Run, withBots, type Driver } from '../../games/run.ts';

/** All that a run is played under. */
export interface Terms {
  readonly game: Game;
  readonly setup: Setup;
  /** Percent. It changes no tick, but a slowed run is marked. */
  readonly speed: number;
  /** Makes it that day's round of the Daily Five, with the round's time limit and scoring. */
  readonly date?: string;
  /** A daily round that is not the player's one go at it. */
  readonly isPractice?: boolean;
}

/** A run as data. Only the people's commands matter: bots are rules, and play again. */
export interface Tape extends Terms {
  readonly recording: Recording;
}

/** A tape, and what it came to. */
export interface ScoredTape {
  readonly tape: Tape;
  readonly score: number;
  /** False where its mode does not rank such a run, so that any ranked run beats it. */
  readonly ranked: boolean;
}

export function limitOf({ game, date }: Terms): number | undefined {
  return date === undefined ? undefined : game.daily.limitTicks;
}

export function startRun(terms: Terms, people: Driver): Run {
  const { game, setup } = terms;
  return new Run(game, setup, withBots(game, setup, people), limitOf(terms));
}
