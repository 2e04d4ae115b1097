// Between a round and the run library.
import { peopleIn } from '../../sim/seats.ts';
import type { Round } from '../round.ts';
import { scored } from '../runs/ranking.ts';
import type { RecordedRun } from '../runs/recorded-run.ts';
import type { Entry } from '../save/format.ts';
import type { Kept } from '../save/run-library.ts';
import type { Venue } from './contest.ts';

export function entryOf({ startedAt, setup, known }: Round, score: number): Entry {
  return { score, at: startedAt, seed: setup.seed, known };
}

export function toKeep({ world }: Venue, round: Round, played: RecordedRun): Kept {
  const { run } = played;
  return { ...entryOf(round, run.score), ...scored(played), ticks: run.tick, until: world.now() };
}

/** A party's run is not kept, since its people and their devices may be gone. */
export function keepUnfinished(
  venue: Venue,
  slot: string,
  round: Round,
  played: RecordedRun,
): void {
  if (round.party.size > 1 || played.run.tick === 0) return;
  venue.store.runs.setUnfinished(
    slot,
    played.run.outcome ? undefined : toKeep(venue, round, played),
  );
}

/** The round that carries an unfinished run on. */
export function takenUp({ tape, at, known }: Kept): Round {
  const { game, setup, speed, date, isPractice } = tape;
  const party = new Map(peopleIn(setup).map((seat) => [seat, { device: 'any' } as const]));
  return {
    game,
    setup,
    speed,
    date,
    isPractice,
    party,
    startedAt: at,
    known: known ?? true,
    soFar: tape,
  };
}
