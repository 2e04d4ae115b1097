// Mazes with loops: blocking any one tile never splits them, so a pursuer in a corridor is never
// the end. Carving a tree and then removing its dead ends does not give that. Opening every passage
// of a lattice and closing only those that are safe to close does.
import { itemAt } from '../../../sim/list.ts';
import { nextInt, shuffled, type Random } from '../../../sim/random.ts';
import type { Point } from '../../../sim/vector.ts';
import type { Maze } from './grid.ts';

const SMALLEST = 7;
/** Of the passages. Trying to close a larger share gives longer corridors. */
const SHARE_TRIED = 0.75;

/** A connected mass of wall, known by the junctions that it touches. */
type Island = Set<number>;

/** One tile between two junctions. Closing it joins the pillars on its two sides. */
interface Passage {
  readonly tile: Point;
  readonly pillars: readonly [number, number];
}

/** `size` includes the border. */
export function generateMaze(random: Random, size: number, shareTried = SHARE_TRIED): Maze {
  if (!Number.isInteger(size) || size < SMALLEST) throw new RangeError(`No maze of size ${size}`);
  const columns = corridorLines(random, size);
  const rows = corridorLines(random, size);
  const inside = (line: number): boolean => line > 0 && line < size - 1;
  const tiles = Array.from({ length: size }, (_, y) =>
    Array.from({ length: size }, (_, x): string =>
      inside(x) && inside(y) && (columns.includes(x) || rows.includes(y)) ? '.' : '#',
    ),
  );

  let islands = pillarIslands(columns.length);
  const passages = shuffled(random, closablePassages(columns, rows));
  for (const { tile, pillars } of passages.slice(0, Math.round(passages.length * shareTried))) {
    const [one, other] = [itemAt(islands, pillars[0]), itemAt(islands, pillars[1])];
    // The two islands meet at the passage's two ends. If they also meet at a third junction,
    // joining them would leave a ring of wall with that junction as its only gap.
    if (countShared(one, other) > 2) continue;
    for (const junction of other) one.add(junction);
    islands = islands.map((island) => (island === other ? one : island));
    itemAt(tiles, tile.y)[tile.x] = '#';
  }
  return { size, rows: tiles.map((row) => row.join('')) };
}

/** Corridors run along every second line. An even size needs one step of three. */
function corridorLines(random: Random, size: number): number[] {
  const count = Math.floor((size - 1) / 2);
  const firstShifted = size % 2 === 0 ? 1 + nextInt(random, count - 1) : count;
  return Array.from({ length: count }, (_, line) => 1 + line * 2 + (line < firstShifted ? 0 : 1));
}

/** The island of each pillar, row by row. Those of the border are all one. */
function pillarIslands(lines: number): Island[] {
  const border: Island = new Set();
  const islands: Island[] = [];
  for (let row = 0; row <= lines; row++) {
    for (let column = 0; column <= lines; column++) {
      const island = row % lines === 0 || column % lines === 0 ? border : new Set<number>();
      for (const y of [row - 1, row]) {
        for (const x of [column - 1, column]) {
          if (Math.min(x, y) >= 0 && Math.max(x, y) < lines) island.add(y * lines + x);
        }
      }
      islands.push(island);
    }
  }
  return islands;
}

/** The long steps are left out: closing one would make a wall two tiles thick. */
function closablePassages(columns: readonly number[], rows: readonly number[]): Passage[] {
  const pillar = (column: number, row: number): number => row * (columns.length + 1) + column;
  const passages: Passage[] = [];
  for (const [row, y] of rows.entries()) {
    for (const [column, x] of columns.entries()) {
      const belowRight = pillar(column + 1, row + 1);
      if (columns[column + 1] === x + 2) {
        passages.push({ tile: { x: x + 1, y }, pillars: [pillar(column + 1, row), belowRight] });
      }
      if (rows[row + 1] === y + 2) {
        passages.push({ tile: { x, y: y + 1 }, pillars: [pillar(column, row + 1), belowRight] });
      }
    }
  }
  return passages;
}

function countShared(one: Island, other: Island): number {
  return [...one].filter((junction) => other.has(junction)).length;
}
