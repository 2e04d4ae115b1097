// A track's plan worked out into geometry. It never changes, so it stays out of the state.
import { cheapest, itemAt } from '../../../sim/list.ts';
import { clamp, lerp, wrap } from '../../../sim/math.ts';
import type { Point } from '../../../sim/vector.ts';
import {
  alongPiece,
  lengthOf,
  roomIn,
  spotOn,
  toPieces,
  type Piece,
  type Spot,
} from './geometry.ts';
import type { BumperPlan, FloorPlan, TrackPlan } from './tracks.ts';
import { ROAD_HALF_WIDTH, SHORTCUT_HALF_WIDTH, WORLD } from './tuning.ts';

export type Floor = FloorPlan & Spot;
export type Bumper = BumperPlan & Spot;

export interface Course {
  /** A built-in track's id, or what stands for the shape of a player's own. */
  readonly id: string;
  readonly plan: TrackPlan;
  readonly lapLength: number;
  readonly road: readonly Piece[];
  readonly shortcut: readonly Piece[];
  /** The stretch of the lap that the shortcut skips, and the shortcut's own length. */
  readonly cut: { readonly from: number; readonly to: number; readonly length: number };
  readonly floors: readonly Floor[];
  readonly bumpers: readonly Bumper[];
  /** Road, shortcut and plazas together. */
  readonly pieces: readonly Piece[];
  /** For each square of the world, the pieces that come near it. */
  readonly squares: readonly (readonly Piece[])[];
}

/** It lies before the start of the lap, where no kart ever is. */
const NO_CUT = { from: -2000, to: -1000, length: 1000 };
const SQUARE = 80;
const COLUMNS = Math.ceil(WORLD.width / SQUARE);
const ROWS = Math.ceil(WORLD.height / SQUARE);

/** How far round the lap the point of a piece nearest to `point` is. */
export function lapDistance(piece: Piece, point: Readonly<Point>): number {
  return lerp(piece.from, piece.to, alongPiece(piece, point) / piece.length);
}

/** The spot at a distance round the lap, which must lie within the pieces' stretch. */
export function spotAt(pieces: readonly Piece[], distance: number, side = 0): Spot {
  const piece = pieces.find(({ to }) => distance <= to) ?? itemAt(pieces, pieces.length - 1);
  return spotOn(piece, ((distance - piece.from) / (piece.to - piece.from)) * piece.length, side);
}

export function roadSpot(course: Course, progress: number, side = 0): Spot {
  return spotAt(course.road, wrap(progress, course.lapLength), side);
}

/** From the centre lines of the road and of the shortcut, which may be empty. */
export function buildCourse(
  id: string,
  plan: TrackPlan,
  line: readonly Point[],
  cutLine: readonly Point[],
): Course {
  const lapLength = lengthOf(line);
  const road = toPieces(line, ROAD_HALF_WIDTH, 0, lapLength);
  const joinsAt = (point: Point): number =>
    lapDistance(cheapest(road, (piece) => -roomIn(piece, point)) ?? itemAt(road, 0), point);
  const cut =
    cutLine.length === 0
      ? NO_CUT
      : {
          from: joinsAt(itemAt(cutLine, 0)),
          to: joinsAt(itemAt(cutLine, cutLine.length - 1)),
          length: lengthOf(cutLine),
        };
  const shortcut = toPieces(cutLine, SHORTCUT_HALF_WIDTH, cut.from, cut.to);

  const placed = <Plan extends { at: number; side: number }>(item: Plan): Plan & Spot => ({
    ...item,
    ...spotAt(road, item.at * lapLength, item.side),
  });
  const floors = plan.floors.map(placed);
  const plazas = floors
    .filter(({ kind }) => kind === 'turntable')
    .map(({ x, y, dx, dy, radius, at }): Piece => {
      const from = at * lapLength;
      return { x, y, dx, dy, length: 1, halfWidth: radius, from, to: from + 1 };
    });

  const pieces = [...road, ...shortcut, ...plazas];
  const squares = Array.from({ length: COLUMNS * ROWS }, (_, index) => {
    const x = ((index % COLUMNS) + 0.5) * SQUARE;
    const y = (Math.floor(index / COLUMNS) + 0.5) * SQUARE;
    const centre = { x, y };
    return pieces.filter((piece) => {
      // The editor builds a course on every move, and most pieces are plainly out of reach.
      const reach = piece.length + piece.halfWidth + SQUARE;
      if (Math.abs(piece.x - x) > reach || Math.abs(piece.y - y) > reach) return false;
      return roomIn(piece, centre) > -SQUARE;
    });
  });
  return {
    id,
    plan,
    lapLength,
    road,
    shortcut,
    cut,
    floors,
    bumpers: plan.bumpers.map(placed),
    pieces,
    squares,
  };
}

export function piecesNear(course: Course, { x, y }: Readonly<Point>): readonly Piece[] {
  const column = clamp(Math.floor(x / SQUARE), 0, COLUMNS - 1);
  const row = clamp(Math.floor(y / SQUARE), 0, ROWS - 1);
  return itemAt(course.squares, row * COLUMNS + column);
}

/** The piece that a point is deepest inside, or least outside. */
export function pieceAt(course: Course, point: Readonly<Point>): Piece {
  const cost = (piece: Piece): number => -roomIn(piece, point);
  return (
    cheapest(piecesNear(course, point), cost) ??
    cheapest(course.pieces, cost) ??
    itemAt(course.road, 0)
  );
}

/** The distance to the nearest wall; negative off the track. */
export function roomAt(course: Course, point: Readonly<Point>): number {
  return roomIn(pieceAt(course, point), point);
}
