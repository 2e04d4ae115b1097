// Lays out a road as the built-in ones are: a shortcut, the theme's hazards, coins, then props.
import { cheapest, itemAt } from '../../../sim/list.ts';
import { between, chance, createRandom, pick, shuffled, type Random } from '../../../sim/random.ts';
import { distance } from '../../../sim/vector.ts';
import { roadSpot, type Course } from '../rules/course.ts';
import { courseFor } from '../rules/design-course.ts';
import { createItem, type Design, type Item, type ItemKind } from '../rules/design.ts';
import type { ThemeId } from '../rules/state.ts';
import { crossingsOf, roadProblems } from './check-road.ts';
import { discsOf, itemProblem, problemsOf, type Disc } from './check.ts';
import { shortcutsOf } from './shortcuts.ts';

type Wish = readonly [kind: ItemKind, values?: Readonly<Record<string, unknown>>];

const SWEEPER: Wish = ['bumper', { radius: 32, swing: 90 }];
const post = (side: number): Wish => ['bumper', { side, radius: 26 }];
const HAZARDS: Readonly<Record<ThemeId, readonly Wish[]>> = {
  fairground: [['turntable', { radius: 144 }], post(-76), post(76)],
  dock: [['belt'], ['belt', { direction: -1 }], SWEEPER],
  'ice-rink': [['slick', { side: 26 }], SWEEPER, ['slick', { side: -26 }], ['slick']],
  canyon: [SWEEPER, post(72), post(-72), SWEEPER],
  moon: [['turntable'], ['belt'], ['turntable', { direction: -1 }], post(74)],
};
const STACKS: readonly Wish[] = [
  ['pile', { of: 'crate' }],
  ['line', { of: 'cone', size: 5 }],
  ['pile', { of: 'barrel' }],
  ['pile', { of: 'crate' }],
  ['line', { of: 'fence' }],
  ['pile', { of: 'cone' }],
];
/** The open road after the line, before it, and about each item and junction. */
const CLEAR = { afterLine: 280, beforeLine: 440, item: 80, junction: 190 };
/** Units of lap for each stack, each row of coins and each hazard. */
const EVERY = { stack: 520, coins: 2100, hazard: 1500 };

/** Positive where the road ahead turns right. */
function bendAt(course: Course, along: number): number {
  const [a, b] = [roadSpot(course, along - 120), roadSpot(course, along + 160)];
  return a.dx * b.dy - a.dy * b.dx;
}

function furnitureFor(course: Course, random: Random): Item[] {
  const { lapLength, cut, plan } = course;
  const junctions = [...crossingsOf(course.road).flat(), cut.from, cut.to];
  const [first, last] = [CLEAR.afterLine, lapLength - CLEAR.beforeLine];
  const [items, taken]: [Item[], Disc[]] = [[], []];

  /** Takes the nearest free place to a share of the way round. */
  function place(share: number, make: (at: number, bend: number) => Item | undefined): void {
    for (let attempt = 0; attempt < 30; attempt++) {
      const along = first + share * (last - first) + attempt * (attempt % 2 ? 30 : -30);
      if (along < first || along > last) continue;
      if (junctions.some((junction) => Math.abs(junction - along) < CLEAR.junction)) continue;
      const item = make(along / lapLength, bendAt(course, along));
      if (!item || itemProblem(course, item)) continue;
      const discs = discsOf(course, item);
      const crowds = (a: Disc): boolean =>
        taken.some((b) => distance(a, b) < a.radius + b.radius + CLEAR.item);
      if (discs.some(crowds)) continue;
      items.push(item);
      taken.push(...discs);
      return;
    }
  }
  const spread = (every: number, most: number): number[] => {
    const count = Math.min(most, Math.max(1, Math.round(lapLength / every)));
    return Array.from({ length: count }, (_, index) => (index + between(random, 0.2, 0.8)) / count);
  };

  const hazards = HAZARDS[plan.theme];
  shuffled(random, spread(EVERY.hazard, hazards.length)).forEach((share, index) => {
    const [kind, values] = itemAt(hazards, index);
    place(share, (at, bend) =>
      kind === 'turntable' || Math.abs(bend) < 0.3
        ? createItem(kind, { ...values, at })
        : undefined,
    );
  });
  for (const share of spread(EVERY.coins, 4)) {
    const [outer, middle] = shuffled(random, ['red', 'blue']);
    place(share, (at) => createItem('coins', { at, left: outer, middle, right: outer }));
  }
  spread(EVERY.stack, 14).forEach((share, index) => {
    const [kind, values] = itemAt(STACKS, index % STACKS.length);
    const anySide = pick(random, [-1, 1]);
    const out = values?.of === 'fence' ? 80 : chance(random, 0.5) ? 44 : 48;
    // On the outside of a bend, they catch only a kart that runs wide.
    place(share, (at, bend) => {
      const side = (Math.abs(bend) > 0.2 ? -Math.sign(bend) : anySide) * out;
      return createItem(kind, { ...values, at, side });
    });
  });
  return items.sort((a, b) => a.at - b.at);
}

/** Replaces all that stands on a road. A shortcut that works is kept. */
export function furnish(design: Design, seed: number): Design {
  const bare = { ...design, items: [] };
  const course = courseFor(bare);
  if (!course || roadProblems(course.road).length > 0) return design;
  const random = createRandom(seed, 'furniture');
  const keepsShortcut = bare.shortcut.length > 0 && problemsOf(bare, course).length === 0;
  const shortcut = keepsShortcut
    ? bare.shortcut
    : (cheapest(shortcutsOf(course), ({ cost }) => cost + between(random, 0, 120))?.ends ?? []);
  const cut = { ...bare, shortcut };
  // Rounding its ends to whole numbers can tip a shortcut over a limit.
  const laid = problemsOf(cut, courseFor(cut)).length === 0 ? cut : { ...bare, shortcut: [] };
  return { ...laid, items: furnitureFor(courseFor(laid) ?? course, random) };
}
