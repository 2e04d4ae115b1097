import { inset } from '../../../framework/rect.ts';
import { wholeOf } from '../../../framework/viewport.ts';
import type { Stage } from '../../view.ts';
import { drawBackdrop } from './backdrop.ts';
import type { Lens } from './lens.ts';

/** The backdrop reaches this far past the screen, so that no shake or tilt shows its edge. */
const OVERSCAN = 24;

/** The backdrop, from its cache. Between two whole hours, one fades into the other. */
export function drawSky({ paint, viewport }: Stage, lens: Lens, hour: number): void {
  const area = inset(wholeOf(viewport), -OVERSCAN);
  const layer = (whole: number): void => {
    const key = `zombie/backdrop/${whole}/${lens.x}/${lens.horizon}/${lens.reach}`;
    paint.cached(key, area, (still) => drawBackdrop(still, area, lens, whole), { opaque: true });
  };
  const earlier = Math.floor(hour);
  layer(earlier);
  if (hour > earlier) paint.at(0, 0, { alpha: hour - earlier }, () => layer(earlier + 1));
}
