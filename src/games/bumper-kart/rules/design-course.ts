import { buildCourse, type Course } from './course.ts';
import type { ThemeId } from './state.ts';
import type { BumperPlan, FloorPlan, Furniture } from './tracks.ts';
import { ROAD_HALF_WIDTH } from './tuning.ts';
import { keyOf } from './design-code.ts';
import type { Design, Item } from './design.ts';
import { roadLine, shortcutLine } from './design-lines.ts';

const GRIP: Readonly<Record<ThemeId, number>> = {
  fairground: 1,
  dock: 1,
  'ice-rink': 0.68,
  canyon: 0.9,
  moon: 0.78,
};

export function furnitureOf(items: readonly Item[]): Furniture {
  return {
    stacks: items.flatMap((item) =>
      'of' in item ? [[item.at, item.side, item.kind, item.size, item.of] as const] : [],
    ),
    coinRows: items.flatMap((item) =>
      item.kind === 'coins' ? [[item.at, item.left, item.middle, item.right] as const] : [],
    ),
    bumpers: items.flatMap((item): BumperPlan[] => {
      if (item.kind !== 'bumper') return [];
      const { at, side, radius, swing: reach, seconds } = item;
      return [{ at, side, radius, swing: reach > 0 ? { reach, seconds } : undefined }];
    }),
    floors: items.flatMap((item): FloorPlan[] =>
      item.kind === 'turntable' || item.kind === 'belt' || item.kind === 'slick'
        ? [{ side: 0, radius: ROAD_HALF_WIDTH, direction: 1, ...item }]
        : [],
    ),
  };
}

/** Undefined where the corners make no loop. */
export function courseFor(design: Design, id = keyOf(design)): Course | undefined {
  const { name: label, theme } = design;
  const line = roadLine(design);
  const plan = { label, theme, grip: GRIP[theme], ...furnitureOf(design.items) };
  return line && buildCourse(id, plan, line, shortcutLine(line, design.shortcut));
}
