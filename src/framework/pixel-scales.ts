import type { Viewport } from './viewport.ts';

/** From one resolution to the next, the sides shrink by about this much. */
const STEP = 1.22;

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
