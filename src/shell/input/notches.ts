// A run is stored and sent as its changes of command, so a stick's tremble must make none.
import type { Point } from '../../sim/vector.ts';

const CENTRE: Point = { x: 0, y: 0 };
/** Each way from the centre. */
const NOTCHES = 4;
/** How far from its notch a stick must go to leave it, in notches. */
const GRIP = 0.75;
/** A sweep passes the notches between in at most one step for this many ticks. */
const DWELL_TICKS = 6;

/** A second direction begins and ends at these shares of the first, and is then this strong. */
const [LEAN_BEGINS, LEAN_ENDS, LEAN] = [0.55, 0.35, 0.75];
/** A thumb that swings to a new direction passes through a lean for less than this many ticks. */
const LEAN_TICKS = 4;
/** The second direction takes over once it is this much stronger than the first. */
const TAKES_OVER = 1.12;

function notch(deflection: number, before: number, mayAdjust: boolean): number {
  const nearest = Math.round(deflection * NOTCHES) / NOTCHES;
  // Starting, stopping, turning back and full lock never wait.
  const isDecided = nearest * before <= 0 || Math.abs(deflection) === 1;
  const hasLeft = deflection === 0 || Math.abs(deflection - before) * NOTCHES >= GRIP;
  return (isDecided && (hasLeft || Math.abs(nearest) === 1)) || (hasLeft && mayAdjust)
    ? nearest
    : before;
}

/** A first direction at full strength, and perhaps a second. */
function heading(stick: Point, before: Point): Point {
  const weight = (axis: keyof Point): number =>
    Math.abs(stick[axis]) * (Math.abs(before[axis]) === 1 ? TAKES_OVER : 1);
  const [first, second] =
    weight('x') >= weight('y') ? (['x', 'y'] as const) : (['y', 'x'] as const);
  const share = before[second] * stick[second] > 0 ? LEAN_ENDS : LEAN_BEGINS;
  const leans = Math.abs(stick[second]) >= Math.abs(stick[first]) * share;
  return {
    ...CENTRE,
    [first]: Math.sign(stick[first]),
    [second]: leans ? Math.sign(stick[second]) * LEAN : 0,
  };
}

/** Settles a stick into a few steady positions. */
export class Notches {
  private at = CENTRE;
  private age = Infinity;
  private way = '';
  private wayTicks = 0;

  /** `isFourWay` is for rules that take only a direction from the stick. */
  constructor(private readonly isFourWay = false) {}

  /** Call once a tick. */
  follow(stick = CENTRE): Point {
    const { at } = this;
    const mayAdjust = ++this.age >= DWELL_TICKS;
    this.at = this.isFourWay
      ? this.withLastingLean(heading(stick, at))
      : { x: notch(stick.x, at.x, mayAdjust), y: notch(stick.y, at.y, mayAdjust) };
    if (this.at.x !== at.x || this.at.y !== at.y) this.age = 0;
    return this.at;
  }

  private withLastingLean({ x, y }: Point): Point {
    const way = `${x},${y}`;
    this.wayTicks = way === this.way ? this.wayTicks + 1 : 1;
    this.way = way;
    return this.wayTicks >= LEAN_TICKS
      ? { x, y }
      : { x: Math.trunc(x) || 0, y: Math.trunc(y) || 0 };
  }
}
