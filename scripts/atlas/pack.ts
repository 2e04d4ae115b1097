import potpack from 'potpack';
import type { Size, Spot } from '../../src/framework/atlas.ts';
import { sizeText } from './bitmap.ts';
import { MAX_SHEET_SIDE } from './limits.ts';
import type { Source } from './source.ts';

export type Placed = Source & Spot;

export interface Packing extends Size {
  readonly pictures: readonly Placed[];
}

/** Clear pixels between pictures, so that none bleeds into its neighbour when scaled. */
const PADDING = 4;

/** Lays pictures out on as many sheets as they need. */
export function pack(sources: readonly Source[]): Packing[] {
  const snug = arrange(sources, 0);
  // The packer aims for a square, and may overshoot the height with width to spare.
  const packing = fits(snug) ? snug : arrange(sources, MAX_SHEET_SIDE);
  if (fits(packing)) return [packing];
  const giant = sources.find(
    ({ width, height }) => padded(Math.max(width, height)) > MAX_SHEET_SIDE,
  );
  if (giant) {
    const limit = `the limit is ${MAX_SHEET_SIDE - PADDING} pixels a side`;
    throw new Error(`${giant.origin} is too large at ${sizeText(giant)}: ${limit}.`);
  }
  const isInside = ({ x, y, width, height }: Placed): boolean =>
    fits({ width: x + padded(width), height: y + padded(height) });
  return [
    packingOf(packing.pictures.filter(isInside)),
    ...pack(packing.pictures.filter((picture) => !isInside(picture))),
  ];
}

function fits({ width, height }: Size): boolean {
  return Math.max(width, height) <= MAX_SHEET_SIDE;
}

function arrange(sources: readonly Source[], leastWidth: number): Packing {
  const boxes = sources.map((source) => ({
    source,
    x: 0,
    y: 0,
    w: padded(source.width),
    h: padded(source.height),
  }));
  // A box without height takes no room, but potpack makes its rows wide enough for it.
  potpack([...boxes, { w: leastWidth, h: 0 }]);
  return packingOf(boxes.map(({ source, x, y }) => ({ ...source, x, y })));
}

function packingOf(pictures: readonly Placed[]): Packing {
  return {
    width: Math.max(...pictures.map(({ x, width }) => x + padded(width))),
    height: Math.max(...pictures.map(({ y, height }) => y + padded(height))),
    pictures,
  };
}

/** Even, so that every picture starts on a whole pixel of a half-size copy too. */
function padded(side: number): number {
  return side + PADDING + (side % 2);
}
