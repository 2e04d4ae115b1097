// Finds the shortcuts that a road has room for.
import { distance } from '../../../sim/vector.ts';
import { roadSpot, type Course } from '../rules/course.ts';
import { toPieces, type Corner, type Spot } from '../rules/geometry.ts';
import { SHORTCUT_HALF_WIDTH } from '../rules/tuning.ts';
import { crossingsOf } from './check-road.ts';
import { shortcutProblem } from './check.ts';

const STEP = 70;
/** Fences and a rough floor cost about the least of these, and the most would decide every race. */
const SAVING = { least: 200, best: 320, most: 620 };
const LENGTH = { least: 420, most: 1100 };
/** The cosine of the sharpest turn into or out of one. */
const SHARPEST = 0.35;
const CLEAR_OF_GRID = 320;

export interface Shortcut {
  readonly ends: readonly [Corner, Corner];
  /** The lower the better. */
  readonly cost: number;
}

export function shortcutsOf(course: Course): Shortcut[] {
  const { road, lapLength } = course;
  const crossings = crossingsOf(road).flat();
  const mouths: (Spot & { along: number })[] = [];
  for (let along = CLEAR_OF_GRID; along < lapLength - CLEAR_OF_GRID; along += STEP) {
    const isClear = crossings.every((crossing) => Math.abs(crossing - along) > 260);
    if (isClear) mouths.push({ ...roadSpot(course, along), along });
  }
  const corner = ({ x, y }: Spot): Corner => [Math.round(x), Math.round(y)];
  return mouths.flatMap((a) =>
    mouths.flatMap((b): Shortcut[] => {
      const length = distance(a, b);
      const saving = b.along - a.along - length;
      if (saving < SAVING.least || saving > SAVING.most) return [];
      if (length < LENGTH.least || length > LENGTH.most) return [];
      const inLine = ({ dx, dy }: Spot): number => ((b.x - a.x) * dx + (b.y - a.y) * dy) / length;
      const ease = Math.min(inLine(a), inLine(b));
      if (ease < SHARPEST) return [];
      const shortcut = toPieces([a, b], SHORTCUT_HALF_WIDTH, a.along, b.along);
      const cut = { from: a.along, to: b.along, length };
      if (shortcutProblem({ road, lapLength, shortcut, cut })) return [];
      return [{ ends: [corner(a), corner(b)], cost: Math.abs(saving - SAVING.best) - ease * 400 }];
    }),
  );
}
