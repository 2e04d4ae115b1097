import { atan2, cos, sin, wrapAngle } from '../../../sim/trig.ts';
import { distance } from '../../../sim/vector.ts';
import type { Course } from './course.ts';
import { downTheTrack } from './progress.ts';
import type { Kart, Race } from './state.ts';
import { SHOVE } from './tuning.ts';

function isRattling({ chaos, clock }: Race, { furthest }: Kart): boolean {
  const stalled = clock - furthest.clock;
  return chaos.stage === 'active' && stalled > 0 && stalled % SHOVE.afterRattling === 0;
}

/** Starts a hop if the kart has tried for too long to get anywhere, and says whether it did. */
export function shoveIfStuck(race: Race, course: Course, kart: Kart): boolean {
  const isTrying = kart.pedal !== 0 && kart.hop === 0;
  if (isTrying && distance(kart, kart.stuck) <= SHOVE.radius) kart.stuck.ticks++;
  else kart.stuck = { x: kart.x, y: kart.y, ticks: 0 };
  if (!isTrying || (kart.stuck.ticks < SHOVE.after && !isRattling(race, kart))) return false;
  const heading = downTheTrack(course, kart);
  kart.vx = cos(heading) * SHOVE.speed;
  kart.vy = sin(heading) * SHOVE.speed;
  kart.spin = 0;
  kart.hop = SHOVE.hopTicks;
  return true;
}

/** In the air a kart swings round, so that it lands facing the way it was shoved. */
export function fly(kart: Kart): void {
  const heading = atan2(kart.vy, kart.vx);
  kart.angle += wrapAngle(heading - kart.angle) / kart.hop;
  kart.hop--;
}
