// Where a track's landmarks stand: placed one by one on the first cup, and found room for elsewhere.
import { inset, type Rect } from '../../../framework/rect.ts';
import { cheapest, itemAt } from '../../../sim/list.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import type { Paint } from '../../view.ts';
import type { Course } from '../rules/course.ts';
import { roomIn, type Piece } from '../rules/geometry.ts';
import { WORLD } from '../rules/tuning.ts';
import { THEMES, type Landmark } from './themes.ts';

export interface Site {
  /** More land of the verge's kind. */
  readonly yards: readonly Rect[];
  /** The middle of the widest open ground, where words can go without hiding the road. */
  readonly infield: Point;
  readonly landmarks: readonly Landmark[];
}

export const WORLD_RECT: Rect = { x: 0, y: 0, w: WORLD.width, h: WORLD.height };
const STEP = 50;
/** A landmark may shrink to this share of its size, to fit. */
const SMALLEST = 0.7;

function containers(left: number, y: number, count: number): Landmark[] {
  return Array.from({ length: count }, (_, index) => [
    'bumper-kart/container',
    left + index * 104,
    y,
    1.05,
  ]);
}

const SITES: Readonly<Record<string, Site>> = {
  fairground: {
    yards: [],
    infield: { x: 715, y: 500 },
    landmarks: [
      ['bumper-kart/big-top', 700, 480, 1.75],
      ['bumper-kart/wheel', 1950, 750, 1.45],
      ['bumper-kart/carousel', 1430, 230, 1.5],
      ['bumper-kart/stall', 1990, 440, 1.3],
      ['bumper-kart/stall', 990, 740, 1.2],
      ['bumper-kart/big-top', 1500, 1450, 1.4],
      ['bumper-kart/wheel', -130, 300, 1.3],
      ['bumper-kart/carousel', 2560, 620, 1.4],
      ['bumper-kart/big-top', 700, -150, 1.3],
    ],
  },
  dock: {
    yards: [
      { x: 160, y: -1500, w: 4000, h: 1645 },
      { x: 1330, y: 0, w: 2800, h: 1095 },
    ],
    infield: { x: 820, y: 560 },
    landmarks: [
      ['bumper-kart/ship', 790, 480, 1.45],
      ...containers(1370, 303, 7),
      ...containers(1540, 620, 7),
      ...containers(1390, 937, 7),
      ['bumper-kart/containers', 2380, 620, 1.2],
      ['bumper-kart/buoy', 450, 620, 1.2],
      ['bumper-kart/buoy', 1100, 380, 1.1],
      ['bumper-kart/buoy', 850, 850, 1.2],
      ['bumper-kart/lighthouse', 1030, 770, 1.35],
      ['bumper-kart/boat', 760, 720, 1.3],
      ['bumper-kart/crane', 2540, 420, 1.6],
      ['bumper-kart/crane', 1200, -130, 1.5],
      ['bumper-kart/ship', 1500, 1420, 1.4],
      ['bumper-kart/lighthouse', -170, 300, 1.3],
    ],
  },
  'ice-rink': {
    yards: [],
    infield: { x: 1640, y: 680 },
    landmarks: [
      ['bumper-kart/chalet', 1690, 600, 1.8],
      ['bumper-kart/igloo', 540, 640, 1.6],
      ['bumper-kart/snowman', 1950, 830, 1.6],
      ['bumper-kart/snowman', 480, 400, 1.4],
      ['bumper-kart/igloo', 1020, 110, 1.2],
      ['bumper-kart/chalet', 1010, 1220, 1.2],
    ],
  },
};

export function distanceFrom(pieces: readonly Piece[], point: Point): number {
  return pieces.reduce((least, piece) => Math.min(least, -roomIn(piece, point)), Infinity);
}

function spotsIn(course: Course, { x, y, w, h }: Rect): (Point & { room: number })[] {
  const columns = Math.floor(w / STEP) + 1;
  return Array.from({ length: columns * (Math.floor(h / STEP) + 1) }, (_, index) => {
    const at = { x: x + (index % columns) * STEP, y: y + Math.floor(index / columns) * STEP };
    return { ...at, room: distanceFrom(course.pieces, at) };
  });
}

export function siteOf(paint: Pick<Paint, 'sizeOf'>, course: Course): Site {
  const placed = SITES[course.id];
  if (placed) return placed;
  const spots = spotsIn(course, inset(WORLD_RECT, 200));
  const roomiest = (): Point & { room: number } =>
    cheapest(spots, ({ room }) => -room) ?? itemAt(spots, 0);
  const { x, y } = roomiest();
  const { features, verge } = THEMES[course.plan.theme];
  const landmarks = features.flatMap(([sprite, size]): Landmark[] => {
    const { width, height } = paint.sizeOf(sprite);
    const [best, radius] = [roomiest(), Math.max(width, height) * size * 0.5];
    const share = Math.min(1, (best.room - verge.width) / radius);
    if (share < SMALLEST) return [];
    for (const spot of spots)
      spot.room = Math.min(spot.room, distance(spot, best) - radius * share);
    return [[sprite, best.x, best.y, size * share]];
  });
  return { yards: [], infield: { x, y }, landmarks };
}
