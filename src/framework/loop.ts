import { TICKS_PER_SECOND } from '../sim/time.ts';

/** Calls back once, at the next frame, with the time in milliseconds. */
export type Clock = (onFrame: (now: number) => void) => void;

export interface Loop {
  /** Scales the clock; 1 is real time. Asked once a frame, before its ticks. */
  beginFrame(): number;
  tick(): void;
  /** `alpha` is how far the clock has come from the latest tick to the next. */
  draw(alpha: number): void;
}

/** After a stall the game slows down rather than leaps. */
const MAX_TICKS_A_FRAME = 5;

/** Ticks 60 times a second, whatever the display's rate. */
export function startLoop(clock: Clock, loop: Loop): void {
  let previous: number | undefined;
  // Starting midway keeps a 60 Hz display's jitter from giving frames of none and two ticks.
  let owed = 0.5;
  clock(function frame(now) {
    clock(frame);
    const elapsed = Math.max(0, now - (previous ?? now)) / 1000;
    previous = now;
    owed += elapsed * TICKS_PER_SECOND * loop.beginFrame();
    const due = Math.floor(owed);
    owed -= due;
    for (let tick = 0; tick < Math.min(due, MAX_TICKS_A_FRAME); tick++) loop.tick();
    loop.draw(owed);
  });
}
