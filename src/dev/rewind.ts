// A run is its commands, so any tick of it is had by playing them again from the start.
import { messageOf } from '../framework/json.ts';
import { MAX_RECORDED_TICKS, type Recording } from '../games/recording.ts';
import type { Prepared } from '../shell/playing/live-run.ts';
import type { Round } from '../shell/round.ts';
import { RecordedRun } from '../shell/runs/recorded-run.ts';
import { startRun } from '../shell/runs/tape.ts';

/** How far a run's commands go under the rules as they are now. */
export interface Reach {
  readonly tick: number;
  readonly isOver: boolean;
  /** What the next tick throws. */
  readonly fault?: string;
}

export function recordedTicks({ ticks }: Recording): number {
  return Math.min(ticks, MAX_RECORDED_TICKS);
}

/** A step that throws leaves the state half changed, so this is a trial on a run of its own. */
export function reachOf(round: Round, script: Recording, wanted: number): Reach {
  const run = startRun(round, script.play);
  const last = Math.min(wanted, script.ticks);
  let tick = 0;
  try {
    for (; tick < last && !run.outcome; tick++) run.step();
    return { tick, isOver: !!run.outcome };
  } catch (error) {
    console.error(error);
    return { tick, isOver: false, fault: messageOf(error) };
  }
}

/** The round, played up to `tick`, with its rival beside it. */
export function preparedAt(round: Round, script: Recording, tick: number): Prepared {
  const played = new RecordedRun(round, script.play);
  const tape = round.rival?.tape;
  const rival = tape && startRun(tape, tape.recording.play);
  while (played.run.tick < tick && !played.run.outcome) {
    played.step();
    if (rival && rival.tick < tape.recording.ticks) rival.step();
  }
  return { round: { ...round, soFar: undefined }, played, rival };
}
