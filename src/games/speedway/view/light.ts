// Day, dusk and night. The hour goes by distance, so each stretch of scenery is lit once and then
// only copied. Cars are drawn over it, and are as easy to see at midnight as at noon.
import { around, inset, type Rect } from '../../../framework/rect.ts';
import { itemAt } from '../../../sim/list.ts';
import { lerp, progress, wrap } from '../../../sim/math.ts';
import { stamp } from '../../kit/stamp.ts';
import type { Paint } from '../../view.ts';
import { FLOODLIGHT } from './grounds.ts';
import { SIDES, STRETCH } from './road.ts';

type Tint = readonly [red: number, green: number, blue: number, lamps: number];

const DAY: Tint = [255, 255, 255, 0];
const DUSK: Tint = [236, 190, 222, 0];
const NIGHT: Tint = [98, 102, 176, 1];
/** About 110 s of fast driving. */
const DAY_STRETCHES = 136;
const HOURS: readonly (readonly [stretch: number, tint: Tint])[] = [
  [0, DAY],
  [21, DAY],
  [24, DUSK],
  [43, DUSK],
  [47, NIGHT],
  [96, NIGHT],
  [100, DUSK],
  [115, DUSK],
  [118, DAY],
  [DAY_STRETCHES, DAY],
];

export interface Light {
  /** The colour that the scenery is multiplied by. */
  readonly tint: string;
  /** How brightly lamps show, from 0 to 1. */
  readonly lamps: number;
}

export function lightAt(distance: number): Light {
  const stretch = wrap(Math.max(0, distance) / STRETCH, DAY_STRETCHES);
  const next = HOURS.findIndex(([start]) => start > stretch);
  const [[start, from], [end, to]] = [itemAt(HOURS, next - 1), itemAt(HOURS, next)];
  const mix = (part: number): number =>
    lerp(itemAt(from, part), itemAt(to, part), progress(stretch, start, end));
  return { tint: `rgb(${[0, 1, 2].map(mix).map(Math.round).join()})`, lamps: mix(3) };
}

export function isBroadDay({ tint }: Light): boolean {
  return tint === lightAt(0).tint;
}

/** `color` is a hex colour with alpha, which fades to nothing at `radius`. */
export function drawGlow(paint: Paint, x: number, y: number, radius: number, color: string): void {
  stamp(paint, `speedway/glow/${color}`, { x, y }, 2 * radius, (still) => {
    const glow = still.ctx.createRadialGradient(0, 0, radius / 5, 0, 0, radius);
    glow.addColorStop(0, color);
    glow.addColorStop(1, `${color.slice(0, 7)}00`);
    still.fill(around({ x: 0, y: 0 }, 2 * radius, 2 * radius), glow);
  });
}

/** Headlamps whose light starts at x, y. */
export function drawBeam(paint: Paint, x: number, y: number, length: number): void {
  const spread = 22 + length / 6;
  paint.at(x, y, {}, () => {
    paint.cached(
      'speedway/beam',
      { x: -spread, y: -length, w: 2 * spread, h: length },
      ({ ctx }) => {
        const beam = ctx.createLinearGradient(0, 0, 0, -length);
        beam.addColorStop(0, '#fff0b070');
        beam.addColorStop(1, '#fff0b000');
        ctx.fillStyle = beam;
        for (const side of SIDES) {
          ctx.beginPath();
          ctx.moveTo(side * 10, 0);
          ctx.lineTo(side * 19, 0);
          ctx.lineTo(side * spread, -length);
          ctx.lineTo(-side * spread * 0.3, -length);
          ctx.fill();
        }
      },
    );
  });
}

/** Lights `area` of a stretch that is already drawn, blending from its near end to its far end. */
export function lightStretch(paint: Paint, area: Rect, near: Light, far: Light): void {
  const tint = paint.ctx.createLinearGradient(0, STRETCH, 0, 0);
  tint.addColorStop(0, near.tint);
  tint.addColorStop(1, far.tint);
  // Multiplying keeps the ink black, where a veil would turn everything to mud.
  paint.ctx.globalCompositeOperation = 'multiply';
  paint.fill(inset(area, -2), tint);
  paint.ctx.globalCompositeOperation = 'source-over';
  paint.at(0, FLOODLIGHT.y, { alpha: far.lamps }, () => {
    for (const side of SIDES) {
      drawGlow(paint, side * (FLOODLIGHT.out - 40), 110, 190, '#ffdf8a44');
      drawGlow(paint, side * FLOODLIGHT.out, -44, 40, '#fffbe070');
    }
  });
}
