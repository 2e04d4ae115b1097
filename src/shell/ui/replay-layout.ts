import type { Rect } from '../../framework/rect.ts';
import { MIN_TARGET } from '../../framework/theme.ts';
import { measureViewport, type Viewport } from '../../framework/viewport.ts';
import { hostCorner } from '../../games/view.ts';
import { strip } from './layout.ts';

const [COLUMN, INPUTS_WIDTH, CLOCK_WIDTH] = [104, 150, 116];
const SPACE = 6;

export interface ReplayLayout extends Record<'buttons' | 'timeline' | 'inputs' | 'clock', Rect> {
  /** A whole screen of its own, so that the game's layout holds, and nothing of it is covered. */
  readonly game: Viewport;
}

function gameIn({ safe, cssScale, pixelScale }: Viewport, width: number, height: number): Viewport {
  // The controls keep the other two sides clear of any notch.
  const notches = {
    left: Math.max(0, safe.x - 12) * cssScale,
    top: Math.max(0, safe.y - 12) * cssScale,
    right: 0,
    bottom: 0,
  };
  return measureViewport(width * cssScale, height * cssScale, pixelScale / cssScale, notches);
}

export function replayLayout(whole: Viewport): ReplayLayout {
  const { safe } = whole;
  const corner = hostCorner(whole);
  const last = strip(safe, safe.h - MIN_TARGET, MIN_TARGET);
  if (whole.upright) {
    const timeline = strip(last, -MIN_TARGET - SPACE - 10, MIN_TARGET);
    const top = strip(timeline, -MIN_TARGET, MIN_TARGET);
    return {
      game: gameIn(whole, whole.width, top.y - SPACE),
      buttons: { ...last, w: corner.x - safe.x },
      timeline,
      inputs: { ...top, x: safe.x + safe.w - INPUTS_WIDTH, w: INPUTS_WIDTH },
      clock: { ...top, w: CLOCK_WIDTH },
    };
  }
  const x = safe.x + safe.w - COLUMN;
  const start = safe.x + INPUTS_WIDTH + CLOCK_WIDTH + 2 * SPACE;
  return {
    game: gameIn(whole, x - 2 * SPACE, last.y - SPACE),
    buttons: { x, y: safe.y, w: COLUMN, h: Math.min(corner.y, last.y - SPACE) - safe.y },
    timeline: { ...last, x: start, w: corner.x - start },
    inputs: { ...last, w: INPUTS_WIDTH },
    clock: { ...last, x: safe.x + INPUTS_WIDTH + SPACE, w: CLOCK_WIDTH },
  };
}
