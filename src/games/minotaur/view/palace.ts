// The palace wall behind the maze.
import { inset, type Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { hashText } from '../../../sim/hash.ts';
import { TILE } from '../../maze/view/camera.ts';
import type { Paint } from '../../view.ts';
import { strokeMeander } from './scenery.ts';

/** The maze hides the wall from this far inside its own edge, however it is moved or shaken. */
const COVERED = 44;

/** Given the place of a maze that stands still, it leaves out the part that the maze will cover. */
export function drawPalace(paint: Paint, screen: Rect, maze?: Rect): void {
  const { x, y, h } = maze ?? screen;
  for (const strip of maze ? stripsAround(inset(maze, COVERED), screen) : [screen]) {
    paint.cached(
      `minotaur/palace/${x}/${y}/${h}`,
      strip,
      (still) => {
        paintPalace(still, screen, maze ?? screen);
      },
      { opaque: true },
    );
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
  const column = (x: number, height: number): void =>
    paint.icon('minotaur/column', x, ground, height, { anchorY: 0.97, alpha: 0.5 });
  if (maze.x > 100) {
    for (const x of [maze.x - 34, maze.x + maze.w + 34]) column(x, 110);
  } else if (below > 70) {
    const height = Math.min(190, below - 14);
    for (const x of [56, w - 56]) column(x, height);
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
