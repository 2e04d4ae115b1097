// Roads are lines of short straight pieces with a width, and walls are simply where they end.
import { itemAt } from '../../../sim/list.ts';
import { clamp, lerp } from '../../../sim/math.ts';
import { atan2, cos, sin, wrapAngle } from '../../../sim/trig.ts';
import { distance, length, type Point } from '../../../sim/vector.ts';

/** A corner of a road's plan, and the radius that it is rounded to. */
export type Corner = readonly [x: number, y: number, radius?: number];

export interface Piece extends Readonly<Point> {
  /** Its direction, as a unit vector. */
  readonly dx: number;
  readonly dy: number;
  readonly length: number;
  readonly halfWidth: number;
  /** How far round the lap each end is. A shortcut's pieces span more lap than their length. */
  readonly from: number;
  readonly to: number;
}

/** Radians of bend in one piece. */
const ARC_STEP = 0.16;

export function bearing(from: Readonly<Point>, to: Readonly<Point>): number {
  return atan2(to.y - from.y, to.x - from.x);
}

/** The points of a line through `corners`, with each inner corner rounded off. */
export function roundCorners(corners: readonly Corner[]): Point[] {
  const points = corners.map(([x, y]) => ({ x, y }));
  return points.flatMap((point, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before || !after) return [point];
    const radius = itemAt(corners, index)[2] ?? 0;
    const heading = bearing(before, point);
    const bend = wrapAngle(bearing(point, after) - heading);
    const lead = Math.abs((radius * sin(bend / 2)) / cos(bend / 2));
    const inward = bend > 0 ? radius : -radius;
    const hubX = point.x - cos(heading) * lead - sin(heading) * inward;
    const hubY = point.y - sin(heading) * lead + cos(heading) * inward;
    const steps = Math.ceil(Math.abs(bend) / ARC_STEP);
    return Array.from({ length: steps + 1 }, (_, step) => {
      const angle = heading + (bend * step) / steps;
      return { x: hubX + sin(angle) * inward, y: hubY - cos(angle) * inward };
    });
  });
}

export function lengthOf(line: readonly Point[]): number {
  return line.reduce((sum, point, index) => sum + distance(line[index - 1] ?? point, point), 0);
}

/** Cuts a line into pieces that share out the stretch of lap between `from` and `to`. */
export function toPieces(
  line: readonly Point[],
  halfWidth: number,
  from: number,
  to: number,
): Piece[] {
  const whole = lengthOf(line);
  let covered = 0;
  return line.slice(1).map((end, index) => {
    const start = itemAt(line, index);
    const span = distance(start, end);
    covered += span;
    // Not `...start`: V8 would give each piece a shape of its own, and read them all slowly.
    return {
      x: start.x,
      y: start.y,
      dx: (end.x - start.x) / span,
      dy: (end.y - start.y) / span,
      length: span,
      halfWidth,
      from: lerp(from, to, (covered - span) / whole),
      to: lerp(from, to, covered / whole),
    };
  });
}

/** How far along a piece its nearest point is. */
export function alongPiece(piece: Piece, { x, y }: Readonly<Point>): number {
  return clamp((x - piece.x) * piece.dx + (y - piece.y) * piece.dy, 0, piece.length);
}

/** How far inside a piece's walls a point is; negative outside. */
export function roomIn(piece: Piece, point: Readonly<Point>): number {
  const along = alongPiece(piece, point);
  const offX = point.x - piece.x - piece.dx * along;
  const offY = point.y - piece.y - piece.dy * along;
  return piece.halfWidth - length(offX, offY);
}

/** A place on a road, and the way that the road runs there. */
export interface Spot extends Point {
  readonly dx: number;
  readonly dy: number;
}

/** `side` is to the driver's right. */
export function spotOn({ x, y, dx, dy }: Spot, along: number, side = 0): Spot {
  return { x: x + dx * along - dy * side, y: y + dy * along + dx * side, dx, dy };
}
