// What can be wrong with the road itself.
import { itemAt } from '../../../sim/list.ts';
import { wrap } from '../../../sim/math.ts';
import { msg } from '../../../sim/message.ts';
import { radians, sin, wrapAngle } from '../../../sim/trig.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import { spotAt } from '../rules/course.ts';
import type { Problem } from '../rules/design.ts';
import { bearing, spotOn, type Piece, type Spot } from '../rules/geometry.ts';
import { ROAD_HALF_WIDTH, WORLD } from '../rules/tuning.ts';

export const LAP = { least: 2400, most: 14_000 } as const;
export const TOO_TIGHT = msg('This bend is too tight. Make it rounder, or give it more room.');
/** The most radians that the road may turn within a stretch: any radius from 110 up is fine. */
const BEND = { most: 1.26, stretch: 120 };
/** Stretches this far apart round the lap need a wall between them, or else a clean crossing. */
const APART = { lap: 450, field: 2 * ROAD_HALF_WIDTH + 8 };
const CROSSING = { least: sin(radians(40)), reach: 380 };
const SAMPLE = 40;
/** One mark stands for all of a kind this near it. */
const MARK_REACH = 420;

export const lapOf = (road: readonly Piece[]): number => itemAt(road, road.length - 1).to;

/** The shorter way round between two distances along a lap. */
export function lapGap(a: number, b: number, lap: number): number {
  return Math.abs(wrap(a - b + lap / 2, lap) - lap / 2);
}

export function marksAt(text: string, places: readonly Point[]): Problem[] {
  const marks: Point[] = [];
  for (const { x, y } of places) {
    const at = { x: Math.round(x), y: Math.round(y) };
    if (marks.every((mark) => distance(mark, at) > MARK_REACH)) marks.push(at);
  }
  return marks.map((at) => ({ text, at }));
}

export function isOffField({ x, y }: Point, radius: number): boolean {
  return Math.min(x, y, WORLD.width - x, WORLD.height - y) < radius - 0.5;
}

function offField(road: readonly Piece[]): Point[] {
  const spotsOn = (piece: Piece): Point[] =>
    Array.from({ length: 1 + Math.floor(piece.length / SAMPLE) }, (_, step) =>
      spotOn(piece, step * SAMPLE),
    );
  return road.flatMap(spotsOn).filter((spot) => isOffField(spot, ROAD_HALF_WIDTH));
}

function tightBends(road: readonly Piece[]): Point[] {
  const headings = road.map((piece) => bearing(piece, spotOn(piece, 1)));
  const heading = (index: number): number => itemAt(headings, wrap(index, road.length));
  return road.filter((_, first) => {
    let [turned, along] = [0, 0];
    for (let index = first; along < BEND.stretch; index++) {
      turned += wrapAngle(heading(index) - heading(index - 1));
      along += itemAt(road, index % road.length).length;
      if (Math.abs(turned) > BEND.most) return true;
    }
    return false;
  });
}

/** Where the road crosses itself squarely enough, as the distance round the lap of each arm. */
export function crossingsOf(road: readonly Piece[]): (readonly [number, number])[] {
  return road.flatMap((a, index) =>
    road.slice(index + 2, index === 0 ? -1 : undefined).flatMap((b) => {
      const sine = a.dx * b.dy - a.dy * b.dx;
      if (Math.abs(sine) < CROSSING.least) return [];
      const alongA = ((b.x - a.x) * b.dy - (b.y - a.y) * b.dx) / sine;
      const alongB = ((b.x - a.x) * a.dy - (b.y - a.y) * a.dx) / sine;
      const meets = Math.min(alongA, a.length - alongA, alongB, b.length - alongB) > -0.01;
      return meets ? [[a.from + alongA, b.from + alongB] as const] : [];
    }),
  );
}

function overlaps(road: readonly Piece[]): Point[] {
  const [lap, crossings] = [lapOf(road), crossingsOf(road)];
  const spots: Spot[] = [];
  const found: Point[] = [];
  const isNear = (a: number, b: number): boolean => lapGap(a, b, lap) < CROSSING.reach;
  for (let here = 0; here < lap; here += SAMPLE) {
    const spot = spotAt(road, here);
    const other = spots.find((earlier, index) => {
      const there = index * SAMPLE;
      if (distance(spot, earlier) > APART.field || lapGap(here, there, lap) < APART.lap)
        return false;
      return !crossings.some(
        ([a, b]) => (isNear(a, there) && isNear(b, here)) || (isNear(a, here) && isNear(b, there)),
      );
    });
    if (other) found.push({ x: (spot.x + other.x) / 2, y: (spot.y + other.y) / 2 });
    spots.push(spot);
  }
  return found;
}

export function roadProblems(road: readonly Piece[]): Problem[] {
  const [lap, line] = [lapOf(road), [itemAt(road, 0)]];
  if (lap < LAP.least) return marksAt(msg('The track is too short. Make the loop larger.'), line);
  if (lap > LAP.most) return marksAt(msg('The track is too long for the field.'), line);
  return [
    ...marksAt(msg('The road runs off the field here.'), offField(road)),
    ...marksAt(TOO_TIGHT, tightBends(road)),
    ...marksAt(
      msg('Road lies along road here. Move it apart, or cross it squarely.'),
      overlaps(road),
    ),
  ];
}
