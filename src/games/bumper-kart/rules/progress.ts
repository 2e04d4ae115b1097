// Who is where: checkpoints, laps, places and the wrong way.
import { cheapest, itemAt } from '../../../sim/list.ts';
import { wrap } from '../../../sim/math.ts';
import { cos, sin } from '../../../sim/trig.ts';
import { distance } from '../../../sim/vector.ts';
import { lapDistance, pieceAt, piecesNear, roadSpot, spotAt, type Course } from './course.ts';
import { bearing, roomIn, type Piece, type Spot } from './geometry.ts';
import type { Kart, KartEvent, State } from './state.ts';
import { KART, LOOK_AHEAD, RACE, ROAD_HALF_WIDTH, SHORTCUT_HALF_WIDTH } from './tuning.ts';

/** Further from the centre line than the walls allow, with a little to spare. */
const ASTRAY = ROAD_HALF_WIDTH - KART.radius + 6;

export function isInShortcut(course: Course, kart: Kart): boolean {
  return pieceAt(course, kart).halfWidth === SHORTCUT_HALF_WIDTH;
}

/** The centre line `ahead` units on from a kart: through the shortcut, if it is cutting. */
export function wayAhead(
  course: Course,
  kart: Kart,
  ahead: number,
  cutting = isInShortcut(course, kart),
): Spot {
  const { cut, shortcut, lapLength } = course;
  const here = wrap(kart.progress, lapLength);
  if (!cutting || here + ahead < cut.from || here > cut.to) {
    // A kart that has strayed up the other arm of a crossing must come back before it goes on.
    const abeam = roadSpot(course, here);
    const isAstray =
      distance(kart, abeam) > ASTRAY && pieceAt(course, kart).halfWidth <= ROAD_HALF_WIDTH;
    return isAstray ? abeam : roadSpot(course, here + ahead);
  }
  const stretch = (cut.to - cut.from) / cut.length;
  const through = (here < cut.from ? here - cut.from : (here - cut.from) / stretch) + ahead;
  const overshoot = through - cut.length;
  if (overshoot > 0) return roadSpot(course, cut.to + overshoot);
  return spotAt(shortcut, cut.from + through * stretch);
}

/** The heading that takes a kart on with its race. */
export function downTheTrack(course: Course, kart: Kart): number {
  return bearing(kart, wayAhead(course, kart, LOOK_AHEAD));
}

/** Follows the kart along the road, and says whether it is on its own stretch and facing on. */
function follow(course: Course, kart: Kart): boolean {
  const half = course.lapLength / 2;
  const gain = (piece: Piece): number =>
    wrap(lapDistance(piece, kart) - kart.progress + half, course.lapLength) - half;
  const piece = cheapest(piecesNear(course, kart), (near) =>
    // A plaza has no direction: the road through it does the counting.
    near.halfWidth <= ROAD_HALF_WIDTH && Math.abs(gain(near)) < RACE.progressReach
      ? -roomIn(near, kart)
      : Infinity,
  );
  if (!piece) return false;
  kart.progress += gain(piece);
  return cos(kart.angle) * piece.dx + sin(kart.angle) * piece.dy > -0.3;
}

function passCheckpoints(state: State, course: Course, kart: Kart, events: KartEvent[]): void {
  const next = ((kart.checkpoints + 1) * course.lapLength) / RACE.checkpointsPerLap;
  if (kart.progress < next || ++kart.checkpoints % RACE.checkpointsPerLap !== 0) return;
  const time = lapClock(state, kart);
  kart.lapTimes.push(time);
  if (kart.seat === state.players[0]) state.figures.playerLaps.push(time);
  if (kart.lapTimes.length !== state.settings.laps) {
    events.push({ kind: 'lap', seat: kart.seat });
    return;
  }
  const isFirst = state.karts.every(({ finishedAt }) => finishedAt === null);
  kart.finishedAt = state.clock;
  events.push({ kind: 'finish', seat: kart.seat, isFirst });
}

/** Ticks since the kart began its present lap. */
export function lapClock({ clock }: State, { lapTimes }: Kart): number {
  return lapTimes.reduce((left, time) => left - time, clock);
}

export function isWrongWay(kart: Kart): boolean {
  return kart.finishedAt === null && kart.wrongWayTicks >= RACE.wrongWayAfter;
}

export function inRaceOrder(karts: readonly Kart[]): Kart[] {
  const time = ({ finishedAt }: Kart): number => finishedAt ?? Number.MAX_SAFE_INTEGER;
  return [...karts].sort((a, b) => time(a) - time(b) || b.progress - a.progress || a.seat - b.seat);
}

function rank(state: State, course: Course, events: KartEvent[]): void {
  const { figures, round, track } = state;
  const order = inRaceOrder(state.karts);
  order.forEach((kart, index) => (kart.place = index + 1));
  const [first, second] = [itemAt(order, 0), order[1]];
  if (!second || first.finishedAt !== null) return;

  // The scramble off the grid, up to the first checkpoint, is not counted as passing.
  const isClear = first.checkpoints > 0 && first.progress - second.progress > RACE.leadMargin;
  if (isClear && state.leader !== first.seat) {
    if (state.leader !== null) {
      figures.leadChanges[round] = itemAt(figures.leadChanges, round) + 1;
      events.push({ kind: 'lead', seat: first.seat });
    }
    state.leader = first.seat;
  }
  const player = itemAt(state.karts, state.players[0] ?? 0);
  if (first.progress - player.progress > course.lapLength && !figures.lapped.includes(track)) {
    figures.lapped.push(track);
  }
}

export function stepProgress(state: State, course: Course, events: KartEvent[]): void {
  const { clock, figures } = state;
  for (const kart of state.karts) {
    if (kart.finishedAt !== null) continue;
    kart.wrongWayTicks = follow(course, kart) ? 0 : kart.wrongWayTicks + 1;
    if (kart.wrongWayTicks === RACE.wrongWayAfter) {
      events.push({ kind: 'wrong-way', seat: kart.seat });
    }
    if (kart.progress > kart.furthest.progress) kart.furthest = { progress: kart.progress, clock };
    figures.longestStall = Math.max(figures.longestStall, clock - kart.furthest.clock);
    passCheckpoints(state, course, kart, events);
  }
  rank(state, course, events);
}
