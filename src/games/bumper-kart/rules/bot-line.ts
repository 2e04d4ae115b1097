// A bot's choice of line: where across the road to aim, given what lies on it.
import { cheapest } from '../../../sim/list.ts';
import { clamp } from '../../../sim/math.ts';
import { distance, length, type Point } from '../../../sim/vector.ts';
import { roomAt, type Course } from './course.ts';
import { DT, speedOf } from './driving.ts';
import { spotOn, type Spot } from './geometry.ts';
import { bumperAt } from './hazards.ts';
import type { Kart, State } from './state.ts';
import { COIN, KART, PROPS } from './tuning.ts';

/** Something to steer clear of, or with a negative cost to go for. */
interface Mark extends Point {
  readonly reach: number;
  readonly cost: number;
}

export interface Temper {
  /** How much it minds hitting things, and how much it wants coins and other karts' paint. */
  readonly care: number;
  readonly greed: number;
  readonly spite: number;
}

const SIDES = [0, -30, 30, -62, 62];
const SIGHT = 340;
/** The cost of each unit by which a line leaves the middle, or the line already chosen. */
const SWERVE_COST = 0.004;

function marksNear(
  state: State,
  course: Course,
  kart: Kart,
  rivals: readonly Point[],
  temper: Temper,
): Mark[] {
  const marks: Mark[] = [];
  const see = (at: Point, reach: number, cost: number): void => {
    if (distance(at, kart) < SIGHT) marks.push({ x: at.x, y: at.y, reach, cost });
  };
  for (const prop of state.props) {
    const { radius, mass } = PROPS[prop.kind];
    if (!prop.smashed) see(prop, KART.radius + radius, mass * 3 * temper.care);
  }
  for (const bumper of course.bumpers) {
    const ticksAway = distance(kart, bumper) / ((speedOf(kart) + 100) * DT);
    see(bumperAt(bumper, state.clock + ticksAway), KART.radius + bumper.radius + 14, 3);
  }
  for (const coin of state.coins) {
    const worth = coin.kind === 'blue' ? 1.6 : 1;
    if (coin.backIn === 0) see(coin, COIN.reach * 0.7, -worth * temper.greed);
  }
  for (const rival of rivals) see(rival, KART.radius * 2, -temper.spite);
  return marks;
}

function passesWithin(from: Point, to: Point, mark: Mark): boolean {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((mark.x - from.x) * dx + (mark.y - from.y) * dy) / (dx * dx + dy * dy + 1);
  const share = clamp(along, 0, 1);
  const miss = length(from.x + dx * share - mark.x, from.y + dy * share - mark.y);
  return along > 0 && miss < mark.reach;
}

export interface Outlook {
  /** The centre line where it aims, and as far again beyond. */
  readonly near: Spot;
  readonly far: Spot;
  /** Where it last saw the other karts. */
  readonly rivals: readonly Point[];
  readonly side: number;
}

/** The best distance to the right of the centre line. */
export function chooseSide(
  state: State,
  course: Course,
  kart: Kart,
  outlook: Outlook,
  temper: Temper,
): number {
  const marks = marksNear(state, course, kart, outlook.rivals, temper);
  const costOf = (side: number): number => {
    const [near, far] = [spotOn(outlook.near, 0, side), spotOn(outlook.far, 0, side)];
    if (roomAt(course, near) < KART.radius + 6) return Infinity;
    return marks.reduce(
      (cost, mark) =>
        passesWithin(kart, near, mark) || passesWithin(near, far, mark) ? cost + mark.cost : cost,
      (Math.abs(side) + Math.abs(side - outlook.side)) * SWERVE_COST,
    );
  };
  return cheapest(SIDES, costOf) ?? 0;
}
