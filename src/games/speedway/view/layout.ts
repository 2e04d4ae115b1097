// Where the road, the read-outs, the news and the buttons go. Nothing covers the road ahead.
import { around, cell, centreOf, type Rect } from '../../../framework/rect.ts';
import type { Viewport } from '../../../framework/viewport.ts';
import type { Point } from '../../../sim/vector.ts';
import { hostCorner, shellCorner, type Stage } from '../../view.ts';
import { ROAD } from '../rules/tuning.ts';

/** In road units: from the centre line to beyond the wall, and from the car to beyond its meter. */
export const HALF_TRACK = 230;
const TAIL = 74;
const BUTTON = { upright: 92, sideways: 104 } as const;
/** Upright, the least width beside the road, where a button stands. */
const VERGE = 76;
const NEWS = { w: 440, h: 38, twoLines: 64 } as const;
const COLUMN = 140;
const GAP = 6;
const TALLEST_PLATE = 80;
const HEIGHTS = { score: 72, best: 56, target: 52, time: 64, place: 64, fuel: 52, dial: 116 };

export type Readout = keyof typeof HEIGHTS;

export interface Layout {
  /** Interface units to a road unit. */
  readonly scale: number;
  /** On the centre line, level with the player. */
  readonly origin: Point;
  /** Where the road comes into view, always `ROAD.ahead` away. Upright, a board stands above. */
  readonly top: number;
  /** Behind the car. */
  readonly news: Rect;
  readonly buttons: readonly [left: Rect, right: Rect];
}

export function layOut({ viewport, role }: Pick<Stage, 'viewport' | 'role'>): Layout {
  const { safe, upright } = viewport;
  const corner = shellCorner(viewport);
  const isBare = role === 'attract';
  const top = upright && !isBare ? corner.y + corner.h + GAP : 0;
  const bottom = safe.y + safe.h;
  const newsTop = bottom - NEWS.h;
  const hasVerges = upright && role === 'play';
  const floor = hasVerges ? bottom - BUTTON.upright : newsTop;
  const halfWidth = upright || isBare ? viewport.width / 2 : safe.w / 2 - COLUMN;
  const widest = hasVerges ? (halfWidth - VERGE) / ROAD.halfWidth : Infinity;
  const scale = Math.min(widest, halfWidth / HALF_TRACK, (floor - top) / (ROAD.ahead + TAIL));
  const origin = { x: centreOf(safe).x, y: top + ROAD.ahead * scale };

  const y = origin.y + TAIL * scale;
  const buttons = placeButtons(viewport, ROAD.halfWidth * scale);
  const [left, right] = buttons;
  const between = right.x - left.x - left.w - 2 * GAP;
  const isSqueezed = hasVerges && y + NEWS.h > left.y;
  const [w, h] = isSqueezed ? [Math.min(NEWS.w, between), NEWS.twoLines] : [NEWS.w, NEWS.h];
  return { scale, origin, top, buttons, news: { x: origin.x - w / 2, y, w, h } };
}

/** One on each side of the road and above the host's corner, so they suit either hand and hide no car. */
function placeButtons(viewport: Viewport, halfRoad: number): [left: Rect, right: Rect] {
  const { safe, upright, width } = viewport;
  const side = upright ? Math.min(BUTTON.upright, width / 2 - halfRoad - 1) : BUTTON.sideways;
  const y = Math.min(safe.y + safe.h, hostCorner(viewport).y) - side;
  const [left, right] = upright ? [0, width] : [safe.x, safe.x + safe.w];
  const at = (x: number): Rect => ({ x, y, w: side, h: side });
  return [at(left), at(right - side)];
}

export type Places = readonly (readonly [Readout, Rect])[];

export function placeReadouts(stage: Stage, layout: Layout, racing: boolean): Places {
  const own: Readout[] = stage.best === undefined ? ['score'] : ['score', 'best'];
  if (stage.viewport.upright) return onBoard(stage.viewport, own, racing);
  return [
    ...byTheWall(layout, -1, racing ? [...own, 'target'] : own),
    ...byTheWall(layout, 1, racing ? ['fuel', 'place', 'time', 'dial'] : ['dial']),
  ];
}

/** Sideways, they stack up from beside the car, so that a glance at one keeps the road in sight. */
function byTheWall(layout: Layout, side: number, readouts: readonly Readout[]): Places {
  const { origin, scale, buttons } = layout;
  const [button] = buttons;
  const out = HALF_TRACK * scale + COLUMN / 2;
  const isClearOfButtons = origin.x - out - COLUMN / 2 > button.x + button.w;
  let foot = Math.min(origin.y + GAP, isClearOfButtons ? Infinity : button.y);
  return readouts.map((readout) => {
    const h = HEIGHTS[readout];
    foot -= h + GAP;
    return [readout, around({ x: origin.x + side * out, y: foot + h / 2 }, COLUMN, h)];
  });
}

/** Upright, the road fills the width, so they stand in columns on a board above it. */
function onBoard(viewport: Viewport, own: readonly Readout[], racing: boolean): Places {
  const corner = shellCorner(viewport);
  const board = { ...corner, x: viewport.safe.x, w: corner.x - viewport.safe.x };
  const columns: (readonly Readout[])[] = racing
    ? [own, ['time', 'target'], ['place', 'fuel']]
    : [...own.map((readout) => [readout]), ['dial']];
  return columns.flatMap((readouts, across) => {
    const column = cell(board, columns.length, 1, across, GAP);
    return readouts.map((readout, down) => {
      const room = cell(column, 1, readouts.length, down, GAP);
      const h = readout === 'dial' ? room.h : Math.min(room.h, TALLEST_PLATE);
      return [readout, around(centreOf(room), room.w, h)] as const;
    });
  });
}
