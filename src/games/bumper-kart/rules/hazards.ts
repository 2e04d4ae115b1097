import { seconds } from '../../../sim/time.ts';
import { cos, sin, TAU } from '../../../sim/trig.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import type { Bumper, Course, Floor } from './course.ts';
import { DT } from './driving.ts';
import { spotOn } from './geometry.ts';
import type { Motion } from './impacts.ts';
import type { Body } from './state.ts';
import { FLOOR } from './tuning.ts';

/** Where a bumper is, and how it is moving, at a tick of the race. */
export function bumperAt(bumper: Bumper, clock: number): Point & Motion {
  const { x, y, dx, dy, swing } = bumper;
  if (!swing) return { x, y, vx: 0, vy: 0 };
  const phase = (TAU * clock) / seconds(swing.seconds);
  const speed = (cos(phase) * swing.reach * TAU) / swing.seconds;
  const spot = spotOn(bumper, 0, sin(phase) * swing.reach);
  return { x: spot.x, y: spot.y, vx: -dy * speed, vy: dx * speed };
}

function covers(floor: Floor, point: Point): boolean {
  if (floor.kind !== 'belt') return distance(floor, point) < floor.radius;
  const [x, y] = [point.x - floor.x, point.y - floor.y];
  const [along, across] = [x * floor.dx + y * floor.dy, y * floor.dx - x * floor.dy];
  return Math.max(Math.abs(along), Math.abs(across)) < floor.radius;
}

export function floorUnder(course: Course, point: Point): Floor | undefined {
  return course.floors.find((floor) => covers(floor, point));
}

/** Moves a body with the turntable or belt that it stands on. */
export function carry(body: Body, floor: Floor): void {
  if (floor.kind === 'turntable') {
    const turn = FLOOR.turntableSpin * floor.direction * DT;
    const [x, y] = [body.x - floor.x, body.y - floor.y];
    body.x = floor.x + x * cos(turn) - y * sin(turn);
    body.y = floor.y + y * cos(turn) + x * sin(turn);
    body.angle += turn;
  } else if (floor.kind === 'belt') {
    const { x, y } = spotOn(floor, 0, FLOOR.beltSpeed * floor.direction * DT);
    body.x += x - floor.x;
    body.y += y - floor.y;
  }
}
