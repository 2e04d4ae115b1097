import { inset } from '../../../../../src/framework/rect.ts';
import { COLOR } from '../../../../../src/framework/theme.ts';
import type { Paint } from '../../../../../src/games/view.ts';
import { between, createRandom } from '../../../../../src/sim/random.ts';
import { LAWN } from '../rules/tuning.ts';
import { BUSH } from './sprites.ts';

export const FIELD = { x: 0, y: 0, w: LAWN, h: LAWN };
export const SHADE = '#24484a';
export const SHADOW = '#1b153040';
export const GRASS = '#79bd62';
const [SQUARE, BUSH_STEP] = [60, 120];
/** As far beyond the lawn as the widest screen shows. */
const WOODS = inset(FIELD, -5 * BUSH_STEP);

/** It never moves, so it is painted once and then copied. */
export function drawGarden(paint: Paint): void {
  paint.cached('template-id/garden', WOODS, (still) => {
    const luck = createRandom(0, 'garden');
    for (let y = WOODS.y; y < WOODS.y + WOODS.h; y += BUSH_STEP) {
      for (let x = WOODS.x; x < WOODS.x + WOODS.w; x += BUSH_STEP) {
        const size = between(luck, 90, 150);
        still.icon(BUSH, x + between(luck, 20, 100), y + between(luck, 20, 100), size);
      }
    }
    still.panel(inset(FIELD, -16), COLOR.brown, 22);
    still.panel(inset(FIELD, -3), GRASS, 10);
    for (let y = 0; y < LAWN; y += SQUARE) {
      for (let x = y % (2 * SQUARE); x < LAWN; x += 2 * SQUARE) {
        still.panel({ x, y, w: SQUARE, h: SQUARE }, '#84c866', 8, 0);
        const tuft = { x: x + between(luck, 12, 48), y: y + between(luck, 20, 50) };
        still.ctx.beginPath();
        for (const blade of [-6, 0, 6]) {
          still.ctx.moveTo(tuft.x + blade / 2, tuft.y);
          still.ctx.lineTo(tuft.x + blade, tuft.y - 8);
        }
        still.strokePath(COLOR.moss, 2.5);
      }
    }
  });
}
