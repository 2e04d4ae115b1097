// What lies on the maze's floor, in world units. `clock` is in ticks.
import { easeOut } from '../../../framework/ease.ts';
import { COLOR } from '../../../framework/theme.ts';
import { clamp } from '../../../sim/math.ts';
import type { Point } from '../../../sim/vector.ts';
import { stamp } from '../../kit/stamp.ts';
import { corridor, STEP, type Maze } from '../../maze/rules/grid.ts';
import { findPath } from '../../maze/rules/paths.ts';
import { nextCentre } from '../../maze/rules/pursuer.ts';
import { TILE, toWorld } from '../../maze/view/camera.ts';
import type { Paint } from '../../view.ts';
import { gazeOf, type Watcher } from '../rules/senses.ts';
import type { Dish, Food, Level } from '../rules/state.ts';
import type { Place } from './camera.ts';

const BEAM_HALF_WIDTH = 27;
const CHEVRON_GAP = 24;
const SPOTLIGHT = 2.2 * TILE;
const SCONCE_COLUMNS = [2, 5, 9, 12];
const MOST_DISHES_SHOWN = 4;

interface Scene {
  readonly maze: Maze;
  readonly minotaur: Watcher;
}

/** A beam down each corridor that he is watching, as far as he sees. `at` is in tiles. */
export function drawGaze(paint: Paint, { maze, minotaur }: Scene, at: Point, clock: number): void {
  const { ctx } = paint;
  const { kind } = minotaur.mind;
  const color = kind === 'chasing' || kind === 'tracking' ? COLOR.red : COLOR.gold;
  const from = toWorld(at);
  for (const heading of gazeOf(kind, minotaur.heading)) {
    const last = corridor(maze, minotaur, heading).at(-1);
    if (!last) continue;
    const { x, y } = STEP[heading];
    const length = ((last.x - at.x) * x + (last.y - at.y) * y + 0.7) * TILE;
    paint.at(from.x, from.y, { rotation: Math.atan2(y, x) }, () => {
      ctx.beginPath();
      ctx.moveTo(0, 0);
      ctx.lineTo(TILE, -BEAM_HALF_WIDTH);
      ctx.lineTo(length, -BEAM_HALF_WIDTH);
      ctx.lineTo(length, BEAM_HALF_WIDTH);
      ctx.lineTo(TILE, BEAM_HALF_WIDTH);
      paint.fillPath(`${color}3c`);
      ctx.beginPath();
      for (let along = 30 + ((clock / 2) % CHEVRON_GAP); along < length - 4; along += CHEVRON_GAP) {
        ctx.moveTo(along - 6, -7);
        ctx.lineTo(along, 0);
        ctx.lineTo(along - 6, 7);
      }
      paint.strokePath(`${color}90`, 3);
    });
  }
}

/** A red carpet along his way to the altar, so that the player can leave by another. */
export function drawRoute(
  paint: Paint,
  { maze, minotaur }: Scene,
  altar: Point,
  clock: number,
): void {
  if (minotaur.mind.kind !== 'fetching') return;
  const { ctx } = paint;
  const next = nextCentre(minotaur);
  const route = [minotaur, next, ...(findPath(maze, next, altar) ?? [])].map(toWorld);
  paint.at(0, 0, {}, () => {
    // Traced from the altar, so that the dashes keep their places as the way shortens.
    ctx.beginPath();
    for (const { x, y } of route.reverse()) ctx.lineTo(x, y);
    paint.strokePath(`${COLOR.red}90`, 26);
    ctx.setLineDash([12, 12]);
    ctx.lineDashOffset = clock;
    paint.strokePath(COLOR.cream, 4);
  });
}

/** Cached, since a large soft sprite is costly to scale. */
export function drawGlow(paint: Paint, at: Point, scale: number, alpha = 1): void {
  const side = paint.sizeOf('minotaur/glow').width * scale;
  stamp(paint, `minotaur/glow/${alpha}`, at, side, (still) => {
    still.sprite('minotaur/glow', 0, 0, { scale, alpha });
  });
}

/** The spot that he is on his way to search. */
export function drawSuspicion(paint: Paint, { minotaur: { mind } }: Level, place: Place): void {
  if (mind.kind !== 'alarmed') return;
  const { x, y } = place(mind.target);
  paint.icon('minotaur/sign-alarmed', x, y, 34, { alpha: 0.6 });
}

/** Dims all but the scene of the catch, `ticks` after it. */
export function drawSpotlight(paint: Paint, level: Level, place: Place, ticks: number): void {
  const { ctx } = paint;
  const { x, y } = place(level.minotaur);
  const edge = level.maze.size - 0.5;
  const corner = place({ x: edge, y: edge });
  paint.at(0, 0, { alpha: easeOut(ticks / 20) }, () => {
    paint.traceBox({ x: 0, y: 0, w: corner.x, h: corner.y }, 0);
    ctx.clip();
    ctx.moveTo(x + SPOTLIGHT, y - 16);
    ctx.arc(x, y - 16, SPOTLIGHT, 0, Math.PI * 2, true);
    paint.fillPath('#120e24a0');
  });
}

/** Torches burn only on the far wall, where none can be taken for the altar's flame. */
export function drawSconces(paint: Paint, place: Place, clock: number): void {
  for (const column of SCONCE_COLUMNS) {
    const { x, y } = place({ x: column, y: 0.1 });
    paint.icon('minotaur/sconce', x, y + 4, 16, { alpha: 0.7 });
    paint.icon('minotaur/flame', x, y - 8, 18, { frame: clock / 8 + column, alpha: 0.7 });
  }
}

export function drawAltar(paint: Paint, { x, y }: Point, clock: number): void {
  drawGlow(paint, { x, y }, 2);
  paint.icon('minotaur/altar', x, y - 6, 72);
  paint.icon('minotaur/flame', x, y - 30, 27, { frame: clock / 8 });
}

/** Drawn over the Minotaur, who stands behind his dinner. */
export function drawDishes(
  paint: Paint,
  { x, y }: Point,
  dishes: readonly Dish[],
  airborne: number,
): void {
  const shown = dishes.slice(0, clamp(dishes.length - airborne, 0, MOST_DISHES_SHOWN));
  for (const [index, { food }] of shown.entries()) {
    paint.icon(`minotaur/${food}`, x + (index - (shown.length - 1) / 2) * 19, y + 12, 32);
  }
}

export function drawOffering(
  paint: Paint,
  { x, y }: Point,
  { food, scale }: { readonly food: Food; readonly scale: number },
  clock: number,
): void {
  const bob = Math.sin(clock / 14 + x) * 2.5;
  drawGlow(paint, { x, y }, 1.4);
  paint.icon('minotaur/dish', x, y + 15, 52 * scale);
  paint.icon(`minotaur/${food}`, x, y - 3 + bob, 50 * scale);
}

/** All that shows of an offering in the dark. */
export function drawSteam(paint: Paint, { x, y }: Point, clock: number): void {
  const drift = Math.sin(clock / 20 + x);
  paint.sprite('minotaur/steam', x, y + drift * 3, { scale: 1.3, alpha: 0.8 + drift * 0.15 });
}
