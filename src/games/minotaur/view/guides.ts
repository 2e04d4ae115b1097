// What tells the player where to go: prompts in the maze, and bearings where it does not all fit.
import type { Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import { toScreen, toWorld, type Camera } from '../../maze/view/camera.ts';
import { drawMarker } from '../../maze/view/markers.ts';
import { drawMinimap, type MapMark } from '../../maze/view/minimap.ts';
import type { Paint } from '../../view.ts';
import { isLit } from '../rules/senses.ts';
import type { State } from '../rules/state.ts';

const MINIMAP_SIDE = 110;
/** Tiles from the altar. Any nearer, and a prompt would cover the Minotaur or is meant for the waiter. */
const AT_THE_ALTAR = 1.5;
/** The level up to which a waiter who lingers by the food is told to leave. */
const LAST_LESSON = 3;

/** In world units, like `waiter`. Level 1 spells out each step. */
export function drawPrompts(paint: Paint, state: State, waiter: Point, clock: number): void {
  const { phase, level, player, minotaur, altar, offerings } = state;
  const bounce = Math.abs(Math.sin(clock / 10)) * 7;
  if (phase.kind === 'card') drawPointer(paint, waiter, bounce, 'You');
  if (phase.kind !== 'serving') return;

  const isHeThere = distance(minotaur, altar) <= AT_THE_ALTAR && isLit(state, minotaur);
  if (player.tray.length > 0) {
    if (!isHeThere)
      drawPointer(paint, toWorld(altar), bounce, level === 1 ? 'Serve, then run!' : '');
  } else if (altar.dishes.length > 0) {
    const lingers = distance(player, altar) <= AT_THE_ALTAR;
    if (lingers && level <= LAST_LESSON) drawPointer(paint, waiter, bounce, 'Stand clear!');
  } else if (level === 1) {
    for (const offering of offerings) drawPointer(paint, toWorld(offering), bounce, '', 38);
  }
}

/** An arrow, perhaps with a word on it: `height` above its subject, or below where there is no room. */
function drawPointer(
  paint: Paint,
  { x, y }: Point,
  bounce: number,
  text: string,
  height = 56,
): void {
  const side = y < 130 ? 1 : -1;
  const tip = y + (side > 0 ? 34 : -height) + side * bounce;
  paint.sprite('minotaur/pointer', x, tip, { scaleY: -side });
  if (text) paint.text(text, x, tip + side * 26, { size: 26, color: COLOR.gold });
}

/** Only an `area` too small for the whole maze needs these. */
export function drawBearings(paint: Paint, state: State, camera: Camera, area: Rect): void {
  const { maze, altar, player, minotaur, offerings, explored } = state;
  const map = { x: area.x + 8, y: area.y + 8, w: MINIMAP_SIDE, h: MINIMAP_SIDE };
  const marks: MapMark[] = [{ at: altar, icon: 'minotaur/altar', size: 18 }];
  if (isLit(state, minotaur)) marks.push({ at: minotaur, icon: 'minotaur/head-angry', size: 22 });
  const field = { area, from: toScreen(camera, player), avoid: [map] };
  for (const { at, icon } of marks) {
    drawMarker(paint, field, { target: toScreen(camera, at), icon, color: COLOR.gold });
  }
  marks.push(...offerings.map((at): MapMark => ({ at, icon: 'minotaur/star', size: 12 })));
  marks.push({ at: player, icon: 'minotaur/waiter-calm', size: 18 });
  const isKnown = explored
    ? (x: number, y: number) => explored[y * maze.size + x] === true
    : undefined;
  drawMinimap(paint, map, { maze, floorColor: COLOR.slate, marks, isKnown });
}
