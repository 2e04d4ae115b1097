// Where things are at a given beat.
import { lerp, progress } from '../../../sim/math.ts';
import type { Car, Passing } from './state.ts';
import { BODY, ENDLESS, ROAD, TRAFFIC } from './tuning.ts';

export function yAt(thing: Passing, beat: number): number {
  return ROAD.ahead + BODY[thing.kind].halfLength - (beat - thing.showsAt) * thing.closing;
}

/** The beat at which its centre is `y` ahead of the player. */
export function beatAt(thing: Passing, y: number): number {
  return thing.showsAt + (yAt(thing, thing.showsAt) - y) / thing.closing;
}

/** How much of its change of line is done, from 0 to 1. */
export function changeAt(car: Car, beat: number): number {
  return progress(yAt(car, beat), TRAFFIC.changers.startY, TRAFFIC.changers.endY);
}

export function xAt(car: Car, beat: number): number {
  const done = changeAt(car, beat);
  return car.x - car.shift * (1 - done * done * (3 - 2 * done));
}

/** How near the centres of a racing car and a thing can come, across the road and along it. */
export function reachOf(kind: keyof typeof BODY): { across: number; along: number } {
  return {
    across: BODY[kind].halfWidth + BODY.racer.halfWidth,
    along: BODY[kind].halfLength + BODY.racer.halfLength,
  };
}

/** How far up the endless ramp a tick is, from 0 to 1. It climbs fastest at first. */
export function rampAt(tick: number): number {
  const left = 1 - progress(tick, 0, ENDLESS.rampTicks);
  return 1 - left * left;
}

export function atLevel([bottom, top]: readonly [number, number], level: number): number {
  return lerp(bottom, top, level);
}
