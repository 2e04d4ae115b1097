// Scatters a theme's scenery over whatever the road leaves free.
import { contains, inset } from '../../../framework/rect.ts';
import { between, chance, createRandom, nextInt, pick } from '../../../sim/random.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import type { Paint, SpriteName } from '../../view.ts';
import { roadSpot, type Course } from '../rules/course.ts';
import { ROAD_HALF_WIDTH } from '../rules/tuning.ts';
import { distanceFrom, siteOf, WORLD_RECT, type Site } from './sites.ts';
import { THEMES } from './themes.ts';

interface Ornament extends Point {
  readonly sprite: SpriteName;
  readonly frame: number;
  readonly scale: number;
  readonly radius: number;
}

export interface Scenery extends Site {
  /** Back to front. */
  readonly ornaments: readonly Ornament[];
  /** The spectators by the finish line, who jump and so are not cached. */
  readonly crowd: readonly Ornament[];
}

export const KERB = 16;
/** Scenery sinks into the ground's colour, so that only what can be hit has a black outline. */
export const SCENERY_ALPHA = 0.68;
const SPACING = 62;
const SCATTERED = inset(WORLD_RECT, -560);

export function plantScenery(paint: Paint, course: Course): Scenery {
  const [site, theme] = [siteOf(paint, course), THEMES[course.plan.theme]];
  let random = createRandom(0, 'landmarks');
  const ornament = (sprite: SpriteName, { x, y }: Point, scale: number): Ornament => {
    const { width, height } = paint.sizeOf(sprite);
    const radius = Math.max(width, height) * scale * 0.44;
    return { sprite, x, y, scale, radius, frame: nextInt(random, 4) };
  };
  const crowd = Array.from({ length: 16 }, (_, index) => {
    const side = (index % 2 ? 1 : -1) * (ROAD_HALF_WIDTH + KERB + 28);
    return ornament(theme.crowd, roadSpot(course, index * 24 - 230, side), 1);
  }).filter((fan) => distanceFrom(course.pieces, fan) > KERB);
  const ornaments = site.landmarks.map(([sprite, x, y, scale]) =>
    ornament(sprite, { x, y }, scale),
  );

  for (let y = SCATTERED.y; y < SCATTERED.y + SCATTERED.h; y += SPACING) {
    for (let x = SCATTERED.x; x < SCATTERED.x + SCATTERED.w; x += SPACING) {
      // Each spot has its own stream, so that an edit to a road moves only the scenery near it.
      random = createRandom(x, course.plan.theme, y);
      const at = { x: x + between(random, 0, SPACING), y: y + between(random, 0, SPACING) };
      const yardDepth = (depth: number): boolean =>
        site.yards.some((yard) => contains(inset(yard, depth), at));
      const fromVerge = distanceFrom(course.road, at) - theme.verge.width;
      const onVerge = fromVerge < -8 || yardDepth(40);
      if (!onVerge && (fromVerge < 30 || yardDepth(-50))) continue;
      if (!chance(random, onVerge ? 0.45 : theme.density)) continue;
      const next = ornament(pick(random, onVerge ? theme.onVerge : theme.onGround), at, 1.1);
      const crowds = (other: Ornament): boolean => distance(other, at) < other.radius + next.radius;
      if (distanceFrom(course.pieces, at) < next.radius + KERB) continue;
      if (!ornaments.some(crowds) && !crowd.some(crowds)) ornaments.push(next);
    }
  }
  return { ...site, ornaments: ornaments.sort((a, b) => a.y - b.y), crowd };
}
