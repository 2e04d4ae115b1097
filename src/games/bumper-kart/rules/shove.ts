import { cos, sin, wrapAngle } from '../../../sim/trig.ts';
import { distance } from '../../../sim/vector.ts';
import type { Course } from './course.ts';
import { downTheTrack } from './progress.ts';
import type { Kart, Race } from './state.ts';
import { SHOVE } from './tuning.ts';

function isRattling({ chaos }: Race, { rattling, furthest, progress }: Kart): boolean {
  if (chaos.stage === 'active') return rattling >= SHOVE.afterRattling.event;
  return rattling >= SHOVE.afterRattling.calm && furthest.progress - progress < SHOVE.meantRetreat;
}

/** Starts a hop if the kart has tried for too long to get anywhere, and says whether it did. */
export function shoveIfStuck(race: Race, course: Course, kart: Kart): boolean {
  if (kart.hop > 0) return false;
  const isTrying = kart.pedal !== 0;
  if (isTrying && distance(kart, kart.stuck) <= SHOVE.radius) kart.stuck.ticks++;
  else kart.stuck = { x: kart.x, y: kart.y, ticks: 0 };
  const isGaining = kart.progress >= kart.furthest.progress || kart.finishedAt !== null;
  kart.rattling = isTrying && !isGaining ? kart.rattling + 1 : 0;
  if (kart.stuck.ticks < SHOVE.after && !isRattling(race, kart)) return false;
  const heading = downTheTrack(course, kart);
  kart.vx = cos(heading) * SHOVE.speed;
  kart.vy = sin(heading) * SHOVE.speed;
  kart.spin = 0;
  kart.hop = SHOVE.hopTicks;
  kart.stuck.ticks = 0;
  kart.rattling = SHOVE.headStart;
  return true;
}

/** In the air a kart swings round, so that it lands facing down the track. */
export function fly(course: Course, kart: Kart): void {
  kart.angle += wrapAngle(downTheTrack(course, kart) - kart.angle) / kart.hop;
  kart.hop--;
}
