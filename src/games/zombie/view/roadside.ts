// What streams past. The road is rows of props and cobbles, which repeat after a long while.
import type { Rect } from '../../../framework/rect.ts';
import { itemAt } from '../../../sim/list.ts';
import { progress, wrap } from '../../../sim/math.ts';
import { between, createRandom, pick } from '../../../sim/random.ts';
import type { Paint, SpriteName } from '../../view.ts';
import { drawLamp } from './lamp.ts';
import { project, ROAD_HALF_WIDTH, type Lens } from './lens.ts';

/** Something upright, to be drawn in order of depth. */
export interface Standee {
  readonly depth: number;
  draw(): void;
}

type Kind = readonly [sprite: SpriteName, height: number];

interface Prop {
  readonly kind: Kind;
  readonly across: number;
  /** How far beyond its row it stands, in steps. */
  readonly offset: number;
}

const VERGE: readonly Kind[] = [
  ['zombie/tuft', 0.08],
  ['zombie/tuft', 0.1],
  ['zombie/toadstools', 0.1],
  ['zombie/pumpkin', 0.19],
  ['zombie/grave-hand', 0.2],
];
const GRAVES: readonly Kind[] = [
  ['zombie/grave-round', 0.38],
  ['zombie/grave-round', 0.33],
  ['zombie/grave-cross', 0.5],
  ['zombie/grave-skull', 0.35],
  ['zombie/grave-skull', 0.3],
];
const LANDMARKS: readonly Kind[] = [
  ['zombie/tree', 1.55],
  ['zombie/tree', 1.3],
  ['zombie/yew', 1.25],
  ['zombie/yew', 1.05],
  ['zombie/crypt', 1.05],
  ['zombie/angel', 0.8],
];

const ROW_STEPS = 3;
/** Lamps stand on alternate sides, this many steps apart. */
const LAMP_STEPS = 15;
const LAMPS_ACROSS = [0.72, -0.72];
/** Anything nearer is out of sight, beside or below the screen. */
const NEAREST = -3.8;
/** Things fade into the haze between these depths. */
export const HAZE = { from: 24, to: 33 } as const;

const ROWS = Array.from({ length: 60 }, (_, row): Prop[] => {
  const random = createRandom(0, 'roadside', row);
  const side = row % 2 === 0 ? 1 : -1;
  const place = (kinds: readonly Kind[], from: number, to: number): Prop => ({
    kind: pick(random, kinds),
    across: between(random, from, to),
    offset: between(random, 0, ROW_STEPS * 0.6),
  });
  return [
    place(VERGE, side * 0.8, side * 0.94),
    place(GRAVES, -side, -side * 1.3),
    place(GRAVES, side * 1.6, side * 2.6),
    // Landmarks are most of the scenery's cost, and any more would only hide each other.
    row % 3 === 2
      ? place(GRAVES, -side * 2.6, -side * 4)
      : place(LANDMARKS, -side * 2.2, -side * 3.8),
  ];
});

const COBBLE = '#cfc6e640';
const COBBLE_SCATTER = 0.6;
const COBBLES = Array.from({ length: 47 }, (_, row) => {
  const random = createRandom(0, 'cobbles', row);
  return [-1, 0, 1].map((lane) => ({
    across: (lane + between(random, -0.36, 0.36)) * ROAD_HALF_WIDTH * 0.6,
    width: between(random, 0.035, 0.075),
    offset: between(random, 0, COBBLE_SCATTER),
  }));
});

/** The rows in view, far to near, each with its depth once the player has come `travel` steps. */
function rowsInView<Row>(
  rows: readonly Row[],
  spacing: number,
  travel: number,
  farthest: number,
): (readonly [row: Row, depth: number])[] {
  const first = Math.ceil((travel - farthest) / spacing);
  return Array.from(
    { length: Math.floor((travel - NEAREST) / spacing) - first + 1 },
    (_, index) => [
      itemAt(rows, wrap(first + index, rows.length)),
      travel - (first + index) * spacing,
    ],
  );
}

