// Everything solid is a disc, and every collision is one impulse along the line of contact.
import { clamp } from '../../../sim/math.ts';
import { length, type Point } from '../../../sim/vector.ts';
import { pieceAt, type Course } from './course.ts';
import { alongPiece, spotOn } from './geometry.ts';
import type { Body } from './state.ts';
import { KNOCK } from './tuning.ts';

/** The normal is a unit vector that points at the first body, the way that it must be pushed. */
export interface Contact {
  readonly nx: number;
  readonly ny: number;
  readonly depth: number;
}

export type Motion = Pick<Body, 'vx' | 'vy'>;
export const STILL: Readonly<Motion> = { vx: 0, vy: 0 };

export function touch(a: Readonly<Point>, b: Readonly<Point>, reach: number): Contact | undefined {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  if (dx * dx + dy * dy >= reach * reach) return undefined;
  const apart = length(dx, dy);
  if (apart === 0) return { nx: 1, ny: 0, depth: reach };
  return { nx: dx / apart, ny: dy / apart, depth: reach - apart };
}

export function touchWall(course: Course, body: Body, radius: number): Contact | undefined {
  const piece = pieceAt(course, body);
  const centre = spotOn(piece, alongPiece(piece, body));
  const [dx, dy] = [centre.x - body.x, centre.y - body.y];
  const out = length(dx, dy);
  const depth = out + radius - piece.halfWidth;
  return depth > 0 ? { nx: dx / out, ny: dy / out, depth } : undefined;
}

export function contactPoint({ x, y }: Point, { nx, ny }: Contact, radius: number): Point {
  return { x: x - nx * radius, y: y - ny * radius };
}

export function closingSpeed(a: Body, b: Motion, { nx, ny }: Contact): number {
  return Math.max(0, (b.vx - a.vx) * nx + (b.vy - a.vy) * ny);
}

/** How fast two surfaces slide past each other: what turns a blow into spin. */
export function rubbingSpeed(a: Body, b: Motion, { nx, ny }: Contact): number {
  return (a.vy - b.vy) * nx - (a.vx - b.vx) * ny;
}

/** The change in speed that makes a hit part at `bounce` times its closing speed, or at `kick`. */
export function rebound(closing: number, bounce: number, kick = 0): number {
  if (closing <= KNOCK.quiet) return closing;
  return closing + clamp(closing * bounce, kick, KNOCK.maxRebound);
}

/** Gives a body its `share` of a contact's separation and impulse; negative for the second body. */
export function push(body: Body, { nx, ny, depth }: Contact, impulse: number, share = 1): void {
  body.x += nx * depth * share;
  body.y += ny * depth * share;
  body.vx += nx * impulse * share;
  body.vy += ny * impulse * share;
}
