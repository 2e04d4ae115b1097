// One kart on an empty floor: wheel, pedals, grip and drag.
import { AXIS_MAX, isHeld, type Command } from '../../../sim/command.ts';
import { approach, clamp, lerp, progress } from '../../../sim/math.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import { cos, sin, wrapAngle } from '../../../sim/trig.ts';
import { length } from '../../../sim/vector.ts';
import type { Body, Kart } from './state.ts';
import type { Stats } from './stats.ts';
import { CHAOS, KART, MAX_SPEED, SLIDE } from './tuning.ts';

/** `autoThrottle` has no key: the view holds it, so that a recording knows of it too. */
export const ACTION = { accelerate: 0, left: 1, brake: 2, right: 3, autoThrottle: 4 } as const;

export const DT = 1 / TICKS_PER_SECOND;
/** Below this forward speed the brake pedal is the reverse gear. */
const CRAWL = 20;

export function speedOf({ vx, vy }: Body): number {
  return length(vx, vy);
}

/** Its speed the way that it faces. */
export function rollOf({ vx, vy, angle }: Body): number {
  return vx * cos(angle) + vy * sin(angle);
}

/** Its speed toward its own right: how much it is sliding. */
export function slipOf({ vx, vy, angle }: Body): number {
  return vy * cos(angle) - vx * sin(angle);
}

export function readControls(kart: Kart, command: Command, { inverted }: Stats): void {
  const sign = inverted ? -1 : 1;
  const braking = isHeld(command, ACTION.brake);
  kart.wheel = approach(kart.wheel, (sign * command.x) / AXIS_MAX, KART.wheelRate);
  if (isHeld(command, ACTION.autoThrottle)) kart.pedal = braking ? -1 : 1;
  else if (braking) kart.pedal = -sign;
  else kart.pedal = isHeld(command, ACTION.accelerate) ? sign : 0;
}

function pedalled(forward: number, pedal: number, { drive, brakes }: Stats): number {
  if (pedal === 0 && Math.abs(forward) < KART.restSpeed) return 0;
  const power = pedal < 0 ? -drive * KART.reverseShare : drive * pedal;
  const braking = pedal < 0 && forward > CRAWL;
  // Drag always holds back a kart that rolls backward, or one bad bounce would undo a lap.
  if (brakes || forward < 0)
    return forward + ((braking ? -KART.brake : power) - forward * KART.drag) * DT;
  if (braking) return forward;
  return Math.min(forward + power * DT, Math.max(forward, (drive / KART.drag) * CHAOS.runaway));
}

/** Turns the kart and changes its velocity. `stats` already allows for the floor and the tow. */
export function drive(kart: Kart, stats: Stats): void {
  const speed = speedOf(kart);
  const [aheadX, aheadY] = [cos(kart.angle), sin(kart.angle)];
  const rolling = rollOf(kart);
  const sliding = slipOf(kart);

  // Tyres cancel only so much sideways speed; most of what they cancel goes on forward.
  const slip = approach(sliding, 0, stats.grip * DT);
  const lossless = Math.sqrt(Math.max(0, speed * speed - slip * slip)) * (rolling < 0 ? -1 : 1);
  // A kart knocked squarely sideways has no forward motion for its tyres to turn the slide into.
  const carving = KART.slideReturn * progress(Math.abs(rolling), 0, Math.abs(sliding) + 1);
  const forward = pedalled(
    lerp(rolling, lossless, stats.brakes || rolling < 0 ? carving : 1),
    kart.pedal,
    stats,
  );
  kart.vx = forward * aheadX - slip * aheadY;
  kart.vy = forward * aheadY + slip * aheadX;

  // Steering follows the gear, not the motion, so bouncing backward off a wall never flips it.
  const gear = kart.pedal < 0 && forward < -CRAWL ? -1 : 1;
  const bite = lerp(KART.standingTurn, 1, progress(speed, 0, KART.fullTurnSpeed));
  kart.angle += kart.wheel * stats.turn * bite * gear * DT;
}

export function isSliding(kart: Kart): boolean {
  return kart.hop === 0 && Math.abs(slipOf(kart)) > SLIDE.slip;
}

/** Charges a slide under power, and says whether one has just ended in a kick. */
export function kickOutOfSlide(kart: Kart): boolean {
  const isDriving = kart.pedal > 0 && rollOf(kart) > SLIDE.minSpeed;
  const kicks = isDriving && !isSliding(kart) && kart.charge >= SLIDE.charge;
  kart.charge = isDriving && isSliding(kart) ? kart.charge + 1 : 0;
  if (!kicks) return false;
  kart.vx += cos(kart.angle) * SLIDE.kick;
  kart.vy += sin(kart.angle) * SLIDE.kick;
  return true;
}

/** Carries a body on by one tick of its velocity and spin. */
export function move(body: Body): void {
  const speed = speedOf(body);
  if (speed > MAX_SPEED) {
    body.vx *= MAX_SPEED / speed;
    body.vy *= MAX_SPEED / speed;
  }
  body.x += body.vx * DT;
  body.y += body.vy * DT;
  body.spin = clamp(body.spin, -KART.maxSpin, KART.maxSpin);
  body.angle = wrapAngle(body.angle + body.spin * DT);
  body.spin = Math.abs(body.spin) < 0.01 ? 0 : body.spin * KART.spinKept;
}
