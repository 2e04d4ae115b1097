// The palace wall behind the maze.
import { inset, type Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { hashText } from '../../../sim/hash.ts';
import { TILE, type Camera } from '../../maze/view/camera.ts';
import type { Paint } from '../../view.ts';
import { strokeMeander } from './scenery.ts';

/** Given a camera that stands still, it leaves out the part that the maze will cover. */
export function drawPalace(paint: Paint, screen: Rect, camera: Camera | undefined): void {
  const maze = camera?.frame ?? screen;
  for (const strip of camera ? stripsAround(inset(maze, camera.tile), screen) : [screen]) {
    paint.cached(`minotaur/palace/${maze.x}/${maze.y}`, strip, (still) => {
      paintPalace(still, screen, maze);
    });
  }
}

function stripsAround({ x, y, w, h }: Rect, screen: Rect): Rect[] {
  return [
    { ...screen, h: y },
    { ...screen, y: y + h, h: screen.h - y - h },
    { x: 0, y, w: x, h },
    { x: x + w, y, w: screen.w - x - w, h },
  ];
}

/** A band of Greek key, 30 units tall. */
export function paintFrieze(paint: Paint, y: number, width: number): void {
  paint.fill({ x: 0, y: y - 18, w: width, h: 36 }, COLOR.ink);
  paint.fill({ x: 0, y: y - 15, w: width, h: 30 }, '#5e3440');
  for (let x = 24; x < width + 24; x += TILE)
    paint.at(x, y, {}, () => strokeMeander(paint, '#b36c4b', 3));
}

export function paintMasonry(paint: Paint, { w, h }: Rect): void {
  paint.fill({ x: 0, y: 0, w, h }, COLOR.night);
  for (let row = 0; row * 40 < h; row++) {
    for (let x = (row % 2) * -42; x < w; x += 84) {
      const color = hashText(`${x}/${row}`) % 5 < 2 ? '#2f2552' : '#2a214b';
      paint.panel({ x: x + 2, y: row * 40 + 2, w: 80, h: 36 }, color, 6, 0);
    }
  }
}

/** Furnished wherever the maze leaves room. */
function paintPalace(paint: Paint, screen: Rect, maze: Rect): void {
  const { w, h } = screen;
  const ground = h - 34;
  paintMasonry(paint, screen);
  paintFrieze(paint, h - 16, w);
  const below = ground - maze.y - maze.h;
  const furnish = (x: number, side: number, height: number): void => {
    const stand = { anchorY: 0.97 };
    paint.icon('minotaur/column', x, ground, height, stand);
    paint.icon(
      side < 0 ? 'minotaur/olive' : 'minotaur/amphora',
      x - side * height * 0.3,
      ground,
      height * (side < 0 ? 0.6 : 0.42),
      stand,
    );
  };
  if (maze.x > 100) {
    furnish(maze.x / 2 - 24, -1, 150);
    furnish(w - maze.x / 2 + 24, 1, 150);
    for (const x of [maze.x / 2, w - maze.x / 2])
      paint.icon('minotaur/shield', x, ground - 178, 40);
  } else if (below > 70) {
    const height = Math.min(190, below - 14);
    furnish(56, -1, height);
    furnish(w - 56, 1, height);
    const fresco = { alpha: 0.45 };
    paint.icon('minotaur/dolphin', w / 2 - 70, ground - height * 0.6, 84, {
      ...fresco,
      scaleX: -1,
    });
    paint.icon('minotaur/dolphin', w / 2 + 70, ground - height * 0.6, 84, fresco);
    paint.icon('minotaur/labrys', w / 2, ground - height * 0.55, 56, fresco);
  }
  // Held back, so that the eye stays on the maze.
  paint.fill(screen, '#241c4250');
}
