import { inset } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { approach } from '../../../sim/math.ts';
import { TAU } from '../../../sim/trig.ts';
import type { Point } from '../../../sim/vector.ts';
import { TILE, toWorld, worldBounds } from '../../maze/view/camera.ts';
import type { Paint } from '../../view.ts';
import type { Level } from '../rules/state.ts';
import { TORCH } from '../rules/tuning.ts';
import { WALL_SETBACK } from './scenery.ts';

const CLEARING_PER_TICK = 0.14;
/** The torch's light falls off in flat bands: each one's inner radius, as a share of its reach. */
const BANDS = [
  [1, '#120e2490'],
  [0.88, '#120e2458'],
  [0.72, '#120e242c'],
] as const;

/** Torchlight's veil: black where the torch has never been, and dim where it is not now. */
export class Darkness {
  /** For each tile, how much of its cloud is left, from 1 to 0. */
  private clouds: number[];

  constructor({ explored }: Level) {
    this.clouds = explored?.map((seen) => (seen ? 0 : 1)) ?? [];
  }

  tick({ explored }: Level): void {
    this.clouds = this.clouds.map((cloud, tile) =>
      explored?.[tile] ? approach(cloud, 0, CLEARING_PER_TICK) : cloud,
    );
  }

  /** In world units. `flicker` is added to the light's radius. */
  draw(paint: Paint, { maze: { size } }: Level, torch: Point, flicker: number): void {
    const { ctx } = paint;
    const { x, y, w, h } = inset(worldBounds(size), WALL_SETBACK);
    const reach = TORCH.reach * TILE + flicker;
    ctx.save();
    ctx.beginPath();
    ctx.rect(x, y, w, h);
    ctx.clip();
    for (const [band, [share, color]] of BANDS.entries()) {
      const outer = BANDS[band - 1];
      ctx.beginPath();
      if (outer) ctx.arc(torch.x, torch.y, reach * outer[0], 0, TAU);
      else ctx.rect(x, y, w, h);
      ctx.moveTo(torch.x + reach * share, torch.y);
      ctx.arc(torch.x, torch.y, reach * share, 0, TAU, true);
      paint.fillPath(color);
    }

    // The outer wall stays in sight, as a frame.
    paint.traceBox(inset(worldBounds(size), TILE - WALL_SETBACK), 0);
    ctx.clip();
    for (const [tile, cloud] of this.clouds.entries()) {
      if (cloud === 0) continue;
      const middle = toWorld({ x: tile % size, y: Math.floor(tile / size) });
      const isEdge = [-1, 1, -size, size].some((step) => (this.clouds[tile + step] ?? 1) < 1);
      if (isEdge || cloud < 1) {
        paint.oval(middle.x, middle.y, TILE * 0.71 * cloud, TILE * 0.71 * cloud, COLOR.ink);
      } else {
        paint.fill({ x: middle.x - 25, y: middle.y - 25, w: 50, h: 50 }, COLOR.ink);
      }
    }
    ctx.restore();
  }
}
