import { inset, type Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { between, chance, createRandom } from '../../../sim/random.ts';
import { wallpaper } from '../../kit/stamp.ts';
import { TILE, tilesNear } from '../../maze/view/camera.ts';
import type { Paint } from '../../view.ts';
import type { Floor } from './floors.ts';

/** The bricks repeat after this many. */
const MASONRY_TILES = 5;

/** Paints what surrounds the maze. The small upper floors leave much of the screen to it. */
export function paintSurroundings(paint: Paint, floor: Floor, size: number, area: Rect): void {
  const { face } = floor.wall;
  const { x, y, w, h } = inset(area, -TILE);
  // The maze's own floor will cover it all.
  if (Math.min(x, y) > 0 && Math.max(x + w, y + h) < size * TILE) return;
  paint.fill(inset(area, -1), COLOR.ink);
  if (floor.surroundings === 'sky') paintSky(paint, size * TILE, area);
  else
    wallpaper(paint, `key-master/masonry/${face}`, area, MASONRY_TILES * TILE, (still) =>
      paintMasonry(still, face),
    );
}

function paintMasonry(paint: Paint, color: string): void {
  const random = createRandom(0, 'masonry');
  for (let course = 0; course < 2 * MASONRY_TILES; course++) {
    for (let column = 0; column < MASONRY_TILES; column++) {
      const [x, y] = [(column + (course % 2) / 2) * TILE, (course * TILE) / 2];
      const brick = { x, y, w: TILE - 3, h: TILE / 2 - 3 };
      paint.panel(brick, color + (chance(random, 0.3) ? '48' : '30'), 4, 0);
    }
  }
}

function paintSky(paint: Paint, side: number, area: Rect): void {
  const sky = paint.ctx.createLinearGradient(0, -side / 2, 0, side * 1.5);
  sky.addColorStop(0, COLOR.ink);
  sky.addColorStop(0.55, COLOR.dusk);
  sky.addColorStop(1, COLOR.plum);
  paint.fill(inset(area, -1), sky);
  const tiles = tilesNear(inset(area, -TILE));
  for (const { x, y } of tiles) {
    const random = createRandom(x, 'stars', y);
    const at = { x: (x + between(random, 0, 1)) * TILE, y: (y + between(random, 0, 1)) * TILE };
    const pose = { scale: between(random, 0.15, 0.55), alpha: 0.7 };
    if (chance(random, 0.5)) paint.sprite('key-master/sparkle', at.x, at.y, pose);
  }
  const moon = { x: side + TILE, y: side * 0.42 };
  paint.oval(moon.x, moon.y, 74, 74, '#fff4dc18');
  paint.oval(moon.x, moon.y, 56, 56, COLOR.cream);
  paint.oval(moon.x + 18, moon.y - 16, 12, 12, '#e6d8b8');
  paint.oval(moon.x - 8, moon.y + 22, 7, 7, '#e6d8b8');
  for (const { x, y } of tiles) {
    const random = createRandom(x, 'clouds', y);
    const pose = { scale: between(random, 0.9, 1.7) };
    if (chance(random, 0.06)) paint.sprite('key-master/cloud', x * TILE, y * TILE, pose);
  }
  paintShaft(paint, side);
}

/** The tower itself, going down from under its roof. */
function paintShaft(paint: Paint, side: number): void {
  const shaft = { x: TILE * 0.8, y: side - TILE, w: side - TILE * 1.6, h: side * 3 };
  paint.panel(shaft, '#37386f', 0, 3);
  for (let course = 0; course * 24 < shaft.h; course++) {
    for (let x = shaft.x + 8 + (course % 2) * 24; x < shaft.x + shaft.w - TILE; x += TILE) {
      paint.panel({ x, y: shaft.y + course * 24, w: 44, h: 20 }, '#3f4180', 4, 0);
    }
  }
  for (const share of [0.3, 0.7]) {
    paint.sprite('key-master/window', side * share, side + TILE * 1.6, { scale: 2.4 });
  }
}
