// Karts against karts, bumpers and walls.
import { clamp, lerp, progress } from '../../../sim/math.ts';
import { cos, sin, wrapAngle } from '../../../sim/trig.ts';
import type { Course } from './course.ts';
import { DT } from './driving.ts';
import { bumperAt } from './hazards.ts';
import {
  closingSpeed,
  contactPoint,
  push,
  rebound,
  rubbingSpeed,
  STILL,
  touch,
  touchWall,
  type Contact,
} from './impacts.ts';
import { downTheTrack } from './progress.ts';
import type { Chaos, Kart, KartEvent, State } from './state.ts';
import { statsOf, type Stats } from './stats.ts';
import { BOUNCE, KART, KNOCK } from './tuning.ts';

/** A kart in the air meets none, and one that is home keeps out of the race's way. */
function canMeet(a: Kart, b: Kart): boolean {
  return a.hop + b.hop === 0 && (a.finishedAt === null) === (b.finishedAt === null);
}

/** A real hit is told to the view, and spoils any slide that was charging. */
function report(
  events: KartEvent[],
  against: 'wall' | 'kart' | 'bumper',
  karts: readonly [Kart, ...Kart[]],
  contact: Contact,
  speed: number,
): void {
  if (speed <= KNOCK.quiet) return;
  for (const kart of karts) kart.charge = 0;
  const at = contactPoint(karts[0], contact, KART.radius);
  events.push({ kind: 'hit', against, seats: karts.map(({ seat }) => seat), at, speed });
}

/** From -1 to 1: which way, and how far, a kart must turn to point the way it is pushed. */
function deflection({ angle }: Kart, { nx, ny }: Contact): number {
  return cos(angle) * ny - sin(angle) * nx;
}

function bumpPair(a: Kart, b: Kart, chaos: Chaos, events: KartEvent[]): void {
  const contact = touch(a, b, KART.radius * 2);
  if (!contact) return;
  const closing = closingSpeed(a, b, contact);
  const { kartBounce, kartKick } = statsOf(a, chaos);
  const impulse = rebound(closing, kartBounce, kartKick);
  push(a, contact, impulse, 0.5);
  push(b, contact, impulse, -0.5);
  a.spin += deflection(a, contact) * impulse * KNOCK.kartSpin;
  b.spin -= deflection(b, contact) * impulse * KNOCK.kartSpin;
  report(events, 'kart', [a, b], contact, impulse / 2);
}

export function bumpKarts({ karts, chaos }: State, events: KartEvent[]): void {
  for (const a of karts) {
    for (const b of karts) if (a.seat < b.seat && canMeet(a, b)) bumpPair(a, b, chaos, events);
  }
}

export function bumpBumpers(course: Course, clock: number, kart: Kart, events: KartEvent[]): void {
  if (kart.hop > 0) return;
  for (const bumper of course.bumpers) {
    const place = bumperAt(bumper, clock);
    const contact = touch(kart, place, KART.radius + bumper.radius);
    if (!contact) continue;
    const impulse = rebound(closingSpeed(kart, place, contact), BOUNCE.bumper, KNOCK.bumperKick);
    push(kart, contact, impulse);
    kart.spin += deflection(kart, contact) * impulse * KNOCK.kartSpin;
    report(events, 'bumper', [kart], contact, impulse / 2);
  }
}

export function bumpWall(course: Course, kart: Kart, stats: Stats, events: KartEvent[]): void {
  const contact = touchWall(course, kart, KART.radius);
  if (!contact) return;
  const closing = closingSpeed(kart, STILL, contact);
  push(kart, contact, rebound(closing, stats.wallBounce, stats.wallKick));

  const rubbing = rubbingSpeed(kart, STILL, contact);
  const most = closing * KNOCK.wallScrape + Math.abs(rubbing) * KNOCK.wallRub;
  const scrape = clamp(rubbing, -most, most);
  kart.vx += contact.ny * scrape;
  kart.vy -= contact.nx * scrape;
  // The wall swings the nose down the track, so a clumsy corner costs speed and not the race.
  const astray = wrapAngle(downTheTrack(course, kart) - kart.angle);
  const squaringSpin = (astray * (1 - KART.spinKept)) / DT;
  kart.spin = lerp(kart.spin, squaringSpin, progress(closing, 0, KNOCK.fullWallHit));
  report(events, 'wall', [kart], contact, closing);
}
