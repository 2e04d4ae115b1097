import potpack from 'potpack';
import type { Size } from '../../src/framework/atlas.ts';
import { cheapest } from '../../src/sim/list.ts';
import type { Point } from '../../src/sim/vector.ts';
import { sizeText } from './bitmap.ts';
import { MAX_SHEET_SIDE } from './limits.ts';
import type { Source } from './sources.ts';

export type Placed = Source & Point;

export interface Packing extends Size {
  readonly pictures: readonly Placed[];
}

/** Clear pixels between pictures, so that none bleeds into its neighbour when scaled. */
const PADDING = 4;

export function pack(sources: readonly Source[]): Packing {
  const snug = arrange(sources, 0);
  // The packer aims for a square, and may overshoot the height with width to spare.
  const packing = fits(snug) ? snug : arrange(sources, MAX_SHEET_SIDE);
  if (fits(packing)) return packing;
  const largest = cheapest(sources, ({ width, height }) => -Math.max(width, height));
  const blame = largest ? ` The largest is ${largest.origin}, at ${sizeText(largest)}.` : '';
  const limit = `${MAX_SHEET_SIDE}×${MAX_SHEET_SIDE}`;
  throw new Error(
    `The pictures need a ${sizeText(packing)} sheet, and the limit is ${limit}.${blame}`,
  );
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
  return {
    width: Math.max(...boxes.map(({ x, w }) => x + w)),
    height: Math.max(...boxes.map(({ y, h }) => y + h)),
    pictures: boxes.map(({ source, x, y }) => ({ ...source, x, y })),
  };
}

/** Even, so that every picture starts on a whole pixel of a half-size copy too. */
function padded(side: number): number {
  return side + PADDING + (side % 2);
}
