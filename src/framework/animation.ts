import { wrap } from '../sim/math.ts';
import { TICKS_PER_SECOND } from '../sim/time.ts';
import type { Sprite } from './atlas.ts';

/** In milliseconds, for a frame that states none. */
export const DEFAULT_DURATION = 100;

const MILLISECONDS = 1000;

/** When a step of an animation begins, in milliseconds. Steps go round and round its frames. */
function startOf({ frames, durations }: Sprite, step: number): number {
  let time = 0;
  for (let frame = 0; frame < frames.length; frame++) {
    time += (durations?.[frame] ?? DEFAULT_DURATION) * Math.ceil((step - frame) / frames.length);
  }
  return time;
}

/** How long an animation takes to stop, or to go round once if it never stops. */
export function ticksOf(sprite: Sprite): number {
  const time = startOf(sprite, sprite.stopAfter ?? sprite.frames.length);
  return Math.ceil((time * TICKS_PER_SECOND) / MILLISECONDS);
}

/** The frame that shows `tick` ticks after an animation began. */
export function frameAt(sprite: Sprite, tick: number, once = false): number {
  const count = sprite.frames.length;
  if (count === 0) return 0;
  const time = (Math.max(0, tick) * MILLISECONDS) / TICKS_PER_SECOND;
  const steps = sprite.stopAfter ?? (once ? count : undefined);
  if (steps !== undefined && time >= startOf(sprite, steps)) return (steps - 1) % count;
  let left = wrap(time, startOf(sprite, count));
  return sprite.frames.findIndex((_, frame) => {
    left -= sprite.durations?.[frame] ?? DEFAULT_DURATION;
    return left < 0;
  });
}
