// Where the display, the track and the thumb controls go.
import { cell, inset, type Rect } from '../../../framework/rect.ts';
import { hostCorner, shellCorner, type Stage } from '../../view.ts';

const CARD = { w: 290, h: 56 };
const GAP = 6;
/** The depth of a seat's row of thumb controls at one end of a shared screen. */
const END_DEPTH = 104;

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

export interface SharedLayout {
  readonly track: Rect;
  readonly card: Rect;
  readonly chips: readonly Rect[];
  /** Two people on one touch screen sit at its two ends: the near or left end comes first. */
  readonly ends: readonly [Rect, Rect];
}

export function sharedLayout({ viewport, touchSeats }: Stage): SharedLayout {
  const { safe, upright } = viewport;
  const [shell, host] = [shellCorner(viewport), hostCorner(viewport)];
  const [right, bottom] = [safe.x + safe.w, safe.y + safe.h];
  const depthOf = (end: number): number => (touchSeats.length > end ? END_DEPTH : 0);
  const bar = { x: safe.x, w: shell.x - safe.x - GAP, h: CARD.h };

  if (upright) {
    const top = safe.y + depthOf(1);
    const trackTop = top + 2 * CARD.h + GAP;
    return {
      chips: [0, 1, 2, 3].map((seat) => cell({ ...bar, y: top }, 4, 1, seat, GAP)),
      card: { ...bar, y: top + CARD.h + GAP },
      track: { x: safe.x, y: trackTop, w: safe.w, h: bottom - depthOf(0) - trackTop },
      ends: [
        { x: safe.x, y: bottom - END_DEPTH, w: host.x - safe.x, h: END_DEPTH },
        { ...bar, y: safe.y, h: END_DEPTH },
      ],
    };
  }
  const y = safe.y - GAP;
  const w = Math.min(150, (bar.w - CARD.w) / 4 - GAP);
  const card = { ...CARD, x: bar.x + (bar.w - CARD.w) / 2, y };
  const lefts = [-2, -1].map((place) => card.x + place * (w + GAP));
  const rights = [0, 1].map((place) => card.x + card.w + GAP + place * (w + GAP));
  const end = { y: shell.y + shell.h, w: END_DEPTH, h: host.y - shell.y - shell.h };
  return {
    card,
    chips: [...lefts, ...rights].map((x) => ({ x, y, w, h: CARD.h })),
    track: inset({ x: safe.x, y: y + CARD.h, w: safe.w, h: bottom - y - CARD.h }, 0, -GAP),
    ends: [
      { ...end, x: safe.x },
      { ...end, x: right - END_DEPTH },
    ],
  };
}
