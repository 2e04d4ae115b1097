// Puts karts, props and coins in their starting places.
import { atan2 } from '../../../sim/trig.ts';
import { lerp } from '../../../sim/math.ts';
import { roadSpot, spotAt, type Course } from './course.ts';
import { spotOn, type Spot } from './geometry.ts';
import type { Body, Coin, Kart, Prop, PropKind } from './state.ts';
import type { Stack } from './tracks.ts';
import { COIN, PROPS, RACE } from './tuning.ts';

function atRest({ x, y, dx, dy }: Spot): Body {
  return { x, y, vx: 0, vy: 0, angle: atan2(dy, dx), spin: 0 };
}

/** Slot 0 is pole position. */
export function gridSlot(course: Course, slot: number): { spot: Spot; progress: number } {
  const progress = -(slot + 0.6) * RACE.gridGap;
  return { spot: roadSpot(course, progress, (slot % 2 ? 1 : -1) * RACE.gridSide), progress };
}

export function placeKart(course: Course, seat: number, slot: number): Kart {
  const { spot, progress } = gridSlot(course, slot);
  return {
    seat,
    ...atRest(spot),
    wheel: 0,
    pedal: 0,
    boosts: { red: 0, blue: 0 },
    charge: 0,
    hop: 0,
    rattling: 0,
    stuck: { x: spot.x, y: spot.y, ticks: 0 },
    progress,
    furthest: { progress, clock: 0 },
    checkpoints: 0,
    lapTimes: [],
    wrongWayTicks: 0,
    place: slot + 1,
    finishedAt: null,
  };
}

function prop(kind: PropKind, spot: Spot): Prop {
  return { kind, ...atRest(spot), damage: 0, smashed: false };
}

export function stack(course: Course, [at, side, shape, size, kind]: Stack): Prop[] {
  const gap = PROPS[kind].radius * 2 + 1;
  const start = at * course.lapLength;
  return Array.from({ length: size }, (_, row) => {
    if (shape === 'line') return [prop(kind, roadSpot(course, start + row * (gap + 6), side))];
    // Measured from its widest row, which then fits the road even on a bend.
    const base = roadSpot(course, start + (size - 1) * gap, side);
    return Array.from({ length: row + 1 }, (_, column) =>
      prop(kind, spotOn(base, (row - size + 1) * gap, (column - row / 2) * gap)),
    );
  }).flat();
}

/** Rows right across the shortcut: how far through it each stands, and what it is made of. */
const BARRICADE = [
  [0.36, 'fence'],
  [0.5, 'crate'],
  [0.64, 'fence'],
] as const;

function barricade({ shortcut, cut }: Course): Prop[] {
  if (shortcut.length === 0) return [];
  return BARRICADE.flatMap(([share, kind]) =>
    [-1, 0, 1].map((column) => {
      const spot = spotAt(shortcut, lerp(cut.from, cut.to, share), column * 40);
      return prop(kind, { ...spot, dx: -spot.dy, dy: spot.dx });
    }),
  );
}

export function placeProps(course: Course): Prop[] {
  return [...barricade(course), ...course.plan.stacks.flatMap((plan) => stack(course, plan))];
}

export function placeCoins(course: Course): Coin[] {
  return course.plan.coinRows.flatMap(([at, ...kinds]) =>
    kinds.map((kind, column) => {
      const side = (column - (kinds.length - 1) / 2) * COIN.spacing;
      const { x, y } = roadSpot(course, at * course.lapLength, side);
      return { x, y, kind, backIn: 0 };
    }),
  );
}
