import { hasDefaultOptions } from '../../games/setup.ts';
import { peopleIn } from '../../sim/seats.ts';
import { scored } from './ranking.ts';
import type { RecordedRun } from './recorded-run.ts';

/** What playing a run through shows, as `npm run verify` reports it. */
export function findingsOf(played: RecordedRun): Record<string, string | number | boolean | null> {
  const { game, setup, speed, date, isPractice } = played.tape;
  const { tick, outcome, score } = played.run;
  const isStandard = date !== undefined || hasDefaultOptions(game, setup);
  return {
    game: game.id,
    mode: setup.mode,
    track: setup.track,
    seed: setup.seed,
    ticks: tick,
    won: outcome?.won ?? false,
    score,
    finished: !!outcome,
    ranked: scored(played).ranked && isStandard && peopleIn(setup).length === 1 && !isPractice,
    speed,
    daily: date ?? null,
  };
}
