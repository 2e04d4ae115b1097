import type { Point } from '../../../sim/vector.ts';
import { problemsOf, spotOfItem } from '../making/check.ts';
import { roadSpot, type Course } from '../rules/course.ts';
import { courseFor } from '../rules/design-course.ts';
import { nearestOn, pointOf } from '../rules/design-lines.ts';
import type { Design, Problem } from '../rules/design.ts';

/** A design, and all that follows from it. */
export interface Draft {
  readonly design: Design;
  readonly course: Course;
  readonly problems: readonly Problem[];
}

/** Something on a track that can be selected, by its place in the design's list. */
export interface Part {
  readonly of: 'road' | 'start' | 'shortcut' | 'items';
  readonly index: number;
}

export type Handle = Part & Point;

/** Undefined where the corners make no loop, which the editor never lets happen. */
export function draftOf(design: Design): Draft | undefined {
  const course = courseFor(design);
  return course && { design, course, problems: problemsOf(design, course) };
}

export function handlesOf({ design, course }: Draft): Handle[] {
  const { road, shortcut, items } = design;
  const handles = (of: Part['of'], points: readonly Point[]): Handle[] =>
    points.map(({ x, y }, index) => ({ of, index, x, y }));
  const onRoad = (point: Point, index: number): Point =>
    index % (shortcut.length - 1) === 0 ? roadSpot(course, nearestOn(course.road, point)) : point;
  return [
    ...handles('road', road.map(pointOf)),
    ...handles('start', [roadSpot(course, 0)]),
    ...handles('shortcut', shortcut.map(pointOf).map(onRoad)),
    ...handles(
      'items',
      items.map((item) => spotOfItem(course, item)),
    ),
  ];
}

export function isSamePart(a: Part | undefined, b: Part | undefined): boolean {
  return a?.of === b?.of && a?.index === b?.index;
}
