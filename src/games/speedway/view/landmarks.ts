// Words painted on the endless road, where they can hide nothing: warnings, and the miles.
import type { Translate } from '../../../framework/language.ts';
import { COLOR } from '../../../framework/theme.ts';
import { msg } from '../../../sim/message.ts';
import { ROAD } from '../rules/tuning.ts';
import { eachStretch } from './camera.ts';
import { drawChequers } from './road.ts';
import type { Scene } from './scene.ts';

/** A mile, by the speedometer. */
const MILE_LAPS = 6;
/** By lap. Each comes into view just before what it warns of. */
export const WARNINGS: Readonly<Partial<Record<number, string>>> = {
  2: msg('TRUCKS AHEAD'),
  4: msg('WATCH SIGNALS'),
  33: msg('TOP SPEED'),
};
/** Stretched along the road, as real road lettering is, to be read at speed. */
const STRETCHED = { scaleY: 1.4 } as const;
const LETTERING = { x: 20 - ROAD.halfWidth, y: -100, w: 2 * ROAD.halfWidth - 40, h: 200 };
const BOUNDS = { x: -ROAD.halfWidth, y: -320, w: 2 * ROAD.halfWidth, h: 320 };

export function milesAt(distance: number): number {
  return Math.floor(distance / (MILE_LAPS * ROAD.lap));
}

export function milesInWords(miles: number, t: Translate): string {
  return t.plural('{count} MILE', '{count} MILES', miles);
}

export function drawLandmarks({ paint, camera, t }: Scene, distance: number): void {
  eachStretch(camera, distance, { length: ROAD.lap, overhang: BOUNDS.h }, (lap, y) => {
    const isMile = lap > 0 && lap % MILE_LAPS === 0;
    const warning = WARNINGS[lap];
    const text = isMile ? milesInWords(lap / MILE_LAPS, t) : warning && t(warning);
    if (!text) return;
    paint.at(0, y, { alpha: 0.3 }, () => {
      paint.cached(`speedway/landmark/${text}`, BOUNDS, (still) => {
        if (isMile) drawChequers(still, BOUNDS.x, -30, 24, 15);
        const style = { size: 80, color: isMile ? COLOR.gold : COLOR.cream, plain: true };
        still.at(0, -BOUNDS.h / 2, STRETCHED, () => still.paragraph(text, LETTERING, style));
      });
    });
  });
}
