// Bundled and run in the page, to play a flight in real time.
import type { Flight } from '../drive/autopilot.ts';

const TICK = 1000 / 60;
/** The baseline's loop drops any more ticks than this in one frame. */
const MOST_TICKS = 5;

/** Keys go in at their own ticks, so that a slow page plays the same run. It is drawn once. */
function showAsOne(frames: Flight['frames']): void {
  const { fakes } = window;
  let due = 0;
  for (const strokes of frames) {
    if (due === MOST_TICKS || (due > 0 && strokes.length > 0)) {
      fakes.unseen(() => fakes.frames(1, due * TICK));
      due = 0;
    }
    for (const [type, code] of strokes) dispatchEvent(new KeyboardEvent(type, { code }));
    due++;
  }
  fakes.frames(1, due * TICK);
}

/** Shows as many of the frames as the page has time for, and returns how long each one took. */
export async function race(frames: Flight['frames']): Promise<number[]> {
  const nextFrame = (): Promise<number> => new Promise(window.fakes.realFrame);
  Object.assign(window.fakes, { timesFrames: true });
  const times: number[] = [];
  const start = await nextFrame();
  for (let [now, done] = [start, 0]; done < frames.length;) {
    const due = Math.max(done, Math.round((now - start) / TICK)) + 1;
    showAsOne(frames.slice(done, due));
    const next = await nextFrame();
    times.push(next - now);
    [now, done] = [next, due];
  }
  return times;
}
