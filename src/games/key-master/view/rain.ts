import { between, createRandom } from '../../../sim/random.ts';
import type { Stage } from '../../view.ts';

const DROPS = 44;
const LENGTH = 26;
/** Across for each unit down. */
const SLANT = -0.3;

/** The storm over the tower. With reduced motion there is none. */
export function drawRain({ paint, viewport, calm }: Stage, clock: number): void {
  if (calm) return;
  const { ctx } = paint;
  const { width, height } = viewport;
  const random = createRandom(0, 'rain');
  for (let drop = 0; drop < DROPS; drop++) {
    const fallen = between(random, 0, height) + clock * between(random, 10, 16);
    const y = (fallen % (height + LENGTH)) - LENGTH;
    const x = between(random, 0, width - SLANT * height) + y * SLANT;
    // One path for all would be rasterised across the whole screen.
    ctx.beginPath();
    ctx.moveTo(x, y);
    ctx.lineTo(x + LENGTH * SLANT, y + LENGTH);
    paint.strokePath('#cfe0ff66', 2);
  }
}
