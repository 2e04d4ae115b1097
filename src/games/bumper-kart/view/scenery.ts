// Scatters a theme's scenery over whatever the road leaves free.
import { contains, inset, type Rect } from '../../../framework/rect.ts';
import { between, chance, createRandom, nextInt, pick } from '../../../sim/random.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import type { Paint, SpriteName } from '../../view.ts';
import { COURSES, roadSpot } from '../rules/course.ts';
import { roomIn, type Piece } from '../rules/geometry.ts';
import type { TrackId } from '../rules/state.ts';
import { ROAD_HALF_WIDTH, WORLD } from '../rules/tuning.ts';
import { THEMES } from './themes.ts';

export interface Ornament extends Point {
  readonly sprite: SpriteName;
  readonly frame: number;
  readonly scale: number;
  readonly radius: number;
}

export interface Scenery {
  /** Back to front. */
  readonly ornaments: readonly Ornament[];
  /** The spectators by the finish line, who jump and so are not cached. */
  readonly crowd: readonly Ornament[];
}

export const WORLD_RECT: Rect = { x: 0, y: 0, w: WORLD.width, h: WORLD.height };
export const KERB = 16;
/** Scenery sinks into the ground's colour, so that only what can be hit has a black outline. */
export const SCENERY_ALPHA = 0.68;
const SPACING = 62;
const SCATTERED = inset(WORLD_RECT, -560);

function distanceFrom(pieces: readonly Piece[], point: Point): number {
  return pieces.reduce((least, piece) => Math.min(least, -roomIn(piece, point)), Infinity);
}

export function plantScenery(paint: Paint, track: TrackId): Scenery {
  const [course, theme] = [COURSES[track], THEMES[track]];
  const random = createRandom(0, `scenery at ${track}`);
  const ornament = (sprite: SpriteName, { x, y }: Point, scale: number): Ornament => {
    const { width, height } = paint.sizeOf(sprite);
    const radius = Math.max(width, height) * scale * 0.44;
    return { sprite, x, y, scale, radius, frame: nextInt(random, 4) };
  };
  const crowd = Array.from({ length: 16 }, (_, index) => {
    const side = (index % 2 ? 1 : -1) * (ROAD_HALF_WIDTH + KERB + 28);
    return ornament(theme.crowd, roadSpot(course, index * 24 - 230, side), 1);
  });
  const ornaments = theme.landmarks.map(([sprite, x, y, scale]) =>
    ornament(sprite, { x, y }, scale),
  );

  for (let y = SCATTERED.y; y < SCATTERED.y + SCATTERED.h; y += SPACING) {
    for (let x = SCATTERED.x; x < SCATTERED.x + SCATTERED.w; x += SPACING) {
      const at = { x: x + between(random, 0, SPACING), y: y + between(random, 0, SPACING) };
      const yardDepth = (depth: number): boolean =>
        theme.yards.some((yard) => contains(inset(yard, depth), at));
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
  return { ornaments: ornaments.sort((a, b) => a.y - b.y), crowd };
}
