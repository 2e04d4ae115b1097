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
/** From one resolution to the next, the sides shrink by about this much. */
const STEP = 1.22;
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

/**
 * The pixel scales that a viewport may have, from its own down to the least that keeps text
 * readable: a canvas pixel to a CSS px, or to a unit in a large window.
 */
export function pixelScalesOf({ pixelScale, cssScale }: Viewport): number[] {
  const range = Math.max(1, pixelScale / Math.min(cssScale, 1));
  const steps = Math.round(Math.log(range) / Math.log(STEP));
  return Array.from({ length: steps + 1 }, (_, step) => pixelScale / range ** (step / steps || 0));
}

/** The same for pixel art, which is crisp only if a canvas pixel is a whole number of the display's. */
export function blockyScalesOf(viewport: Viewport, devicePixelRatio: number): number[] {
  const { pixelScale, cssScale } = viewport;
  const own = cssScale * devicePixelRatio;
  const count = Math.floor(devicePixelRatio * Math.max(cssScale, 1));
  const scales = Array.from({ length: count }, (_, index) => own / (index + 1));
  return [pixelScale, ...scales.filter((scale) => scale < pixelScale)];
}

export function wholeOf({ width, height }: Viewport): Rect {
  return { x: 0, y: 0, w: width, h: height };
}