export function drawCobbles(paint: Paint, area: Rect, lens: Lens, travel: number): void {
  const farthest = 14;
  for (const [row, depth] of rowsInView(COBBLES, 1, travel, farthest)) {
    if (project(lens, 0, depth + COBBLE_SCATTER).y > area.y + area.h) break;
    paint.at(0, 0, { alpha: progress(depth, farthest, 7) }, () => {
      for (const { across, width, offset } of row) {
        const { x, y, size } = project(lens, across, depth + offset);
        // The ground is seen more edge-on the farther away it is.
        const h = (size * size * 0.032) / lens.reach;
        const stone = { x: x - width * size, y, w: 2 * width * size, h };
        if (depth < 3) paint.panel({ ...stone, y: y + h * 0.3 }, '#1b153040', h / 2, 0);
        // Round ends are costly, and cannot be seen on a sliver.
        if (h < 5) paint.fill(stone, COBBLE);
        else paint.panel(stone, COBBLE, h / 2, 0);
      }
      for (const side of [-1, 1]) {
        const { x, y, size } = project(lens, side * (ROAD_HALF_WIDTH + 0.03), depth);
        paint.fill({ x: x - size * 0.025, y, w: size * 0.05, h: size * 0.006 }, '#2b2150');
      }
    });
  }
}

/** From 0 at depth `sight` to 1 where the haze ends. */
export function clearnessAt(depth: number, sight: number = HAZE.to): number {
  return progress(depth, sight, sight - (HAZE.to - HAZE.from));
}

export function roadsideProps(
  paint: Paint,
  area: Rect,
  lens: Lens,
  travel: number,
  sight: number,
): Standee[] {
  return rowsInView(ROWS, ROW_STEPS, travel, sight).flatMap(([row, rowDepth]) =>
    row.flatMap(({ kind: [sprite, height], across, offset }) => {
      const depth = rowDepth + offset;
      const { x, y, size } = project(lens, across, depth);
      const natural = paint.sizeOf(sprite);
      const scale = (height * size) / natural.height;
      const halfWidth = (natural.width * scale) / 2;
      if (x + halfWidth < area.x || x - halfWidth > area.x + area.w) return [];
      const pose = { scale, anchorY: 0.96, alpha: clearnessAt(depth, sight) };
      return { depth, draw: () => paint.sprite(sprite, x, y, pose) };
    }),
  );
}

export function lamps(paint: Paint, lens: Lens, travel: number, sight: number): Standee[] {
  return rowsInView(LAMPS_ACROSS, LAMP_STEPS, travel, sight).map(([across, depth]) => ({
    depth,
    draw: () => drawLamp(paint, project(lens, across, depth), clearnessAt(depth, sight)),
  }));
}

/** A wall across the graveyard. `shut` runs from 0, wide open, to 1. */
export function drawGate(paint: Paint, lens: Lens, depth: number, shut: number): void {
  const { x, y, size } = project(lens, 0, depth);
  const units = 220;
  const hinge = ROAD_HALF_WIDTH * units;
  for (const side of [-1, 1]) {
    const alpha = clearnessAt(depth);
    paint.at(x, y, { scale: size / units, scaleX: side, alpha }, () => {
      const leaf = { scaleX: -Math.max(0.08, shut), anchorX: 0, anchorY: 1 };
      paint.sprite('zombie/gate', hinge - 5, 2, leaf);
      drawWall(paint, hinge + 20);
      paint.sprite('zombie/pillar', hinge + 14, 5, { anchorY: 1 });
    });
  }
}

function drawWall(paint: Paint, from: number): void {
  const [bay, bays] = [48, 30];
  paint.panel({ x: from, y: -72, w: bay * bays, h: 72 }, '#433d69', 0, 3);
  paint.ctx.beginPath();
  for (let brick = 0; brick < bays; brick++) {
    paint.ctx.rect(from + brick * bay + 6, -62 + (brick % 3) * 19, 34, 14);
  }
  paint.fillPath('#524c7c');
  paint.panel({ x: from, y: -82, w: bay * bays, h: 13 }, '#736e9e', 0, 3);
}
