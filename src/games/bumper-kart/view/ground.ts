// Everything on a track that stands still, painted once into a cached layer.
import { around, contains, inset, overlaps, type Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { between, createRandom } from '../../../sim/random.ts';
import type { Point } from '../../../sim/vector.ts';
import { wallpaper } from '../../kit/stamp.ts';
import type { Paint } from '../../view.ts';
import { roadSpot, spotAt, type Course, type Floor } from '../rules/course.ts';
import { spotOn, type Piece, type Spot } from '../rules/geometry.ts';
import { gridSlot } from '../rules/layout.ts';
import { ROAD_HALF_WIDTH, SHORTCUT_HALF_WIDTH } from '../rules/tuning.ts';
import { KERB, SCENERY_ALPHA, type Scenery } from './scenery.ts';
import { WORLD_RECT } from './sites.ts';
import { LIES_FLAT, THEMES, type Theme } from './themes.ts';

type Land = Pick<Scenery, 'yards' | 'ornaments'>;

/** Larger than any view of it. Only the pieces in sight are ever painted. */
const EVERYWHERE = inset(WORLD_RECT, -6000);
/** From the centre line to the edge of the road's shadow. */
const ROAD_REACH = ROAD_HALF_WIDTH + KERB + 14;
const FLECKS = { across: 5, spacing: 90 } as const;

/** The pieces of a line that come within `reach` of an area. Most of a track misses most areas. */
function piecesNear(pieces: readonly Piece[], area: Rect, reach: number): Piece[] {
  const wider = inset(area, -reach);
  return pieces.filter((piece) => {
    const { dx, dy, length } = piece;
    return overlaps(
      wider,
      around(spotOn(piece, length / 2), Math.abs(dx * length), Math.abs(dy * length)),
    );
  });
}

/** It leaves a gap wherever pieces are missing. */
function traceLine({ ctx }: Paint, pieces: readonly Piece[]): void {
  let reached = -Infinity;
  for (const piece of pieces) {
    const { x, y } = spotOn(piece, piece.length);
    if (piece.from > reached + 1) ctx.moveTo(piece.x, piece.y);
    ctx.lineTo(x, y);
    reached = piece.to;
  }
}

export function strokeLine(
  paint: Paint,
  pieces: readonly Piece[],
  color: string,
  width: number,
): void {
  paint.ctx.beginPath();
  traceLine(paint, pieces);
  paint.strokePath(color, width);
}

/** Runs `draw` with the x axis along the road. */
export function alongRoad(paint: Paint, { x, y, dx, dy }: Spot, draw: () => void): void {
  paint.at(x, y, { rotation: Math.atan2(dy, dx) }, draw);
}

export function traceChevron({ ctx }: Paint, { x, y }: Point, depth: number, half: number): void {
  ctx.moveTo(x - depth, y - half);
  ctx.lineTo(x, y);
  ctx.lineTo(x - depth, y + half);
}

function paintFlecks(paint: Paint, color: string): void {
  const { ctx } = paint;
  const random = createRandom(0, 'flecks');
  ctx.lineCap = 'round';
  for (let fleck = 0; fleck < FLECKS.across ** 2; fleck++) {
    const x = ((fleck % FLECKS.across) + between(random, 0, 1)) * FLECKS.spacing;
    const y = (Math.floor(fleck / FLECKS.across) + between(random, 0, 1)) * FLECKS.spacing;
    ctx.beginPath();
    ctx.moveTo(x, y);
    ctx.quadraticCurveTo(x + 7, y + 8, x + 14, y);
    ctx.quadraticCurveTo(x + 21, y + 8, x + 28, y);
    paint.strokePath(color, 3.5);
  }
}

function paintTerrain(paint: Paint, area: Rect, course: Course, { yards }: Land): void {
  const theme = THEMES[course.plan.theme];
  paint.fill(inset(area, -4), theme.ground);
  wallpaper(
    paint,
    `bumper-kart/flecks/${theme.fleck}`,
    area,
    FLECKS.across * FLECKS.spacing,
    (still) => paintFlecks(still, theme.fleck),
  );

  const { color, edge, width } = theme.verge;
  const road = piecesNear(course.road, area, ROAD_HALF_WIDTH + width + 20);
  for (const [fill, grow] of [
    [theme.fleck, 16],
    [edge, 4],
    [color, 0],
  ] as const) {
    strokeLine(paint, road, fill, 2 * (ROAD_HALF_WIDTH + width + grow));
    for (const yard of yards) paint.fill(inset(yard, -grow), fill);
  }
}

/** One colour over road, shortcut and plazas, so that where they meet there is no wall between. */
function paintSurfaces(paint: Paint, course: Course, color: string, grow: number): void {
  strokeLine(paint, course.shortcut, color, 2 * (SHORTCUT_HALF_WIDTH + grow));
  strokeLine(paint, course.road, color, 2 * (ROAD_HALF_WIDTH + grow));
  for (const { kind, x, y, radius } of course.floors) {
    if (kind === 'turntable') paint.oval(x, y, radius + grow, radius + grow, color);
  }
}

function dashed({ ctx }: Paint, pattern: number[], draw: () => void): void {
  ctx.save();
  ctx.lineCap = 'butt';
  ctx.setLineDash(pattern);
  draw();
  ctx.restore();
}

/** Dashes go along the `whole` course, to keep their places; the rest, along what is in sight. */
function paintRoad(paint: Paint, area: Rect, whole: Course, theme: Theme): void {
  const [floor, mark] = theme.shortcut;
  const near = (pieces: readonly Piece[]): Piece[] => piecesNear(pieces, area, ROAD_REACH);
  const course = { ...whole, road: near(whole.road), shortcut: near(whole.shortcut) };
  paint.at(5, 8, {}, () => paintSurfaces(paint, course, '#1b153030', KERB + 2));
  paintSurfaces(paint, course, COLOR.ink, KERB + 4);
  paintSurfaces(paint, course, COLOR.cream, KERB);
  dashed(paint, [30, 30], () => {
    if (course.road.length > 0)
      strokeLine(paint, whole.road, theme.kerb, 2 * (ROAD_HALF_WIDTH + KERB));
    for (const { kind, x, y, radius } of course.floors) {
      if (kind !== 'turntable') continue;
      paint.ctx.beginPath();
      paint.ctx.arc(x, y, radius + KERB / 2, 0, Math.PI * 2);
      paint.strokePath(theme.kerb, KERB);
    }
  });
  paintSurfaces(paint, course, COLOR.ink, 3);
  strokeLine(paint, course.shortcut, floor, 2 * SHORTCUT_HALF_WIDTH);
  dashed(paint, [4, 22], () => strokeLine(paint, whole.shortcut, mark, 2 * SHORTCUT_HALF_WIDTH));
  strokeLine(paint, course.road, theme.road, 2 * ROAD_HALF_WIDTH);
  // A pale middle leaves a band of shade at the foot of each wall.
  strokeLine(paint, course.road, '#1b153022', 2 * ROAD_HALF_WIDTH);
  paint.at(3, 5, {}, () => strokeLine(paint, course.road, theme.road, 2 * ROAD_HALF_WIDTH - 14));
}

function paintArrows(paint: Paint, spot: Spot, color: string, size: number): void {
  alongRoad(paint, spot, () => {
    paint.ctx.beginPath();
    for (const x of [0, size]) traceChevron(paint, { x, y: 0 }, size * 0.8, size);
    paint.strokePath(color, size * 0.4);
  });
}

function paintMarkings(paint: Paint, area: Rect, course: Course, theme: Theme): void {
  const { ctx } = paint;
  const random = createRandom(0, 'scuffs');
  const isNear = (point: Point, reach: number): boolean => contains(inset(area, -reach), point);
  for (let along = 0; along < course.lapLength; along += 26) {
    const from = roadSpot(course, along, between(random, -84, 84));
    const to = spotOn(from, between(random, 2, 26));
    if (!isNear(from, 30)) continue;
    ctx.beginPath();
    ctx.moveTo(from.x, from.y);
    ctx.lineTo(to.x, to.y);
    paint.strokePath(theme.roadMark, 4);
  }
  for (let along = 240; along < course.lapLength - 500; along += 380) {
    const spot = roadSpot(course, along);
    if (isNear(spot, 60)) paintArrows(paint, spot, theme.roadMark, 28);
  }
  const { from, to } = course.cut;
  if (course.shortcut.length > 0) {
    paintArrows(paint, spotAt(course.shortcut, from + (to - from) * 0.17), COLOR.gold, 18);
  }
}

function paintStart(paint: Paint, course: Course): void {
  const square = ROAD_HALF_WIDTH / 5;
  alongRoad(paint, roadSpot(course, 0), () => {
    for (let index = 0; index < 30; index++) {
      const [column, row] = [index % 3, Math.floor(index / 3)];
      const rect = { x: column * square, y: (row - 5) * square, w: square, h: square };
      paint.fill(rect, (column + row) % 2 ? COLOR.ink : COLOR.cream);
    }
  });
  for (const slot of [0, 1, 2, 3]) {
    alongRoad(paint, gridSlot(course, slot).spot, () => {
      paint.traceBox({ x: -42, y: -33, w: 84, h: 66 }, 14);
      paint.strokePath('#fff4dc60', 4);
    });
  }
}

function paintFloor(paint: Paint, floor: Floor): void {
  const { kind, x, y, radius } = floor;
  if (kind === 'belt') {
    alongRoad(paint, floor, () => {
      paint.panel(around({ x: 0, y: 0 }, radius * 2, radius * 2), COLOR.orange, 4);
      paint.panel(around({ x: 0, y: 0 }, radius * 2 - 24, radius * 2), COLOR.dusk, 0, 3);
    });
  } else if (kind === 'slick') {
    paint.oval(x, y, radius + 5, radius + 5, '#d9f1fd');
    paint.oval(x, y, radius, radius, '#3f74b5');
    paint.oval(x + 3, y + 5, radius - 10, radius - 10, '#4f8ccb');
    paint.ctx.beginPath();
    for (const [left, top, span] of [
      [-42, 4, 44],
      [-22, 16, 26],
      [14, 38, 24],
    ] as const) {
      paint.ctx.moveTo(x + left, y + top);
      paint.ctx.lineTo(x + left + span, y + top - span);
    }
    paint.strokePath('#d9f1fd', 5);
  }
}

/** `turn` is the camera's: scenery is turned back by it, so that it always stands upright. */
export function paintGround(
  paint: Paint,
  area: Rect,
  course: Course,
  scenery: Land,
  turn: number,
): void {
  const theme = THEMES[course.plan.theme];
  paint.ctx.lineCap = 'round';
  paintTerrain(paint, area, course, scenery);
  paintRoad(paint, area, course, theme);
  paintMarkings(paint, area, course, theme);
  paintStart(paint, course);
  for (const floor of course.floors) paintFloor(paint, floor);
  for (const ornament of scenery.ornaments) {
    const { sprite, x, y, scale, frame, radius } = ornament;
    if (!overlaps(area, around(ornament, radius * 2.4, radius * 2.4))) continue;
    const rotation = LIES_FLAT.includes(sprite) ? 0 : -turn;
    paint.sprite(sprite, x, y, { scale, frame, rotation, alpha: SCENERY_ALPHA });
  }
}

export function drawGround(paint: Paint, course: Course, scenery: Scenery, turn: number): void {
  paint.cached(
    `bumper-kart/${course.id}`,
    EVERYWHERE,
    (still, area) => {
      paintGround(still, area, course, scenery, turn);
    },
    { opaque: true },
  );
}
