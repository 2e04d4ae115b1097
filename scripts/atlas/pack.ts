import potpack from 'potpack';
import type { Point } from '../../src/sim/vector.ts';
import type { Source } from './sources.ts';

export type Placed = Source & Point;

export interface Packing {
  readonly width: number;
  readonly height: number;
  readonly pictures: readonly Placed[];
}

/** The largest canvas that iPhones allow. */
export const MAX_SHEET_SIDE = 4096;
/** Clear pixels between pictures, so that none bleeds into its neighbour when scaled. */
const PADDING = 4;

export function pack(sources: readonly Source[]): Packing {
  if (sources.length === 0) throw new Error('There are no pictures to pack.');
  const boxes = sources.map((source) => ({
    source,
    x: 0,
    y: 0,
    w: padded(source.width),
    h: padded(source.height),
  }));
  const { w: width, h: height } = potpack([...boxes]);
  if (Math.max(width, height) > MAX_SHEET_SIDE) {
    const limit = `${MAX_SHEET_SIDE}×${MAX_SHEET_SIDE}`;
    throw new Error(`The pictures need a ${width}×${height} sheet, and the limit is ${limit}.`);
  }
  return { width, height, pictures: boxes.map(({ source, x, y }) => ({ ...source, x, y })) };
}

/** Even, so that every picture starts on a whole pixel of a half-size copy too. */
function padded(side: number): number {
  return side + PADDING + (side % 2);
}
