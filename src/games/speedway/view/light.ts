// Day, dusk and night: one tint over the scenery, and lamps on top. Cars are drawn after it, so
// they are as easy to see at midnight as at noon.
import { around } from '../../../framework/rect.ts';
import { itemAt } from '../../../sim/list.ts';
import { lerp, progress } from '../../../sim/math.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { Paint } from '../../view.ts';
import { ROAD } from '../rules/tuning.ts';
import { eachStretch, type Camera } from './camera.ts';
import { FLOODLIGHT } from './grounds.ts';
import { SIDES, STRETCH } from './road.ts';

type Tint = readonly [red: number, green: number, blue: number, lamps: number];

const DAY: Tint = [255, 255, 255, 0];
const DUSK: Tint = [255, 188, 186, 0.15];
const NIGHT: Tint = [88, 92, 165, 1];
const DAY_SECONDS = 110;
const HOURS: readonly (readonly [second: number, tint: Tint])[] = [
  [0, DAY],
  [18, DAY],
  [28, DUSK],
  [38, DUSK],
  [48, NIGHT],
  [82, NIGHT],
  [92, DUSK],
  [102, DAY],
  [DAY_SECONDS, DAY],
];

export interface Light {
  /** None in broad day. */
  readonly tint: string | undefined;
  /** How brightly lamps show, from 0 to 1. */
  readonly lamps: number;
}

export function lightAt(tick: number): Light {
  const second = (tick / TICKS_PER_SECOND) % DAY_SECONDS;
  const next = HOURS.findIndex(([start]) => start > second);
  const [[start, from], [end, to]] = [itemAt(HOURS, next - 1), itemAt(HOURS, next)];
  const mix = (part: number): number =>
    lerp(itemAt(from, part), itemAt(to, part), progress(second, start, end));
  const lamps = mix(3);
  return { tint: lamps > 0 ? `rgb(${[0, 1, 2].map(mix).join()})` : undefined, lamps };
}

/** `color` is a hex colour with alpha, which fades to nothing at `radius`. */
export function drawGlow(paint: Paint, x: number, y: number, radius: number, color: string): void {
  const bounds = around({ x: 0, y: 0 }, 2 * radius, 2 * radius);
  paint.at(x, y, {}, () => {
    paint.cached(`speedway/glow/${color}`, bounds, (still) => {
      const glow = still.ctx.createRadialGradient(0, 0, radius / 5, 0, 0, radius);
      glow.addColorStop(0, color);
      glow.addColorStop(1, `${color.slice(0, 7)}00`);
      still.fill(bounds, glow);
    });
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

export function drawLight(paint: Paint, camera: Camera, distance: number, light: Light): void {
  if (!light.tint) return;
  const reach = camera.halfWidth + 30;
  const h = ROAD.ahead + camera.behind + 60;
  // Multiplying keeps the ink black, where a veil would turn everything to mud.
  paint.ctx.globalCompositeOperation = 'multiply';
  paint.fill({ x: -reach, y: -ROAD.ahead - 30, w: 2 * reach, h }, light.tint);
  paint.ctx.globalCompositeOperation = 'source-over';
  if (light.lamps <= DUSK[3]) return;
  paint.at(0, 0, { alpha: progress(light.lamps, DUSK[3], 1) }, () => {
    eachStretch(camera, distance, { length: STRETCH, overhang: 160 }, (_, near) => {
      const y = near - STRETCH + FLOODLIGHT.y;
      for (const side of SIDES) {
        drawGlow(paint, side * (FLOODLIGHT.out - 40), y + 70, 170, '#ffdf8a60');
        drawGlow(paint, side * FLOODLIGHT.out, y - 53, 56, '#fffbe0e0');
      }
    });
  });
}
