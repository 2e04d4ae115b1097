// Crates, barrels, cones and fences. Those at rest cost almost nothing.
import { itemAt } from '../../../sim/list.ts';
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
import { BOUNCE, KART, KNOCK, PROPS } from './tuning.ts';

/** A fence is staked down: it stands firm until it is smashed. */
const isStaked = (prop: Prop): boolean => prop.kind === 'fence';
const isMoving = (prop: Prop): boolean => prop.vx !== 0 || prop.vy !== 0;

function ram(state: State, kart: Kart, prop: Prop, events: KartEvent[]): void {
  const { radius, mass, strength } = PROPS[prop.kind];
  const contact = touch(kart, prop, KART.radius + radius);
  if (!contact) return;
  const speed = closingSpeed(kart, prop, contact);
  const kartShare = mass / (1 + mass);
  const hit = { seat: kart.seat, kind: prop.kind, at: { x: prop.x, y: prop.y }, speed };
  if (speed > KNOCK.quiet) prop.damage += speed;

  if (prop.damage >= strength) {
    Object.assign(prop, { smashed: true, vx: 0, vy: 0, spin: 0 });
    push(kart, { ...contact, depth: 0 }, speed, kartShare);
    itemAt(state.tallies, kart.seat).smashed++;
    events.push({ type: 'smash', ...hit });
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
  if (speed > KNOCK.quiet) events.push({ type: 'knock', ...hit });
}

function jostle(moving: Prop, other: Prop): void {
  const [a, b] = [PROPS[moving.kind], PROPS[other.kind]];
  const contact = touch(moving, other, a.radius + b.radius);
  if (!contact) return;
  const impulse = rebound(closingSpeed(moving, other, contact), BOUNCE.prop);
  const share = isStaked(other) ? 1 : b.mass / (a.mass + b.mass);
  other.spin -= rubbingSpeed(moving, other, contact) * KNOCK.propSpin * (1 - share);
  push(moving, contact, impulse, share);
  push(other, contact, impulse, share - 1);
}

/** Wider than any two props that touch, so only neighbouring squares need a look. */
const SQUARE = 44;
const STRIDE = 1024;
const NEIGHBOURS = [-STRIDE, 0, STRIDE].flatMap((row) => [row - 1, row, row + 1]);
const squareOf = ({ x, y }: Prop): number =>
  Math.floor(y / SQUARE) * STRIDE + Math.floor(x / SQUARE);

function jostleAll(moving: readonly Prop[], standing: readonly Prop[]): void {
  if (moving.length === 0) return;
  const squares = new Map<number, Prop[]>();
  for (const prop of standing) {
    const square = squareOf(prop);
    if (!squares.get(square)?.push(prop)) squares.set(square, [prop]);
  }
  for (const prop of moving) {
    const square = squareOf(prop);
    for (const offset of NEIGHBOURS) {
      for (const other of squares.get(square + offset) ?? []) {
        if (other !== prop) jostle(prop, other);
      }
    }
  }
}

function slide(course: Course, prop: Prop): void {
  move(prop);
  const friction = PROPS[prop.kind].friction * course.plan.grip * DT;
  const kept = 1 - friction / Math.max(friction, speedOf(prop));
  prop.vx *= kept;
  prop.vy *= kept;
}

function bounceOff(prop: Prop, surface: Motion, contact: Contact): void {
  push(prop, contact, rebound(closingSpeed(prop, surface, contact), BOUNCE.prop));
}

export function stepProps(state: State, course: Course, events: KartEvent[]): void {
  const standing = state.props.filter((prop) => !prop.smashed);
  const before = standing.map(({ x, y }) => ({ x, y }));
  const bumpers = course.bumpers.map((plan) => ({
    ...bumperAt(plan, state.clock),
    radius: plan.radius,
  }));
  for (const prop of standing) {
    if (isMoving(prop)) slide(course, prop);
    const floor = isStaked(prop) ? undefined : floorUnder(course, prop);
    if (floor) carry(prop, floor);
    for (const kart of state.karts) {
      if (kart.hop === 0 && !prop.smashed) ram(state, kart, prop, events);
    }
  }
  const left = standing.filter((prop) => !prop.smashed);
  jostleAll(left.filter(isMoving), left);
  standing.forEach((prop, index) => {
    const { x, y } = itemAt(before, index);
    for (const bumper of bumpers) {
      const contact = touch(prop, bumper, PROPS[prop.kind].radius + bumper.radius);
      if (contact) bounceOff(prop, bumper, contact);
    }
    if (prop.x === x && prop.y === y) return;
    const wall = touchWall(course, prop, PROPS[prop.kind].radius);
    if (wall) bounceOff(prop, STILL, wall);
  });
}
