// What lies on the maze's floor, in world units. `clock` is in ticks.
import { easeOut } from '../../../framework/ease.ts';
import { COLOR } from '../../../framework/theme.ts';
import type { Point } from '../../../sim/vector.ts';
import { stamp } from '../../kit/stamp.ts';
import { STEP } from '../../maze/rules/grid.ts';
import { findPath } from '../../maze/rules/paths.ts';
import { nextCentre } from '../../maze/rules/pursuer.ts';
import { TILE, toWorld, worldBounds } from '../../maze/view/camera.ts';
import type { Paint } from '../../view.ts';
import { corridor, gazeOf } from '../rules/senses.ts';
import type { Level, Offering } from '../rules/state.ts';

const CHEVRON_GAP = 24;
const SPOTLIGHT = 2.2 * TILE;
const MOST_DISHES_SHOWN = 4;

/** A beam down each corridor that he is watching, as far as he sees. `at` is in tiles. */
export function drawGaze(paint: Paint, { maze, minotaur }: Level, at: Point, clock: number): void {
  const { ctx } = paint;
  const { kind } = minotaur.mind;
  const color = kind === 'chasing' || kind === 'tracking' ? COLOR.red : COLOR.gold;
  const from = toWorld(at);
  for (const heading of gazeOf(kind, minotaur.heading)) {
    const last = corridor(maze, minotaur, heading).at(-1);
    if (!last) continue;
    const { x, y } = STEP[heading];
    const length = ((last.x - at.x) * x + (last.y - at.y) * y + 0.55) * TILE;
    paint.at(from.x, from.y, { rotation: Math.atan2(y, x) }, () => {
      ctx.beginPath();
      ctx.moveTo(0, 0);
      for (const side of [-1, 1]) {
        const corners = side < 0 ? [TILE, length] : [length, TILE];
        for (const along of corners) ctx.lineTo(along, side * 21);
      }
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
export function drawRoute(paint: Paint, { maze, minotaur, altar }: Level, clock: number): void {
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
export function drawSuspicion(paint: Paint, { minotaur: { mind } }: Level): void {
  if (mind.kind !== 'alarmed') return;
  const { x, y } = toWorld(mind.target);
  paint.oval(x, y, 17, 17, `${COLOR.gold}30`);
  paint.strokePath(`${COLOR.gold}b0`, 2.5);
  paint.text('?', x, y, { size: 26, color: COLOR.gold, plain: true });
}

/** Dims all but the scene of the catch, `ticks` after it. */
export function drawSpotlight(paint: Paint, { maze, minotaur }: Level, ticks: number): void {
  const { ctx } = paint;
  const { x, y } = toWorld(minotaur);
  const bounds = worldBounds(maze.size);
  paint.at(0, 0, { alpha: easeOut(ticks / 20) }, () => {
    paint.traceBox(bounds, 0);
    ctx.clip();
    ctx.moveTo(x + SPOTLIGHT, y - 16);
    ctx.arc(x, y - 16, SPOTLIGHT, 0, Math.PI * 2, true);
    paint.fillPath('#120e24a0');
  });
}

export function drawAltar(paint: Paint, { altar }: Level, clock: number): void {
  const { x, y } = toWorld(altar);
  drawGlow(paint, { x, y }, 2);
  paint.icon('minotaur/altar', x, y - 8, 64);
  paint.icon('minotaur/flame', x, y - 29, 24, { frame: clock / 8 });
}

/** Drawn over the Minotaur, who stands behind his dinner. */
export function drawDishes(paint: Paint, { altar }: Level, airborne: number): void {
  const { x, y } = toWorld(altar);
  const shown = altar.dishes.slice(0, Math.min(MOST_DISHES_SHOWN, altar.dishes.length - airborne));
  for (const [place, { food }] of shown.entries()) {
    paint.icon(`minotaur/${food}`, x + (place - (shown.length - 1) / 2) * 17, y + 9, 28);
  }
}

export function drawOffering(paint: Paint, offering: Offering, scale: number, clock: number): void {
  const { x, y } = toWorld(offering);
  const bob = Math.sin(clock / 14 + x) * 2.5;
  drawGlow(paint, { x, y }, 1.3);
  paint.icon('minotaur/dish', x, y + 13, 44 * scale);
  paint.icon(`minotaur/${offering.food}`, x, y - 3 + bob, 44 * scale);
}

/** All that shows of an offering in the dark. */
export function drawSteam(paint: Paint, offering: Offering, clock: number): void {
  const { x, y } = toWorld(offering);
  const drift = Math.sin(clock / 20 + x);
  paint.sprite('minotaur/steam', x, y + drift * 3, { alpha: 0.6 + drift * 0.15 });
}
