// Engines disagree in the last bits of Math.sin and its kin. These use only exact operations, so
// a recorded run replays the same everywhere. They are accurate to about 1e-9.
import { wrap } from './math.ts';

export const TAU = Math.PI * 2;
const QUARTER_TURN = Math.PI / 2;

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

/** The same direction, from -π up to π. */
export function wrapAngle(angle: number): number {
  return wrap(angle + Math.PI, TAU) - Math.PI;
}

export function sin(angle: number): number {
  let x = wrapAngle(angle);
  if (x > QUARTER_TURN) x = Math.PI - x;
  if (x < -QUARTER_TURN) x = -Math.PI - x;
  // The Taylor series, summed from its smallest term.
  let sum = 1;
  for (let power = 15; power > 1; power -= 2) sum = 1 - (sum * x * x) / (power * (power - 1));
  return x * sum;
}

export function cos(angle: number): number {
  return sin(angle + QUARTER_TURN);
}

export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0;
  const rise = Math.abs(y);
  const run = Math.abs(x);
  const acute = rise > run ? QUARTER_TURN - atanOfFraction(run / rise) : atanOfFraction(rise / run);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}

function atanOfFraction(slope: number): number {
  // The series converges slowly near 1, so halve the angle first.
  const half = slope / (1 + Math.sqrt(1 + slope * slope));
  let sum = 0;
  for (let power = 21; power > 0; power -= 2) sum = 1 / power - sum * half * half;
  return 2 * half * sum;
}
