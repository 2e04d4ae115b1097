// Where the display, the track and the thumb controls go.
import { cell, type Rect } from '../../../framework/rect.ts';
import { hostCorner, shellCorner, type Stage } from '../../view.ts';
import { wholeTrack } from './camera.ts';

const CARD = { w: 290, h: 56 };
const GAP = 6;
/** The depth of a seat's row of thumb controls at one end of a shared screen. */
const END_DEPTH = 78;
const TALL_CHIP = { w: 96, h: 104 };
const SEATS = [0, 1, 2, 3];

export interface SoloLayout {
  readonly corner: Rect;
  readonly card: Rect;
  readonly map: Rect;
}

export function soloLayout({ viewport }: Stage): SoloLayout {
  const { safe, upright } = viewport;
  const corner = { x: safe.x, y: safe.y, w: 200, h: 66 };
  const map = { x: shellCorner(viewport).x - 178, y: safe.y, w: 172, h: 98 };
  const x = upright ? safe.x + safe.w - CARD.w : (corner.x + corner.w + map.x - CARD.w) / 2;
  return { corner, map, card: { ...CARD, x, y: safe.y + (upright ? 130 : 0) } };
}

/** One end of a screen that lies between two people. */
export interface End extends Rect {
  /** In quarter turns: which way up the screen is for the person who sits there. */
  readonly facing: number;
}

/** Nothing in it overlaps the track. */
export interface SharedLayout {
  readonly track: Rect;
  readonly card: Rect;
  readonly chips: readonly Rect[];
  /** One for each touch seat. */
  readonly ends: readonly End[];
}

/** The chips go in a row above the track or in a column beside it, whichever leaves it larger. */
function uprightLayout({ viewport, touchSeats }: Stage): SharedLayout {
  const { safe } = viewport;
  const [shell, host] = [shellCorner(viewport), hostCorner(viewport)];
  const bar = { x: safe.x, w: shell.x - safe.x - GAP, h: CARD.h };
  const near = { x: safe.x, y: safe.y + safe.h - END_DEPTH, w: host.x - safe.x, h: END_DEPTH };
  const ends = [
    { ...near, facing: 0 },
    { ...bar, y: safe.y, h: END_DEPTH, facing: 2 },
  ].slice(0, touchSeats.length);
  const card = { ...bar, y: safe.y + (ends.length > 1 ? END_DEPTH + GAP : 0) };
  const bottom = ends.length > 0 ? near.y : safe.y + safe.h;
  const trackFrom = (y: number, w: number): Rect => ({ x: safe.x - GAP, y, w, h: bottom - y });

  const row = { ...bar, y: card.y + card.h + GAP };
  const underRow = trackFrom(Math.max(row.y + row.h, shell.y + shell.h), safe.w + 2 * GAP);
  const x = safe.x + safe.w - TALL_CHIP.w;
  const besideColumn = trackFrom(card.y + card.h, x - safe.x + GAP);
  if (wholeTrack(underRow).scale >= wholeTrack(besideColumn).scale) {
    const chips = SEATS.map((seat) => cell(row, SEATS.length, 1, seat, GAP));
    return { card, ends, chips, track: underRow };
  }
  const top = Math.max(row.y, shell.y + shell.h) + GAP;
  const chips = SEATS.map((seat) => ({ ...TALL_CHIP, x, y: top + seat * (TALL_CHIP.h + GAP) }));
  return { card, ends, chips, track: besideColumn };
}

/**
 * A lone touch seat goes under the shell's corner, where the track cannot reach anyway, and sees the
 * screen the usual way up. Of two, the first is on the left, as in every game.
 */
function sidewaysLayout({ viewport, touchSeats }: Stage): SharedLayout {
  const { safe } = viewport;
  const [shell, host] = [shellCorner(viewport), hostCorner(viewport)];
  const end = { y: shell.y + shell.h, w: END_DEPTH, h: host.y - shell.y - shell.h };
  const ends = [
    { ...end, x: safe.x, facing: 1 },
    { ...end, x: safe.x + safe.w - END_DEPTH, facing: touchSeats.length > 1 ? 3 : 0 },
  ].slice(2 - touchSeats.length);
  const barWidth = shell.x - safe.x - GAP;
  const w = Math.min(150, (barWidth - CARD.w) / 4 - GAP);
  const card = { ...CARD, x: safe.x + (barWidth - CARD.w) / 2, y: safe.y - GAP };
  const lefts = [-2, -1].map((place) => card.x + place * (w + GAP));
  const rights = [0, 1].map((place) => card.x + card.w + GAP + place * (w + GAP));
  const [x, y] = [safe.x + (ends.length > 1 ? END_DEPTH : -GAP), card.y + card.h];
  return {
    card,
    ends,
    chips: [...lefts, ...rights].map((left) => ({ ...card, x: left, w })),
    track: { x, y, w: shell.x - x, h: safe.y + safe.h + GAP - y },
  };
}

export function sharedLayout(stage: Stage): SharedLayout {
  return stage.viewport.upright ? uprightLayout(stage) : sidewaysLayout(stage);
}
