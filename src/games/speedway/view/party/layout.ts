// Where the road and the scores go. Nothing covers the road.
import { cell, centreOf, type Rect } from '../../../../framework/rect.ts';
import type { Point } from '../../../../sim/vector.ts';
import { shellCorner, type Stage } from '../../../view.ts';
import { VIEW } from '../../rules/party/tuning.ts';
import { HALF_TRACK } from '../layout.ts';

const GAP = 10;
const PLATE = { w: 132, h: 54 } as const;
const HEAT_HEIGHT = 40;
export const BUTTON = { largest: 104, upright: 84 } as const;
const SEATS = [0, 1, 2, 3];

export interface PackLayout {
  /** Interface units to a road unit. */
  readonly scale: number;
  /** On the centre line, level with the pack. */
  readonly origin: Point;
  /** Where the road comes into view. Upright, a board stands above. */
  readonly top: number;
  readonly plates: readonly Rect[];
  readonly heat: Rect;
}

export function layOutPack({ viewport, role, touchSeats }: Stage): PackLayout {
  const { safe, upright, width } = viewport;
  const corner = shellCorner(viewport);
  const hasBoard = upright && role !== 'attract';
  const top = hasBoard ? corner.y + corner.h + HEAT_HEIGHT + GAP : 0;
  const rows = hasBoard && role === 'play' ? Math.min(2, touchSeats.length) : 0;
  const floor = safe.y + safe.h - rows * BUTTON.upright;
  const halfWidth = upright || role === 'attract' ? width / 2 : safe.w / 2 - PLATE.w - GAP;
  const scale = Math.min(halfWidth / HALF_TRACK, (floor - top) / (VIEW.ahead + VIEW.behind));
  const road = { scale, top, origin: { x: centreOf(safe).x, y: top + VIEW.ahead * scale } };
  if (upright) {
    const board = { x: safe.x + 4, y: safe.y + 6, w: corner.x - safe.x - GAP, h: corner.h - 6 };
    const heat = { ...board, y: board.y + board.h + GAP / 2, h: HEAT_HEIGHT };
    return { ...road, heat, plates: SEATS.map((seat) => cell(board, 2, 2, seat, GAP)) };
  }
  const x = road.origin.x - HALF_TRACK * scale - GAP / 2 - PLATE.w;
  const first = safe.y + HEAT_HEIGHT + 1.5 * GAP;
  return {
    ...road,
    heat: { x, y: safe.y, w: PLATE.w, h: HEAT_HEIGHT },
    plates: SEATS.map((seat) => ({ x, y: first + seat * (PLATE.h + GAP), ...PLATE })),
  };
}
