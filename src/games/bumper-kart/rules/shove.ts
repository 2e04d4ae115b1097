import { atan2, cos, sin, wrapAngle } from '../../../sim/trig.ts';
import { distance } from '../../../sim/vector.ts';
import type { Course } from './course.ts';
import { downTheTrack, isWrongWay } from './progress.ts';
import type { Kart, Race } from './state.ts';
import { SHOVE } from './tuning.ts';

/** Between events, whoever sets off the wrong way is left to it. */
function isRattling({ chaos, clock }: Race, kart: Kart): boolean {
  const stalled = clock - kart.furthest.clock;
  if (stalled === 0) return false;
  if (chaos.stage === 'active') return stalled % SHOVE.afterRattling.event === 0;
  return stalled % SHOVE.afterRattling.calm === 0 && !isWrongWay(kart) && kart.pedal > 0;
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
