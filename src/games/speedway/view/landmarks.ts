// Words painted on the endless road, where they can hide nothing: warnings, and the miles.
import { COLOR } from '../../../framework/theme.ts';
import type { Paint } from '../../view.ts';
import { ROAD } from '../rules/tuning.ts';
import { eachStretch, type Camera } from './camera.ts';
import { drawChequers } from './road.ts';

/** A mile, by the speedometer. */
const MILE_LAPS = 6;
/** By lap. Each comes into view just before what it warns of. */
export const WARNINGS: Readonly<Partial<Record<number, readonly string[]>>> = {
  2: ['TRUCKS', 'AHEAD'],
  4: ['WATCH', 'SIGNALS'],
  33: ['TOP', 'SPEED'],
};
const LINE_HEIGHT = 120;
const BOUNDS = { x: -ROAD.halfWidth, y: -290, w: 2 * ROAD.halfWidth, h: 290 };

export function milesAt(distance: number): number {
  return Math.floor(distance / (MILE_LAPS * ROAD.lap));
}

export function milesInWords(miles: number): string {
  return miles === 1 ? '1 MILE' : `${miles} MILES`;
}

export function drawLandmarks(paint: Paint, camera: Camera, distance: number): void {
  eachStretch(camera, distance, { length: ROAD.lap, overhang: BOUNDS.h }, (lap, y) => {
    const isMile = lap > 0 && lap % MILE_LAPS === 0;
    const lines = isMile ? [milesInWords(lap / MILE_LAPS)] : WARNINGS[lap];
    if (!lines) return;
    paint.at(0, y, { alpha: isMile ? 0.6 : 0.36 }, () => {
      paint.cached(`speedway/landmark/${lap}`, BOUNDS, (still) => {
        if (isMile) drawChequers(still, BOUNDS.x, -30, 24, 15);
        drawLettering(still, lines, isMile ? COLOR.gold : COLOR.cream);
      });
    });
  });
}

/** Stretched along the road, as real road lettering is, to be read at speed. */
function drawLettering(paint: Paint, lines: readonly string[], color: string): void {
  lines.forEach((line, index) => {
    paint.at(0, 20 - (lines.length - index) * LINE_HEIGHT, { scaleY: 1.6 }, () => {
      paint.text(line, 0, 0, { size: 80, color, plain: true, maxWidth: BOUNDS.w - 40 });
    });
  });
}
