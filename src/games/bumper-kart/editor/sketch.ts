// Turns one rough stroke into a road that can be driven.
import { cheapest, itemAt } from '../../../sim/list.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import { LAP, roadProblems, TOO_TIGHT } from '../making/check-road.ts';
import { cornerAt, MARGIN, startOn } from '../making/surprise.ts';
import { gapToStraight, pointOf, roadLine, roadPieces } from '../rules/design-lines.ts';
import { LIMITS, type Design, type Problem } from '../rules/design.ts';
import { lengthOf, type Corner } from '../rules/geometry.ts';
import { WORLD } from '../rules/tuning.ts';

/** A shorter stroke was a slip of the hand. */
const SHORTEST_STROKE = 600;
/** The widest gap between a loop's ends, as a share of its length. */
const WIDEST_GAP = 0.5;
/** A drag that was meant as a loop. `gap` is a share of its length, and `winding` a multiple of its reach. */
const ROUND_TRIP = { length: 1500, gap: 0.15, breadth: 200, winding: 6 };
/** How far the road may stray from the stroke, from the most faithful try to the least. */
const TOLERANCES = [36, 60, 100];
const GROWTHS = [1, 1.35, 4];
const RADIUS = 300;
const MOST_MENDS = 8;

type Road = Pick<Design, 'road' | 'start'>;

const gapOf = (stroke: readonly Point[]): number =>
  distance(itemAt(stroke, 0), itemAt(stroke, stroke.length - 1));

export function isLoop(stroke: readonly Point[]): boolean {
  const length = lengthOf(stroke);
  return length >= SHORTEST_STROKE && gapOf(stroke) <= WIDEST_GAP * length;
}

/** Far round and home again: not out and back the same way, nor to and fro in search of a place. */
export function isRoundTrip(stroke: readonly Point[]): boolean {
  const [first, length] = [itemAt(stroke, 0), lengthOf(stroke)];
  if (length < ROUND_TRIP.length || gapOf(stroke) > ROUND_TRIP.gap * length) return false;
  const furthest = cheapest(stroke, (point) => -distance(first, point)) ?? first;
  return (
    length < ROUND_TRIP.winding * distance(first, furthest) &&
    stroke.some((point) => gapToStraight(point, first, furthest) > ROUND_TRIP.breadth)
  );
}

/** A hand runs on past where it began. */
function closed(stroke: readonly Point[]): Point[] {
  const first = itemAt(stroke, 0);
  const tail = stroke.slice(Math.floor(stroke.length * 0.7));
  const nearest = cheapest(tail, (point) => distance(point, first)) ?? first;
  return stroke.slice(
    0,
    distance(nearest, first) < 260 ? stroke.lastIndexOf(nearest) + 1 : undefined,
  );
}

/** Enlarges a loop as far as the field allows, and moves it inside. */
function grown(loop: readonly Point[], factor: number): Point[] {
  const along = (axis: 'x' | 'y', size: number): ((point: Point) => number) => {
    const values = loop.map((point) => point[axis]);
    const [least, span] = [Math.min(...values), Math.max(...values) - Math.min(...values) + 1];
    const wanted = Math.min(span * factor, size - 2 * MARGIN);
    const from = Math.min(Math.max(MARGIN, least - (wanted - span) / 2), size - MARGIN - wanted);
    return (point) => from + ((point[axis] - least) * wanted) / span;
  };
  const [x, y] = [along('x', WORLD.width), along('y', WORLD.height)];
  return loop.map((point) => ({ x: x(point), y: y(point) }));
}

/** Drops the point that matters least, until all that are left matter. */
function simplified(loop: readonly Point[], tolerance: number): Corner[] {
  const kept = [...loop.keys()];
  const strayWithout = (place: number): number => {
    const [from, to] = [kept.at(place - 1) ?? 0, itemAt(kept, (place + 1) % kept.length)];
    const between = from < to ? loop.slice(from, to) : [...loop.slice(from), ...loop.slice(0, to)];
    return Math.max(
      ...between.map((point) => gapToStraight(point, itemAt(loop, from), itemAt(loop, to))),
    );
  };
  const strays = kept.map((_, place) => strayWithout(place));
  while (kept.length > 3) {
    const place = strays.indexOf(Math.min(...strays));
    if (itemAt(strays, place) > tolerance && kept.length <= LIMITS.corners) break;
    kept.splice(place, 1);
    strays.splice(place, 1);
    for (const near of [place + kept.length - 1, place]) {
      strays[near % kept.length] = strayWithout(near % kept.length);
    }
  }
  return kept.map((index) => cornerAt(itemAt(loop, index).x, itemAt(loop, index).y, RADIUS));
}

function faultsOf(road: readonly Corner[]): Problem[] | undefined {
  const line = roadLine({ road, start: 0 });
  return line && roadProblems(roadPieces(line));
}

/** Opens tight bends, each by taking out the corner that makes it. */
function mended(corners: readonly Corner[]): readonly Corner[] {
  let road = corners;
  for (let mend = 0; mend < MOST_MENDS && road.length > 4; mend++) {
    const at = faultsOf(road)?.find(({ text }) => text === TOO_TIGHT)?.at;
    if (!at) break;
    const culprit = cheapest(road, (corner) => distance(pointOf(corner), at));
    road = road.filter((corner) => corner !== culprit);
  }
  return road;
}

/** The most faithful road without a problem, or else the one with fewest. */
export function sketched(stroke: readonly Point[]): Road | undefined {
  const loop = closed(stroke);
  if (loop.length < 3) return undefined;
  let best: { road: readonly Corner[]; faults: number } | undefined;
  for (const growth of GROWTHS) {
    const points = grown(loop, growth * Math.max(1, (1.3 * LAP.least) / lengthOf(loop)));
    for (const tolerance of best?.faults === 0 ? [] : TOLERANCES) {
      const road = mended(simplified(points, tolerance));
      const faults = faultsOf(road)?.length ?? Infinity;
      if (faults < (best?.faults ?? Infinity)) best = { road, faults };
      if (faults === 0) break;
    }
  }
  const line = best && roadLine({ road: best.road, start: 0 });
  return best && line && { road: best.road, start: startOn(roadPieces(line)) };
}
