import type { Game, Outcome, Setup } from '../src/games/game.ts';
import { Run, withBots } from '../src/games/run.ts';
import { createSetup } from '../src/games/setup.ts';
import { IDLE } from '../src/sim/command.ts';
import { hashState } from '../src/sim/hash.ts';
import { itemAt } from '../src/sim/list.ts';
import type { Skill } from '../src/sim/skill.ts';
import { seconds } from '../src/sim/time.ts';

/** A run's outcome, the game's own figures included, and how it got there. */
export interface Report extends Outcome {
  readonly seed: number;
  readonly ticks: number;
  readonly hash: string;
  readonly timedOut: boolean;
}

const GIVE_UP_TICKS = seconds(30 * 60);

/** Lets bots play a run to its end, with the players' seats at `skill`. */
export function playOut(game: Game, setup: Setup, skill: Skill, limitTicks?: number): Report {
  const run = new Run(game, setup, withBots(game, setup, skill), limitTicks);
  while (!run.outcome && run.tick < GIVE_UP_TICKS) run.step();
  return {
    seed: setup.seed,
    ticks: run.tick,
    ...(run.outcome ?? { won: false, score: run.score }),
    hash: hashState(run.state),
    timedOut: !run.outcome,
  };
}

/** The state of a game's default mode after so many ticks in which the player does nothing. */
export function untouchedState(game: Game, seed: number, ticks: number): unknown {
  const setup = createSetup(game, { seed });
  const run = new Run(
    game,
    setup,
    withBots(game, setup, () => IDLE),
  );
  while (!run.outcome && run.tick < ticks) run.step();
  return run.state;
}

function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return itemAt(sorted, Math.round((sorted.length - 1) * share));
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

/** The spread of each numeric figure. True counts as 1, so its mean is a share of the runs. */
export function summarise(reports: readonly Report[]): Record<string, Record<string, number>> {
  const figures = new Map<string, number[]>();
  for (const [name, value] of reports.flatMap((report) => Object.entries(report))) {
    if (name === 'seed' || (typeof value !== 'number' && typeof value !== 'boolean')) continue;
    if (!figures.has(name)) figures.set(name, []);
    figures.get(name)?.push(Number(value));
  }
  const rounded = (value: number): number => Math.round(value * 1000) / 1000;
  return Object.fromEntries(
    [...figures].map(([name, values]) => [
      name,
      {
        mean: rounded(values.reduce((sum, value) => sum + value) / values.length),
        min: rounded(quantile(values, 0)),
        p10: rounded(quantile(values, 0.1)),
        median: rounded(median(values)),
        p90: rounded(quantile(values, 0.9)),
        max: rounded(quantile(values, 1)),
      },
    ]),
  );
}
