import { cell, inset, type Rect } from '../../../framework/rect.ts';
import type { Viewport } from '../../../framework/viewport.ts';
import { shellCorner } from '../../view.ts';

export type Layout = Readonly<Record<'maze' | 'level' | 'points' | 'owed' | 'mood' | 'tray', Rect>>;

const GAP = 8;
/** The maze's border wall may run into the safe area's margin. */
const BLEED = 12;

/** The display stands beside or above the maze, never on it. */
export function layOut(viewport: Viewport): Layout {
  const { safe, upright } = viewport;
  const corner = shellCorner(viewport);
  const clear = inset(safe, -BLEED);
  const below = corner.y + corner.h + GAP;

  if (upright) {
    const side = Math.min(clear.w, safe.y + safe.h - below);
    // Most of any spare height goes under the maze, where the thumb is.
    const drop = Math.min(110, (safe.y + safe.h - below - side) * 0.2);
    const bar = { x: safe.x, y: safe.y + drop / 2, w: corner.x - safe.x - GAP, h: corner.h };
    return {
      maze: { x: clear.x + (clear.w - side) / 2, y: below + drop, w: side, h: side },
      level: cell(bar, 3, 2, 0, GAP),
      points: cell(bar, 3, 2, 1, GAP),
      owed: cell(bar, 3, 2, 2, GAP),
      mood: cell(bar, 2, 2, 2, GAP),
      tray: cell(bar, 2, 2, 3, GAP),
    };
  }

  const side = Math.min(clear.h, clear.w - 270);
  const maze = {
    x: clear.x + (clear.w - side) / 2,
    y: clear.y + (clear.h - side) / 2,
    w: side,
    h: side,
  };
  const w = Math.min(180, maze.x - safe.x - 4);
  const left = { x: maze.x - w - 4, y: safe.y, w, h: 3 * 76 + 2 * GAP };
  const right = { x: maze.x + side + 4, y: below, w, h: 2 * 76 + GAP };
  return {
    maze,
    level: cell(left, 1, 3, 0, GAP),
    points: cell(left, 1, 3, 1, GAP),
    owed: cell(left, 1, 3, 2, GAP),
    mood: cell(right, 1, 2, 0, GAP),
    tray: cell(right, 1, 2, 1, GAP),
  };
}
