// Crates, barrels, cones and fences. Those at rest cost almost nothing.
import { itemAt } from '../../../sim/list.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import type { Course } from './course.ts';
import { DT, move, speedOf } from './driving.ts';
import { bumperAt, carry, floorUnder } from './hazards.ts';
import {
  closingSpeed,
  push,
  rebound,
  rubbingSpeed,
  STILL,
  touch,
  touchWall,
  type Contact,
  type Motion,
} from './impacts.ts';
import type { Kart, KartEvent, Prop, State } from './state.ts';
import { BOUNCE, FENCE_PANEL, KART, KNOCK, PROPS } from './tuning.ts';

/** A fence is staked down: it stands firm until it is smashed. */
const isStaked = (prop: Prop): boolean => prop.kind === 'fence';
const isMoving = (prop: Prop): boolean => prop.vx !== 0 || prop.vy !== 0;

/** Joined fences fall together, so one good hit leaves a gap that a kart fits through. */
function smash(state: State, { seat }: Kart, prop: Prop, speed: number, events: KartEvent[]): void {
  const isJoined = (other: Prop): boolean =>
    isStaked(other) && !other.smashed && distance(other, prop) < FENCE_PANEL;
  for (const piece of isStaked(prop) ? state.props.filter(isJoined) : [prop]) {
    Object.assign(piece, STILL, { smashed: true, spin: 0 });
    itemAt(state.tallies, seat).smashed++;
    events.push({ kind: 'smash', seat, prop: piece.kind, at: { x: piece.x, y: piece.y }, speed });
  }
}

function ram(state: State, kart: Kart, prop: Prop, events: KartEvent[]): void {
  const { kind, x, y } = prop;
  const { radius, mass, strength } = PROPS[kind];
  const contact = touch(kart, prop, KART.radius + radius);
  if (!contact) return;
  const speed = closingSpeed(kart, prop, contact);
  const kartShare = mass / (1 + mass);
  if (speed > KNOCK.quiet) prop.damage += speed;

  if (prop.damage >= strength) {
    push(kart, { ...contact, depth: 0 }, speed, kartShare);
    smash(state, kart, prop, speed, events);
    return;
  }
  const impulse = rebound(speed, BOUNCE.prop);
  if (isStaked(prop)) {
    push(kart, contact, impulse);
  } else {
    prop.spin -= rubbingSpeed(kart, prop, contact) * KNOCK.propSpin;
    push(kart, contact, impulse, kartShare);
    push(prop, contact, impulse, kartShare - 1);
  }
  if (speed > KNOCK.quiet)
    events.push({ kind: 'knock', seat: kart.seat, prop: kind, at: { x, y }, speed });
}

/** Props that overlap by less than this are left to rest, or a heap would never settle. */
const SLACK = 0.1;

/** Says whether the two touched. */
function jostle(moving: Prop, other: Prop): boolean {
  const [a, b] = [PROPS[moving.kind], PROPS[other.kind]];
  const contact = touch(moving, other, a.radius + b.radius);
  if (!contact || contact.depth < SLACK) return false;
  const impulse = rebound(closingSpeed(moving, other, contact), BOUNCE.prop);
  const share = isStaked(other) ? 1 : b.mass / (a.mass + b.mass);
  other.spin -= rubbingSpeed(moving, other, contact) * KNOCK.propSpin * (1 - share);
  push(moving, contact, impulse, share);
  push(other, contact, impulse, share - 1);
  return true;
}

/** Wider than any two props that touch, so only neighbouring squares need a look. */
const SQUARE = 44;
const STRIDE = 1024;
const NEIGHBOURS = [-STRIDE, 0, STRIDE].flatMap((row) => [row - 1, row, row + 1]);
const squareOf = ({ x, y }: Prop): number =>
  Math.floor(y / SQUARE) * STRIDE + Math.floor(x / SQUARE);

/** Returns the props that were run into. */
function jostleAll(moving: readonly Prop[], props: readonly Prop[]): Prop[] {
  const struck: Prop[] = [];
  if (moving.length === 0) return struck;
  const squares = new Map<number, Prop[]>();
  for (const prop of props) {
    const square = squareOf(prop);
    if (!prop.smashed && !squares.get(square)?.push(prop)) squares.set(square, [prop]);
  }
  for (const prop of moving) {
    const square = squareOf(prop);
    for (const offset of NEIGHBOURS) {
      for (const other of squares.get(square + offset) ?? []) {
        if (other !== prop && jostle(prop, other)) struck.push(other);
      }
    }
  }
  return struck;
}

function slide(course: Course, prop: Prop): void {
  move(prop);
  const kept = 1 - (PROPS[prop.kind].friction * course.plan.grip * DT) / speedOf(prop);
  Object.assign(
    prop,
    kept > 0 ? { vx: prop.vx * kept, vy: prop.vy * kept } : { ...STILL, spin: 0 },
  );
}

function bounceOff(prop: Prop, surface: Motion, contact: Contact | undefined): void {
  if (contact) push(prop, contact, rebound(closingSpeed(prop, surface, contact), BOUNCE.prop));
}

type Mover = Point & { readonly radius: number };

/** The props that are moving, or are near something that could move them. */
function awakeProps(props: readonly Prop[], movers: readonly Mover[]): Prop[] {
  return props.filter((prop) => {
    if (prop.smashed) return false;
    for (const { x, y, radius } of movers) {
      const reach = radius + SQUARE / 2;
      if (Math.abs(prop.x - x) < reach && Math.abs(prop.y - y) < reach) return true;
    }
    return isMoving(prop);
  });
}

export function stepProps(state: State, course: Course, events: KartEvent[]): void {
  const karts = state.karts.filter(({ hop }) => hop === 0);
  const bumpers = course.bumpers.map((plan) => ({
    radius: plan.radius,
    ...bumperAt(plan, state.clock),
  }));
  // All of one shape, since each is read for every prop.
  const movers = [
    ...karts.map(({ x, y }) => ({ x, y, radius: KART.radius })),
    ...[...bumpers, ...course.floors].map(({ x, y, radius }) => ({ x, y, radius })),
  ];
  const awake = awakeProps(state.props, movers);
  for (const prop of awake) {
    if (isMoving(prop)) slide(course, prop);
    const floor = isStaked(prop) ? undefined : floorUnder(course, prop);
    if (floor) carry(prop, floor);
    for (const kart of karts) if (!prop.smashed) ram(state, kart, prop, events);
  }
  const struck = jostleAll(awake.filter(isMoving), state.props);
  for (const prop of [...awake, ...struck]) {
    const { radius } = PROPS[prop.kind];
    for (const bumper of bumpers)
      bounceOff(prop, bumper, touch(prop, bumper, radius + bumper.radius));
    bounceOff(prop, STILL, touchWall(course, prop, radius));
  }
}
