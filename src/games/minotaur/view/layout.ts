import { around, cell, centreOf, inset, type Rect } from '../../../framework/rect.ts';
import type { Viewport } from '../../../framework/viewport.ts';
import { shellCorner } from '../../view.ts';

export interface Layout {
  readonly maze: Rect;
  readonly level: Rect;
  readonly points: Rect;
  readonly owed: Rect;
  readonly mood: Rect;
  readonly tray: Rect;
  /** A card takes the place of the mood and the tray, which say nothing while one is up. */
  readonly card: Rect;
}

const GAP = 8;
/** The maze's border wall may run into the safe area's margin. */
const BLEED = 12;
/** Sideways, above the maze: whoever is in the top row stands taller than its wall. */
const HEADROOM = 20;
/** Upright, the maze is drawn up to this much taller than it is wide. */
const MOST_STRETCH = 1.45;
/** Under an upright maze, where the floating stick rests. */
const THUMB_ROOM = 136;
const READOUT_HEIGHT = 76;

/** The display and the cards stand beside or above the maze, never on it. */
export function layOut(viewport: Viewport): Layout {
  return viewport.upright ? upright(viewport) : sideways(viewport);
}

function upright(viewport: Viewport): Layout {
  const { safe } = viewport;
  const corner = shellCorner(viewport);
  const top = corner.y + corner.h + GAP;
  const room = safe.y + safe.h - THUMB_ROOM - top;
  const w = Math.min(safe.w + 2 * BLEED, room);
  const h = Math.min(w * MOST_STRETCH, room);
  // Most of any spare height goes under the maze, where the thumb is.
  const drop = (room - h) * 0.3;
  const left = { x: safe.x, y: safe.y, w: 124, h: corner.h };
  const x = left.x + left.w + GAP;
  const card = { ...left, x, w: corner.x - GAP - x };
  const row = cell(card, 1, 2, 0, GAP);
  const level = { ...row, w: 84 };
  return {
    maze: { x: centreOf(safe).x - w / 2, y: top + drop, w, h },
    points: cell(left, 1, 2, 0, GAP),
    owed: cell(left, 1, 2, 1, GAP),
    level,
    mood: { ...row, x: x + level.w + GAP, w: row.w - level.w - GAP },
    tray: cell(card, 1, 2, 1, GAP),
    card,
  };
}

function sideways(viewport: Viewport): Layout {
  const { safe } = viewport;
  const corner = shellCorner(viewport);
  const bled = inset(safe, -BLEED);
  const clear = { ...bled, y: bled.y + HEADROOM, h: bled.h - HEADROOM };
  const side = Math.min(clear.h, clear.w - 270);
  const maze = around(centreOf(clear), side, side);
  const w = Math.min(190, maze.x - safe.x - 4);
  const left = { x: maze.x - w - 4, y: safe.y, w, h: 3 * READOUT_HEIGHT + 2 * GAP };
  const card = { ...left, x: maze.x + side + 4, y: corner.y + corner.h + GAP };
  return {
    maze,
    level: cell(left, 1, 3, 0, GAP),
    points: cell(left, 1, 3, 1, GAP),
    owed: cell(left, 1, 3, 2, GAP),
    mood: cell(card, 1, 3, 0, GAP),
    tray: cell(card, 1, 3, 1, GAP),
    card,
  };
}
