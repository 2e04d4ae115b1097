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

/** Longer than any frame of a slow display, or of a clock that is rounded to 100 ms for privacy. */
const STALL_SECONDS = 0.3;
/** After a stall the game loses time rather than leaps. */
const TICKS_AFTER_STALL = 5;

/** Ticks 60 times a second, whatever the display's rate. */
export function startLoop(clock: Clock, loop: Loop): void {
  let previous: number | undefined;
  // Starting midway keeps a 60 Hz display's jitter from giving frames of none and two ticks.
  let owed = 0.5;
  clock(function frame(now) {
    clock(frame);
    const elapsed = Math.max(0, now - (previous ?? now)) / 1000;
    // A clock that slips back must not be paid twice for the same time; one that leaps starts anew.
    if (previous === undefined || now > previous || previous - now > STALL_SECONDS * 1000)
      previous = now;
    owed += elapsed * TICKS_PER_SECOND * loop.beginFrame();
    const due = Math.floor(owed);
    owed -= due;
    const ticks = elapsed > STALL_SECONDS ? Math.min(due, TICKS_AFTER_STALL) : due;
    for (let tick = 0; tick < ticks; tick++) loop.tick();
    loop.draw(owed);
  });
}
