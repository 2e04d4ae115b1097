// Deals a whole track from a seed: the outline of a random blob of cells, roughened.
import { cheapest, itemAt } from '../../../sim/list.ts';
import { clamp, lerp } from '../../../sim/math.ts';
import { between, chance, createRandom, nextInt, pick, type Random } from '../../../sim/random.ts';
import { SHARE, THEME_IDS, within, type Design } from '../rules/design.ts';
import { roadLine, roadPieces } from '../rules/design-lines.ts';
import type { Corner, Piece } from '../rules/geometry.ts';
import { WORLD } from '../rules/tuning.ts';
import { crossingsOf, lapGap, lapOf, roadProblems } from './check-road.ts';
import { furnish } from './furnish.ts';

/** Corners keep this far in from the edges, which leaves room for the kerb. */
export const MARGIN = 130;
const GOOD_LAP = { least: 5600, most: 7800 };
const ATTEMPTS = 400;

export const STARTER: Design = {
  name: '',
  theme: 'fairground',
  // prettier-ignore
  road: [[2200, 1080, 260], [2200, 170, 260], [1600, 170, 260], [1200, 560, 260], [800, 170, 260], [200, 170, 260], [200, 1080, 260]],
  start: 0.83,
  shortcut: [],
  items: [],
};

export function cornerAt(x: number, y: number, radius?: number): Corner {
  const inside = (value: number, size: number): number =>
    Math.round(clamp(value, MARGIN, size - MARGIN));
  const point = [inside(x, WORLD.width), inside(y, WORLD.height)] as const;
  return radius === undefined ? point : [...point, Math.round(radius)];
}

/** Puts the finish line well along the longest straight, so that the grid fits behind it. */
export function startOn(road: readonly Piece[]): number {
  const [lap, crossings] = [lapOf(road), crossingsOf(road).flat()];
  const lineOn = ({ from, to }: Piece): number => lerp(from, to, 0.6);
  const isClear = (piece: Piece): boolean =>
    crossings.every((crossing) => lapGap(crossing, lineOn(piece) - 100, lap) > 360);
  const best = cheapest(road, (piece) => -piece.length * (isClear(piece) ? 1 : 0.1));
  return best ? within(SHARE, lineOn(best) / lap) : 0;
}

/** Each column of cells is filled between two rows, and overlaps the one before. */
function outline(random: Random): Corner[] {
  const columns = 4 + nextInt(random, 3);
  const [top, bottom]: [Corner[], Corner[]] = [[], []];
  let [from, to] = [0, 3];
  const at = (column: number, row: number): Corner => [
    lerp(MARGIN, WORLD.width - MARGIN, column / columns),
    lerp(MARGIN, WORLD.height - MARGIN, row / 3),
  ];
  for (let column = 0; column < columns; column++) {
    const nextFrom = chance(random, 0.55) ? 0 : nextInt(random, to);
    const least = Math.max(from, nextFrom) + 1;
    [from, to] = [nextFrom, chance(random, 0.55) ? 3 : least + nextInt(random, 4 - least)];
    top.push(at(column, from), at(column + 1, from));
    bottom.unshift(at(column + 1, to), at(column, to));
  }
  const all = [...top, ...bottom].filter(
    (point, index, list) => point.join() !== list[index + 1]?.join(),
  );
  return all.filter(([x, y], index) => {
    const [before, after] = [all.at(index - 1), itemAt(all, (index + 1) % all.length)];
    return !(before?.[0] === x && after[0] === x) && !(before?.[1] === y && after[1] === y);
  });
}

function dealRoad(random: Random, crosses: boolean): Corner[] {
  const shake = (): number => between(random, -90, 90);
  const corners = outline(random)
    .filter(() => chance(random, 0.85))
    .map(([x, y]) => cornerAt(x + shake(), y + shake(), between(random, 160, 260)));
  if (!crosses) return chance(random, 0.5) ? corners : corners.reverse();
  // Running one end of the loop backward twists it into a figure of eight.
  const [from, count] = [1 + nextInt(random, corners.length), 2 + nextInt(random, 4)];
  return [
    ...corners.slice(0, from),
    ...corners.slice(from, from + count).reverse(),
    ...corners.slice(from + count),
  ];
}

export function surprise(seed: number, name = ''): Design {
  const random = createRandom(seed, 'surprise');
  const plain = { ...STARTER, name, theme: pick(random, THEME_IDS) };
  const crosses = chance(random, 0.3);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const road = dealRoad(random, crosses && attempt < ATTEMPTS / 2);
    const line = road.length >= 7 && roadLine({ road, start: 0 });
    if (!line) continue;
    const pieces = roadPieces(line);
    if (lapOf(pieces) < GOOD_LAP.least || lapOf(pieces) > GOOD_LAP.most) continue;
    const design = { ...plain, road, start: startOn(pieces) };
    if (roadProblems(roadPieces(roadLine(design) ?? line)).length === 0)
      return furnish(design, seed);
  }
  return furnish(plain, seed);
}
