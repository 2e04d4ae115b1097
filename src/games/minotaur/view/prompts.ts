// Arrows and words in the maze that tell the player where to go.
import { COLOR } from '../../../framework/theme.ts';
import { clamp } from '../../../sim/math.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import { TILE } from '../../maze/view/camera.ts';
import type { Stage } from '../../view.ts';
import { isLit } from '../rules/senses.ts';
import type { State } from '../rules/state.ts';
import type { Place } from './camera.ts';

/** Tiles from the altar. Any nearer, and a prompt would cover the Minotaur or is meant for the waiter. */
const AT_THE_ALTAR = 1.5;
/** The level up to which a waiter who lingers by the food is told to leave. */
const LAST_LESSON = 3;
/** World units from a tile's centre up to an arrow, for each thing that may stand on it. */
const HEIGHT = { waiter: 78, altar: 60, offering: 42 } as const;
const TEXT_SIZE = 26;

/** `waiter` is in tiles. Level 1 spells out each step, and a pause ends by pointing out the player. */
export function drawPrompts(
  stage: Stage,
  state: State,
  place: Place,
  waiter: Point,
  clock: number,
): void {
  const { paint, t, waiting } = stage;
  const { phase, level, player, minotaur, altar, offerings, maze } = state;
  const bounce = Math.abs(Math.sin(clock / 10)) * 7;

  /** Above its subject, or below it where there is no room. */
  function point(tile: Point, height: number, text = ''): void {
    const { x, y } = place(tile);
    const side = y < height + 60 ? 1 : -1;
    const tip = y + (side > 0 ? 46 : -height) + side * bounce;
    paint.sprite('minotaur/pointer', x, tip, { scaleY: -side });
    if (!text) return;
    const margin = paint.textWidth(text, TEXT_SIZE) / 2 + 16;
    const middle = clamp(x, margin, maze.size * TILE - margin);
    paint.text(text, middle, tip + side * 26, { size: TEXT_SIZE, color: COLOR.gold });
  }

  if (phase.kind === 'card' || (waiting && phase.kind === 'serving')) {
    point(waiter, HEIGHT.waiter, t('You'));
    return;
  }
  if (phase.kind !== 'serving') return;
  const isHeThere = distance(minotaur, altar) <= AT_THE_ALTAR && isLit(state, minotaur);
  if (player.tray.length > 0) {
    if (!isHeThere) point(altar, HEIGHT.altar, level === 1 ? t('Serve, then run!') : '');
  } else if (altar.dishes.length > 0) {
    const lingers = distance(player, altar) <= AT_THE_ALTAR;
    if (lingers && level <= LAST_LESSON) point(waiter, HEIGHT.waiter, t('Stand clear!'));
  } else if (level === 1) {
    for (const offering of offerings) point(offering, HEIGHT.offering);
  }
}
