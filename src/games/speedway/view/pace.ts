// A run is stored as its changes of command, so steering keeps to a few paces and holds each for
// as long as it will do. A pace is a share of the top steering speed; right is positive.
import { cheapest } from '../../../sim/list.ts';
import { STEERING_SPEED } from '../rules/tuning.ts';

const PACES = [0, 0.2, 0.5, 1];
/** In road units, of which the car is 40 across. It rests within `dead` of its mark. */
const BAND = { dead: 3, behind: 5, beyond: 2.5 } as const;
/** Units a tick. Anything slower is a tremor. */
const STILL = 0.8;
const CATCH_UP_TICKS = 4;
const STICK_STEPS = 8;

/** The pace that takes the car after a mark which is `gap` away and moves at `markSpeed`. */
export function paceAfter(gap: number, markSpeed: number, present: number): number {
  if (willDo(present, gap)) return present;
  if (Math.abs(gap) <= BAND.dead && Math.abs(markSpeed) < STILL) return 0;
  const wanted = (markSpeed + gap / CATCH_UP_TICKS) / STEERING_SPEED;
  const paces = PACES.map((pace) => pace * Math.sign(wanted)).filter(
    (pace) => pace === 0 || gapLeft(pace, gap) >= -BAND.beyond,
  );
  return cheapest(paces, (pace) => Math.abs(pace - wanted)) ?? 0;
}

function willDo(pace: number, gap: number): boolean {
  if (pace === 0) return Math.abs(gap) <= BAND.dead;
  const left = gapLeft(pace, gap);
  return left >= -BAND.beyond && (left <= BAND.behind || Math.abs(pace) === 1);
}

/** After a tick at this pace; less than nothing once the car is past the mark. */
function gapLeft(pace: number, gap: number): number {
  return gap * Math.sign(pace) - Math.abs(pace) * STEERING_SPEED;
}

/** A stick's push, in steps. One that trembles between two steps stays on the present one. */
export function paceOfStick(push: number, present: number): number {
  const isNear = Math.abs(push - present) * STICK_STEPS < 0.8;
  return isNear && push !== 0 ? present : Math.round(push * STICK_STEPS) / STICK_STEPS;
}
