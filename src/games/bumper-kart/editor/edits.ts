// What moving and placing things does to a design. Each gives a new one.
import { cheapest, itemAt } from '../../../sim/list.ts';
import { clamp, wrap } from '../../../sim/math.ts';
import type { Point } from '../../../sim/vector.ts';
import { lapOf } from '../making/check-road.ts';
import { discsOf } from '../making/check.ts';
import { cornerAt } from '../making/surprise.ts';
import { lapDistance, roadSpot, roomAt, type Course } from '../rules/course.ts';
import { gapToStraight, nearestOn, pointOf, roadLine, roadPieces } from '../rules/design-lines.ts';
import { createItem, SHARE, within, type Design, type Item } from '../rules/design.ts';
import { alongPiece, roomIn, spotOn, toPieces } from '../rules/geometry.ts';
import type { Corner, Piece, Spot } from '../rules/geometry.ts';
import { ROAD_HALF_WIDTH } from '../rules/tuning.ts';
import type { Draft, Part } from './draft.ts';

/** Road that runs the other way counts as this much further off, so nothing changes arms. */
const WRONG_WAY = 200;
const NEW_RADIUS = 260;

function shareNearest(road: readonly Piece[], spot: Spot, way: number): number {
  const cost = (piece: Piece): number =>
    -roomIn(piece, spot) - WRONG_WAY * way * (piece.dx * spot.dx + piece.dy * spot.dy);
  return within(SHARE, lapDistance(cheapest(road, cost) ?? itemAt(road, 0), spot) / lapOf(road));
}

/** With new corners, or a new finish line, everything else stays as near as it can to its place. */
export function reshaped(
  { design, course }: Draft,
  road: readonly Corner[],
  { line = roadSpot(course, 0), way = 1 } = {},
): Design {
  const piecesFrom = (start: number): Piece[] => roadPieces(roadLine({ road, start }) ?? []);
  const plain = piecesFrom(0);
  if (plain.length === 0) return design;
  const start = shareNearest(plain, line, way);
  const pieces = piecesFrom(start);
  const items = design.items.map((item) =>
    createItem(item.kind, {
      ...item,
      at: shareNearest(pieces, roadSpot(course, item.at * course.lapLength), way),
      side: 'side' in item ? item.side * way : 0,
    }),
  );
  return { ...design, road, start, items };
}

/** Draws an item in from the wall until all of it is on the road. */
export function fitted(course: Course, item: Item): Item {
  if (!('side' in item) || Math.abs(item.side) < 4) return item;
  const isInside =
    'of' in item
      ? discsOf(course, item).every((disc) => roomAt(course, disc) >= disc.radius)
      : Math.abs(item.side) + item.radius <= ROAD_HALF_WIDTH;
  return isInside ? item : fitted(course, { ...item, side: item.side - Math.sign(item.side) * 4 });
}

export function itemMovedTo(course: Course, item: Item, to: Point): Item {
  const along = nearestOn(course.road, to);
  const { x, y, dx, dy } = roadSpot(course, along);
  const side = (to.y - y) * dx - (to.x - x) * dy;
  return fitted(course, createItem(item.kind, { ...item, at: along / course.lapLength, side }));
}

export function partMovedTo(draft: Draft, { of, index }: Part, to: Point): Design {
  const { design, course } = draft;
  const moved = (corners: readonly Corner[]): Corner[] =>
    corners.with(index, cornerAt(to.x, to.y, itemAt(corners, index)[2]));
  switch (of) {
    case 'road':
      return reshaped(draft, moved(design.road));
    case 'start':
      return reshaped(draft, design.road, { line: roadSpot(course, nearestOn(course.road, to)) });
    case 'shortcut':
      return { ...design, shortcut: moved(design.shortcut) };
    case 'items': {
      const item = itemMovedTo(course, itemAt(design.items, index), to);
      return { ...design, items: design.items.with(index, item) };
    }
  }
}

/** A new corner on the straight that is nearest to a point, and its place in the list. */
export function cornerAdded({ road }: Design, near: Point): { road: Corner[]; index: number } {
  const ends = (index: number): [Point, Point] => [
    pointOf(itemAt(road, index)),
    pointOf(itemAt(road, wrap(index + 1, road.length))),
  ];
  const before = cheapest(road.keys(), (index) => gapToStraight(near, ...ends(index))) ?? 0;
  const straight = itemAt(toPieces(ends(before), 0, 0, 1), 0);
  const { x, y } = spotOn(straight, clamp(alongPiece(straight, near), 2, straight.length - 2));
  return { road: road.toSpliced(before + 1, 0, cornerAt(x, y, NEW_RADIUS)), index: before + 1 };
}
