// Whether a design can be raced. The editor, the command line and the code screen all ask here.
import { itemAt } from '../../../sim/list.ts';
import { lerp } from '../../../sim/math.ts';
import { msg } from '../../../sim/message.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import { roadSpot, roomAt, spotAt, type Course } from '../rules/course.ts';
import { furnitureOf } from '../rules/design-course.ts';
import type { Design, Item, Problem } from '../rules/design.ts';
import { pointOf } from '../rules/design-lines.ts';
import { roomIn, spotOn } from '../rules/geometry.ts';
import { gridSlot, stack } from '../rules/layout.ts';
import { COIN, KART, PROPS, ROAD_HALF_WIDTH, SHORTCUT_HALF_WIDTH } from '../rules/tuning.ts';
import { isOffField, lapGap, marksAt, roadProblems } from './check-road.ts';

export interface Disc extends Point {
  readonly radius: number;
}

export const NO_LOOP = {
  text: msg('A road needs three corners that are not in one straight line.'),
};
/** Beyond these a kart's progress would leap further than the rules can follow it. */
const CUT = { mostStretch: 3, mostShare: 0.4 };
/** The part of a shortcut that its barricade stands in. */
const BARRED = { from: 0.35, to: 0.65 };
const CUT_SAMPLES = 20;
const GRID_CLEARANCE = KART.length / 2 + 8;

export function spotOfItem(course: Course, item: Item): ReturnType<typeof roadSpot> {
  return roadSpot(course, item.at * course.lapLength, 'side' in item ? item.side : 0);
}

/** The ground that an item takes up. */
export function discsOf(course: Course, item: Item): Disc[] {
  const spot = spotOfItem(course, item);
  const across = (sides: number[], radius: number): Disc[] =>
    sides.map((side) => ({ ...spotOn(spot, 0, side), radius }));
  if (item.kind === 'coins') return across([-COIN.spacing, 0, COIN.spacing], COIN.reach / 2);
  if (item.kind === 'bumper')
    return across(
      [-1, -0.5, 0, 0.5, 1].map((share) => share * item.swing),
      item.radius,
    );
  if (item.kind === 'belt') return across([0], ROAD_HALF_WIDTH);
  if ('radius' in item) return across([0], item.radius);
  const props = stack(course, itemAt(furnitureOf([item]).stacks, 0));
  return props.map(({ x, y }) => ({ x, y, radius: PROPS[item.of].radius }));
}

export function itemProblem(course: Course, item: Item): string | undefined {
  const discs = discsOf(course, item);
  const grid = [0, 1, 2, 3].map((slot) => gridSlot(course, slot).spot);
  const blocks = (disc: Disc): boolean =>
    grid.some((slot) => distance(slot, disc) < disc.radius + GRID_CLEARANCE);
  if (discs.some(blocks)) return msg('This blocks the starting grid. Move it, or move the start.');
  if ('of' in item && discs.some((disc) => roomAt(course, disc) < disc.radius - 4)) {
    return msg('This sticks out through the wall. Move it in, or make it smaller.');
  }
  if (item.kind !== 'turntable') return undefined;
  const [plaza, { lapLength }] = [itemAt(discs, 0), course];
  if (isOffField(plaza, plaza.radius)) return msg('This turntable runs off the field.');
  const touches = [...course.road, ...course.shortcut].some(
    (piece) =>
      -roomIn(piece, plaza) < plaza.radius + 8 &&
      (piece.halfWidth < ROAD_HALF_WIDTH ||
        lapGap((piece.from + piece.to) / 2, item.at * lapLength, lapLength) >
          piece.length / 2 + 520),
  );
  return touches ? msg('This turntable breaks into another stretch of road.') : undefined;
}

export function shortcutProblem({
  road,
  shortcut,
  cut,
  lapLength,
}: Pick<Course, 'road' | 'shortcut' | 'cut' | 'lapLength'>): string | undefined {
  const skipped = cut.to - cut.from;
  if (shortcut.length === 0 || skipped <= cut.length) return msg('This shortcut saves nothing.');
  if (skipped > lapLength / 2)
    return msg('A shortcut cannot skip the finish line, or half the lap.');
  if (skipped > Math.min(cut.length * CUT.mostStretch, lapLength * CUT.mostShare)) {
    return msg('This shortcut skips too much of the lap.');
  }
  for (let sample = 0; sample <= CUT_SAMPLES; sample++) {
    const share = sample / CUT_SAMPLES;
    const spot = spotAt(shortcut, lerp(cut.from, cut.to, share));
    const end = share < 0.5 ? cut.from : cut.to;
    const isBarred = share >= BARRED.from && share <= BARRED.to;
    if (isOffField(spot, SHORTCUT_HALF_WIDTH)) return msg('The shortcut runs off the field.');
    for (const piece of road) {
      const gap = -roomIn(piece, spot);
      if (gap > SHORTCUT_HALF_WIDTH) continue;
      if (lapGap((piece.from + piece.to) / 2, end, lapLength) > piece.length / 2 + skipped) {
        return msg('The shortcut runs into another stretch of road.');
      }
      if (isBarred && gap < 30) return msg('This shortcut needs more open ground to cross.');
    }
  }
  return undefined;
}

/** `course` is the design's own. */
export function problemsOf(design: Design, course: Course | undefined): Problem[] {
  if (!course) return [NO_LOOP];
  const ofRoad = roadProblems(course.road);
  // What stands on a road may well come right when the road does.
  if (ofRoad.length > 0) return ofRoad;
  const [mouth] = design.shortcut;
  const ofShortcut = mouth && shortcutProblem(course);
  const { from, to } = course.cut;
  const middle = (end: Point): Point =>
    course.shortcut.length > 0 ? spotAt(course.shortcut, (from + to) / 2) : end;
  return [
    ...(ofShortcut ? marksAt(ofShortcut, [middle(pointOf(mouth))]) : []),
    ...design.items.flatMap((item) => {
      const text = itemProblem(course, item);
      return text ? marksAt(text, [spotOfItem(course, item)]) : [];
    }),
  ];
}
