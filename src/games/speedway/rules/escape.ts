// Which places on the road have a way through the traffic. The road is 31 columns wide, so a set
// of places is one integer, and a step of steering is a shift each way.
import { beatAt, reachOf, yAt } from './course.ts';
import type { Car } from './state.ts';
import { FAIRNESS, ROAD } from './tuning.ts';

const { columnWidth, sliceBeats, margin, reactionBeats } = FAIRNESS;
const COLUMN_COUNT = (2 * ROAD.reach) / columnWidth + 1;
const ALL_COLUMNS = -1 >>> (32 - COLUMN_COUNT);

/** The x of each column. */
export const COLUMNS: readonly number[] = Array.from(
  { length: COLUMN_COUNT },
  (_, column) => column * columnWidth - ROAD.reach,
);

function columnsBetween(left: number, right: number): number {
  const first = Math.max(0, Math.ceil((left + ROAD.reach) / columnWidth));
  const last = Math.min(COLUMN_COUNT - 1, Math.floor((right + ROAD.reach) / columnWidth));
  return (-1 >>> (31 - last)) & (-1 << first);
}

function freeColumns(cars: readonly Car[], beat: number): number {
  let free = ALL_COLUMNS;
  for (const car of cars) {
    const { across, along } = reachOf(car.kind);
    if (Math.abs(yAt(car, beat)) < along + car.closing * sliceBeats) {
      free &= ~columnsBetween(car.x - across - margin, car.x + across + margin);
    }
  }
  return free;
}

/** The columns from which, at `beat`, all these cars can be passed. It works back from the last. */
function escapeColumns(cars: readonly Car[], beat: number): number {
  const allPast = Math.max(beat, ...cars.map((car) => beatAt(car, -reachOf(car.kind).along)));
  let safe = ALL_COLUMNS;
  for (let slice = Math.ceil(allPast / sliceBeats) + 1; slice * sliceBeats >= beat; slice--) {
    safe = (safe | (safe << 1) | (safe >>> 1)) & freeColumns(cars, slice * sliceBeats);
  }
  return safe;
}

/** The x of each place from which, at `beat`, there is a way through. */
export function escapes(cars: readonly Car[], beat: number): number[] {
  const safe = escapeColumns(cars, beat);
  return COLUMNS.filter((_, column) => safe & (1 << column));
}

/**
 * A car is fair if it traps nobody: once a driver has had time to react to it, every place that
 * had a way through without it still has one. So no gap that looks open turns out a dead end.
 */
export function isFair(car: Car, others: readonly Car[]): boolean {
  const noticedAt = car.showsAt + reactionBeats;
  return escapeColumns([...others, car], noticedAt) === escapeColumns(others, noticedAt);
}
