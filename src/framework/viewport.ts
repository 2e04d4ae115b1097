import { inset, type Rect } from './rect.ts';

/** The drawing surface, measured in interface units. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  /** Clear of notches and edges. At least 786×516 units, or 516×786 when upright. */
  readonly safe: Rect;
  readonly upright: boolean;
  /** CSS px per unit. */
  readonly cssScale: number;
  /** Canvas pixels per unit. */
  readonly pixelScale: number;
}

export interface Insets {
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly left: number;
}

const SHORT_SIDE = 540;
const MIN_LONG_SIDE = 810;
const MARGIN = 12;
/** About 1080p: more pixels than this cost more frames than they add sharpness. */
const MAX_PIXELS = 2_600_000;
const NO_INSETS: Insets = { top: 0, right: 0, bottom: 0, left: 0 };

/** Lays out a window given in CSS px. */
export function measureViewport(
  cssWidth: number,
  cssHeight: number,
  devicePixelRatio: number,
  notches: Insets = NO_INSETS,
): Viewport {
  // A frame can be any size at any time, even none.
  const [width, height] = [Math.max(1, cssWidth), Math.max(1, cssHeight)];
  const clearWidth = Math.max(1, width - notches.left - notches.right);
  const clearHeight = Math.max(1, height - notches.top - notches.bottom);
  const cssScale = Math.min(
    Math.min(clearWidth, clearHeight) / SHORT_SIDE,
    Math.max(clearWidth, clearHeight) / MIN_LONG_SIDE,
  );
  const clear = {
    x: notches.left / cssScale,
    y: notches.top / cssScale,
    w: clearWidth / cssScale,
    h: clearHeight / cssScale,
  };
  return {
    width: width / cssScale,
    height: height / cssScale,
    safe: inset(clear, MARGIN),
    upright: clearHeight > clearWidth,
    cssScale,
    pixelScale: cssScale * Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (width * height))),
  };
}

export function wholeOf({ width, height }: Viewport): Rect {
  return { x: 0, y: 0, w: width, h: height };
}
