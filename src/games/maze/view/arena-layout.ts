// A party's screen: the whole arena, with the clock and the seats' plates beside or above it.
import { around, cell, centreOf, inset, type Rect } from '../../../framework/rect.ts';
import { wholeOf, type Viewport } from '../../../framework/viewport.ts';
import type { Camera } from '../../kit/camera.ts';
import { shellCorner, type Stage } from '../../view.ts';
import { ARENA_SIZE, CENTRE } from '../rules/arena.ts';
import { TILE, toWorld } from './camera.ts';

export interface ArenaLayout {
  readonly arena: Rect;
  readonly clock: Rect;
  /** By seat, arranged as the seats' corners are. */
  readonly plates: readonly Rect[];
}

const GAP = 10;
/** The border wall may run into the safe area's margin. */
const BLEED = 12;
/** World units of the border wall that may be cropped. */
const TRIM = 9;
/** World units above the top wall, for the heads and horns of those in the top row. */
const HEADROOM = 18;
const COLUMN = { narrowest: 118, widest: 184 } as const;
const PLATE_HEIGHT = 56;
/** Under an upright arena, where the sticks rest. */
const THUMB_ROOM = 136;
const SEATS = [0, 1, 2, 3];

export function layOutArena(viewport: Viewport): ArenaLayout {
  return viewport.upright ? upright(viewport) : sideways(viewport);
}

function upright(viewport: Viewport): ArenaLayout {
  const { safe } = viewport;
  const corner = shellCorner(viewport);
  const top = corner.y + corner.h + GAP;
  const room = safe.y + safe.h - THUMB_ROOM - top;
  const side = Math.min(safe.w + 2 * BLEED, room);
  const clock = { x: safe.x, y: safe.y, w: 112, h: corner.h };
  const x = clock.x + clock.w + 2 * GAP;
  const board = { ...clock, x, w: corner.x - x };
  return {
    arena: { x: centreOf(safe).x - side / 2, y: top + (room - side) * 0.3, w: side, h: side },
    clock,
    plates: SEATS.map((seat) => cell(board, 2, 2, seat, GAP + 4)),
  };
}

function sideways(viewport: Viewport): ArenaLayout {
  const { safe } = viewport;
  const corner = shellCorner(viewport);
  const clear = inset(safe, -BLEED);
  const side = Math.min(clear.h, safe.w - 2 * (COLUMN.narrowest + GAP));
  const arena = around(centreOf(clear), side, side);
  const w = Math.min(COLUMN.widest, arena.x - safe.x - GAP);
  const [left, right] = [arena.x - GAP - w, arena.x + side + GAP];
  return {
    arena,
    clock: { x: left, y: safe.y, w, h: corner.h - GAP },
    plates: SEATS.map((seat) => ({
      x: seat % 2 === 0 ? left : right,
      y: corner.y + corner.h + GAP + Math.floor(seat / 2) * (PLATE_HEIGHT + 2 * GAP),
      w,
      h: PLATE_HEIGHT,
    })),
  };
}

/**
 * In attract mode the arena is as tall as the screen, whose sides may cut it off. Where it would
 * touch the top of the screen it moves down, at the cost of some of its bottom wall.
 */
export function arenaCamera({ viewport, role }: Stage): Camera {
  const area = role === 'attract' ? wholeOf(viewport) : layOutArena(viewport).arena;
  const scale = area.h / (ARENA_SIZE * TILE - 2 * TRIM);
  const focus = toWorld(CENTRE);
  const { x, y } = centreOf(area);
  return { centre: { x, y: Math.max(y, (focus.y + HEADROOM) * scale) }, focus, scale };
}
