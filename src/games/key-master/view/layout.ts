// Read-outs, cards and thumbs all have room of their own beside the field, so none hides the chase.
import type { Rect } from '../../../framework/rect.ts';
import { wholeOf, type Viewport } from '../../../framework/viewport.ts';
import { clamp } from '../../../sim/math.ts';
import { hostCorner, shellCorner, type Stage } from '../../view.ts';

export const GAP = 8;
export const ROW = 44;
/** The height of the display on an upright screen, and its least width on a wide one. */
const BAND = 148;
const CARD_HEIGHT = 96;
const WIDEST_COLUMN = 200;
/** What the resting stick or the dash button takes up, from the safe area's bottom and right. */
const THUMB_ROOM = { h: 140, w: 190 };
const DASH_BUTTON = 116;
/** Keeps the sign over a cat's head on the screen when it is in the top corridor. */
const HEADROOM = 14;

export interface Layout {
  /** The camera keeps the hero in here. */
  readonly field: Rect;
  readonly figures: Rect;
  /** Where room is short, it covers figures that stand still while it shows. */
  readonly card: Rect;
  /** Only Classic's mazes need one. */
  readonly map?: Rect;
}

export function layOut(stage: Stage, mode: 'classic' | 'gauntlet'): Layout {
  return stage.viewport.upright ? layOutUpright(stage, mode) : layOutWide(stage, mode);
}

function layOutUpright({ viewport }: Stage, mode: 'classic' | 'gauntlet'): Layout {
  const { safe, width } = viewport;
  const band = { x: safe.x, y: safe.y, w: shellCorner(viewport).x - GAP - safe.x, h: BAND };
  const bottom = safe.y + safe.h - THUMB_ROOM.h;
  const below = (top: number): Rect => ({ x: 0, y: top, w: width, h: bottom - top });
  if (mode === 'gauntlet') {
    // The card goes under as many rows of figures as leave the maze the screen's whole width.
    const rows = clamp(Math.floor((bottom - width - CARD_HEIGHT - safe.y) / (ROW + GAP)), 1, 3);
    const card = { ...band, y: band.y + rows * (ROW + GAP), h: CARD_HEIGHT };
    return { field: below(card.y + card.h + GAP / 2), figures: band, card };
  }
  const field = below(safe.y + BAND + GAP);
  const figures = { ...band, w: band.w - BAND - GAP };
  return { field, figures, card: figures, map: { ...band, x: band.x + band.w - BAND, w: BAND } };
}

function layOutWide({ viewport, leftHanded }: Stage, mode: 'classic' | 'gauntlet'): Layout {
  const { safe, height } = viewport;
  const hasThumbAtRight = leftHanded || mode === 'gauntlet';
  const right = hasThumbAtRight ? safe.x + safe.w - THUMB_ROOM.w : shellCorner(viewport).x;
  const w = clamp(right - safe.x - safe.h - 2 * GAP, BAND, WIDEST_COLUMN);
  const hasDashAtLeft = leftHanded && mode === 'gauntlet';
  const left = Math.max(safe.x + w + GAP, hasDashAtLeft ? safe.x + THUMB_ROOM.w : 0);
  const field = { x: left, y: HEADROOM, w: right - left, h: height - HEADROOM - GAP / 2 };
  /** The column from `drop` below its top, down to the thumb. */
  const column = (drop: number): Rect => {
    const h = Math.min(230, safe.h - THUMB_ROOM.h - drop);
    return { x: safe.x, y: safe.y + drop, w, h };
  };
  if (mode === 'gauntlet') {
    const card = {
      ...column(shellCorner(viewport).h + GAP),
      x: right + GAP,
      w: THUMB_ROOM.w - GAP,
    };
    return { field, figures: { ...column(0), h: 5 * (ROW + GAP) }, card };
  }
  const map = { x: safe.x + (w - BAND) / 2, y: safe.y, w: BAND, h: BAND };
  return { field, map, figures: { ...column(BAND + GAP), h: BAND }, card: column(BAND + GAP) };
}

/** A maze that scrolls has the screen up to the edge of a board, on which the display stands. */
export function splitScreen(viewport: Viewport, { field }: Layout): { board: Rect; maze: Rect } {
  const whole = wholeOf(viewport);
  return viewport.upright
    ? { board: { ...whole, h: field.y }, maze: { ...whole, y: field.y, h: whole.h - field.y } }
    : { board: { ...whole, w: field.x }, maze: { ...whole, x: field.x, w: whole.w - field.x } };
}

/** Under the thumb that does not steer. */
export function dashButtonRect({ viewport, leftHanded }: Stage): Rect {
  const { safe, width } = viewport;
  const x = Math.min(hostCorner(viewport).x, safe.x + safe.w) - DASH_BUTTON;
  return {
    x: leftHanded ? Math.max(safe.x, width - x - DASH_BUTTON) : x,
    y: safe.y + safe.h - DASH_BUTTON - 2 * GAP,
    w: DASH_BUTTON,
    h: DASH_BUTTON,
  };
}
