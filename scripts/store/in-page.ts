// Bundled and run in a blank page, since posters are drawn by the games' own code.
import { loadArt, Surface } from '../../src/framework/display.ts';
import type { Rect } from '../../src/framework/rect.ts';
import { COLOR } from '../../src/framework/theme.ts';
import { PICTURE_SIZE } from '../../src/games/game.ts';
import { GAMES } from '../../src/games/list.ts';
import type { SpriteName } from '../../src/games/view.ts';

export interface Wall {
  readonly width: number;
  readonly height: number;
  readonly posters: readonly { readonly id: string; readonly frame: Rect }[];
  /** Whether each has round corners and an outline. */
  readonly framed: boolean;
}

/** Gives a PNG's data address. */
export async function drawWall(
  { width, height, posters, framed }: Wall,
  atlas: unknown,
  sheets: readonly (readonly [name: string, url: string])[],
): Promise<string> {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const { paint } = new Surface<SpriteName>(
    canvas,
    await loadArt(document, atlas, new Map(sheets)),
  );
  const radius = framed ? 18 : 0;
  paint.fill({ x: 0, y: 0, w: width, h: height }, COLOR.dusk);
  for (const { id, frame } of posters) {
    const side = Math.max(frame.w, frame.h);
    paint.at(0, 0, {}, () => {
      paint.traceBox(frame, radius);
      paint.ctx.clip();
      paint.ctx.translate(frame.x + (frame.w - side) / 2, frame.y + (frame.h - side) / 2);
      paint.ctx.scale(side / PICTURE_SIZE, side / PICTURE_SIZE);
      GAMES.find((game) => game.id === id)?.drawPicture(paint, 'poster');
    });
    paint.traceBox(frame, radius);
    if (framed) paint.strokePath(COLOR.ink, 6);
  }
  return canvas.toDataURL();
}
