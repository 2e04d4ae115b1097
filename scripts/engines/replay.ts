// Bundled and run inside each JavaScript engine.
import { GAMES } from '../../src/games/list.ts';
import { findingsOf } from '../../src/shell/runs/findings.ts';
import { unpackTape } from '../../src/shell/runs/packing.ts';
import { finishWork, playThrough, type RecordedRun } from '../../src/shell/runs/recorded-run.ts';
import { hashState } from '../../src/sim/hash.ts';

/** Of all that `verify` reports, the whole outcome and the last state. */
export function fingerprintOf(played: RecordedRun): string {
  return hashState([findingsOf(played), played.run.outcome, played.run.state]);
}

/** A bare engine cannot inflate, so it is handed a run code's bytes. */
export function check(bytes: readonly number[]): string {
  return fingerprintOf(finishWork(playThrough(unpackTape(GAMES, Uint8Array.from(bytes)))));
}
