import { PICTURE_SIZE } from '../../../game.ts';
import { drawPodium } from '../../../kit/party/result.ts';
import { drawCrown } from '../../../kit/party/tags.ts';
import type { Paint } from '../../../view.ts';
import { DAWN, drawBackdrop } from '../backdrop.ts';
import { drawScene } from '../scene.ts';
import { drawRunner, RUNNER_HEIGHT } from './runner.ts';

const AREA = { x: 0, y: 0, w: PICTURE_SIZE, h: PICTURE_SIZE };
const LENS = { x: PICTURE_SIZE / 2, horizon: 160, reach: 250 };

/** The podium at dawn. Whoever came last has not got over the night. */
export function drawResult(paint: Paint, places: readonly number[]): void {
  drawBackdrop(paint, AREA, LENS, DAWN);
  drawScene(paint, AREA, LENS, { travel: 9, clock: -500, figures: [] });
  drawPodium(paint, places, (seat, { x, y }, mood) => {
    const hasWon = mood === 'cheer';
    paint.at(x, y + 3, { scale: hasWon ? 0.25 : 0.21 }, () => {
      drawRunner(paint, { seat, mood, gait: 0, raise: Number(hasWon), isDead: mood === 'ouch' });
      if (hasWon) drawCrown(paint, { x: 0, y: -RUNNER_HEIGHT - 10 }, 120, -0.1);
    });
  });
}
