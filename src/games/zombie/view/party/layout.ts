// Each seat has a lane, with its score above it and its keys below.
import { cell, type Rect } from '../../../../framework/rect.ts';
import { itemAt } from '../../../../sim/list.ts';
import { hostCorner, shellCorner, type Stage } from '../../../view.ts';
import { EYE_HEIGHT, type Lens } from '../lens.ts';

const SEATS = [0, 1, 2, 3];
const GAP = 6;
const PLATE = { w: 132, h: 46 } as const;
/** The side of a key: for a thumb, for a lone thumb upright, and at most for the eye. */
const KEY = { thumb: 70, loneThumb: 120, eye: 60 } as const;
/** Each of `PARTY_KEYS`' cells in a pad, counted along the rows. */
const KEY_CELLS = [3, 1, 5, 4];
/** The room below the nearest runner's feet, and above the horizon. */
const FOOTING = 14;
const SKY = 128;
/** In pursuer heights, where the runners are nearest. */
export const LANE_WIDTH = 0.27;

interface Lane {
  /** From the middle of the road, where the runners are nearest. */
  readonly across: number;
  readonly plate: Rect;
  /** Three keys wide and two tall. */
  readonly pad: Rect;
}

export interface StampedeLayout {
  readonly lens: Lens;
  /** By seat. */
  readonly lanes: readonly Lane[];
  /** The line for news, in the sky. */
  readonly newsY: number;
}

export function keyRect(pad: Rect, key: number): Rect {
  return cell(pad, 3, 2, itemAt(KEY_CELLS, key));
}

/** The two cells that no key takes. */
export function cornerRect(pad: Rect, side: 'left' | 'right'): Rect {
  return cell(pad, 3, 2, side === 'left' ? 0 : 2);
}

export function layOutStampede(stage: Stage): StampedeLayout {
  const { viewport, role } = stage;
  const { safe, width, height, upright } = viewport;
  const thumbs = thumbSeats(stage);
  const order = [
    thumbs.left,
    ...SEATS.filter((seat) => !stage.touchSeats.slice(0, 2).includes(seat)),
    thumbs.right,
  ];
  const seats = order.filter((seat) => seat !== undefined);
  const pads = upright ? uprightPads(stage, seats, thumbs) : sidewaysPads(stage, seats, thumbs);
  const floor = role === 'attract' ? height * 0.74 : Math.min(...pads.map(({ y }) => y)) - FOOTING;
  const sky = role === 'attract' ? floor * 0.3 : safe.y + SKY;
  const reach = Math.min(width * 0.84, (floor - sky) / EYE_HEIGHT);
  const horizon = floor - reach * EYE_HEIGHT;
  const right = shellCorner(viewport).x - GAP;
  const w = Math.min(right - safe.x - GAP, SEATS.length * (PLATE.w + 2 * GAP));
  const board = { x: Math.min((width - w) / 2, right - w), y: safe.y + GAP, w, h: PLATE.h };
  const lanes = SEATS.map((seat) => {
    const lane = seats.indexOf(seat);
    const plate = cell(board, SEATS.length, 1, lane, 2 * GAP);
    return { across: (lane - 1.5) * LANE_WIDTH, plate, pad: itemAt(pads, lane) };
  });
  const newsY = Math.max(board.y + board.h + 28, horizon - reach * 0.42);
  return { lens: { x: width / 2, horizon, reach }, lanes, newsY };
}

interface Thumbs {
  readonly left?: number;
  readonly right?: number;
}

/** Two touch seats take the outside lanes. One alone takes the side of its better hand. */
function thumbSeats({ touchSeats: [first, second], leftHanded }: Stage): Thumbs {
  if (second !== undefined) return { left: first, right: second };
  return leftHanded ? { left: first } : { right: first };
}

function padAt(x: number, foot: number, key: number): Rect {
  return { x, y: foot - 2 * key, w: 3 * key, h: 2 * key };
}

/** `count` pads for the eye, centred between `from` and `to`. */
function padRow(from: number, to: number, foot: number, count: number): Rect[] {
  const key = Math.min(KEY.eye, ((to - from) / count - 2 * GAP) / 3);
  const step = 3 * key + 2 * GAP;
  const x = (from + to - count * step) / 2 + GAP;
  return Array.from({ length: count }, (_, index) => padAt(x + index * step, foot, key));
}

function sidewaysPads({ viewport }: Stage, seats: readonly number[], thumbs: Thumbs): Rect[] {
  const { safe } = viewport;
  const foot = safe.y + safe.h;
  const end = Math.min(safe.x + safe.w, hostCorner(viewport).x - 1);
  const left = thumbs.left === undefined ? [] : [padAt(safe.x, foot, KEY.thumb)];
  const right = thumbs.right === undefined ? [] : [padAt(end - 3 * KEY.thumb, foot, KEY.thumb)];
  const from = left[0] ? left[0].x + left[0].w + GAP : viewport.width - end;
  const to = right[0] ? right[0].x - GAP : end;
  return [...left, ...padRow(from, to, foot, seats.length - left.length - right.length), ...right];
}

/** The thumbs' keys have a row of their own, below the rest. */
function uprightPads({ viewport }: Stage, seats: readonly number[], thumbs: Thumbs): Rect[] {
  const { safe, width } = viewport;
  const count = seats.filter((seat) => seat === thumbs.left || seat === thumbs.right).length;
  const key = count === 1 ? Math.min(KEY.loneThumb, safe.h / 8) : KEY.thumb + 10;
  const foot = Math.min(safe.y + safe.h, hostCorner(viewport).y - 1);
  const above = count === 0 ? foot : foot - 2 * key - 3 * GAP;
  const row = padRow(safe.x - GAP, safe.x + safe.w + GAP, above, seats.length - count);
  const thumbAt = (x: number): Rect[] => [padAt(x, foot, key)];
  const leftX = count === 1 ? (width - 3 * key) / 2 : safe.x;
  const rightX = count === 1 ? leftX : safe.x + safe.w - 3 * key;
  return [
    ...(thumbs.left === undefined ? [] : thumbAt(leftX)),
    ...row,
    ...(thumbs.right === undefined ? [] : thumbAt(rightX)),
  ];
}
