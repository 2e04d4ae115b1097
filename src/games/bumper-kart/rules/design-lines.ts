// From a maker's corners to centre lines. Any corners will do: these never give NaN.
import { cheapest, itemAt } from '../../../sim/list.ts';
import { wrap } from '../../../sim/math.ts';
import { cos, sin, wrapAngle } from '../../../sim/trig.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import { lapDistance, spotAt } from './course.ts';
import { bearing, lengthOf, roomIn, roundCorners, toPieces } from './geometry.ts';
import type { Corner, Piece } from './geometry.ts';
import { ROAD_HALF_WIDTH } from './tuning.ts';
import type { Design } from './design.ts';

export const USUAL_RADIUS = 200;
/** Points nearer than this to each other, or to a straight, are taken to be on it. */
const HAIR = 1;
/** Radians. A road that doubles back this sharply cannot be rounded at all. */
const ABOUT_TURN = 3.1;

export const pointOf = ([x, y]: Corner): Point => ({ x, y });

function around<Entry>(loop: readonly Entry[], index: number): Entry {
  return itemAt(loop, wrap(index, loop.length));
}

export function gapToStraight(point: Point, from: Point, to: Point): number {
  if (distance(from, to) === 0) return distance(from, point);
  return -roomIn(itemAt(toPieces([from, to], 0, 0, 1), 0), point);
}

/** A point on a straight would only cramp the bends beside it. */
function trueCorners(corners: readonly Corner[], isLoop: boolean): Corner[] {
  const kept = [...corners];
  const ends = isLoop ? 0 : 1;
  for (let index = kept.length - 1 - ends; index >= ends && kept.length > 2; index--) {
    const point = (offset: number): Point => pointOf(around(kept, index + offset));
    if (gapToStraight(point(0), point(-1), point(1)) < HAIR) kept.splice(index, 1);
  }
  return kept;
}

/** Each corner's arc. Where two would overlap, both shrink until they meet. */
function arcsOf(corners: readonly Corner[], isLoop: boolean): Point[][] {
  const points = corners.map(pointOf);
  const leads = corners.map(([, , radius = USUAL_RADIUS], index) => {
    const [before, point] = [around(points, index - 1), around(points, index)];
    const turn = bearing(point, around(points, index + 1)) - bearing(before, point);
    const bend = Math.abs(wrapAngle(turn));
    const isEnd = !isLoop && (index === 0 || index === corners.length - 1);
    return isEnd || bend > ABOUT_TURN ? 0 : (radius * sin(bend / 2)) / cos(bend / 2);
  });
  const roomAfter = (index: number): number =>
    distance(around(points, index), around(points, index + 1)) /
    (around(leads, index) + around(leads, index + 1));
  return corners.map(([x, y, radius = USUAL_RADIUS], index) => {
    if (itemAt(leads, index) < HAIR) return [{ x, y }];
    const fitted: Corner = [x, y, radius * Math.min(1, roomAfter(index - 1), roomAfter(index))];
    const bend = [around(corners, index - 1), fitted, around(corners, index + 1)];
    return roundCorners(bend).slice(1, -1);
  });
}

/** The same line without pieces of no length. It keeps both of its ends. */
function spaced(line: readonly Point[]): Point[] {
  const [kept, end] = [[itemAt(line, 0)], itemAt(line, line.length - 1)];
  for (const point of line) {
    if (distance(itemAt(kept, kept.length - 1), point) >= HAIR) kept.push(point);
  }
  while (kept.length > 0 && distance(itemAt(kept, kept.length - 1), end) < HAIR) kept.pop();
  return [...kept, end];
}

export function roadPieces(line: readonly Point[]): Piece[] {
  return toPieces(line, ROAD_HALF_WIDTH, 0, lengthOf(line));
}

/** How far round the lap the road is nearest to a point. At a crossing, the earlier arm has it. */
export function nearestOn(road: readonly Piece[], point: Point): number {
  const nearest = cheapest(road, (piece) => piece.from / 1e6 - roomIn(piece, point));
  return lapDistance(nearest ?? itemAt(road, 0), point);
}

/** From the finish line round to it again. Undefined where the corners make no loop. */
export function roadLine({ road, start }: Pick<Design, 'road' | 'start'>): Point[] | undefined {
  const corners = trueCorners(road, true);
  if (corners.length < 3) return undefined;
  const arcs = arcsOf(corners, true).flat();
  const loop = spaced([...arcs, itemAt(arcs, 0)]);
  const [pieces, lap] = [roadPieces(loop), lengthOf(loop)];
  if (pieces.length < 3) return undefined;
  const along = wrap(nearestOn(pieces, pointOf(itemAt(road, 0))) + start * lap, lap);
  const { x, y } = spotAt(pieces, along);
  const next = pieces.filter(({ from }) => from <= along).length;
  return spaced([{ x, y }, ...loop.slice(next), ...loop.slice(1, next), { x, y }]);
}

/** It runs the way that the race does, between the road's nearest points to its two ends. */
export function shortcutLine(line: readonly Point[], corners: readonly Corner[]): Point[] {
  if (corners.length < 2) return [];
  const road = roadPieces(line);
  const [from, to] = [0, -1].map((end) => nearestOn(road, pointOf(around(corners, end)))) as [
    number,
    number,
  ];
  const [first, last] = [spotAt(road, from), spotAt(road, to)];
  const joined: Corner[] = [[first.x, first.y], ...corners.slice(1, -1), [last.x, last.y]];
  const cut = spaced(arcsOf(trueCorners(joined, false), false).flat());
  if (cut.length < 2 || Math.abs(to - from) < HAIR) return [];
  return from < to ? cut : cut.reverse();
}
