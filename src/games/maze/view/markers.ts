import { contains, inset, type Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { clamp } from '../../../sim/math.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import type { Paint, SpriteName } from '../../view.ts';

/** Where markers may stand, in interface units. */
export interface MarkerField {
  readonly area: Rect;
  /** The player's place on the screen: markers point away from here. */
  readonly from: Readonly<Point>;
  /** Parts of the display that markers stop short of. */
  readonly avoid: readonly Rect[];
  /** Figures that markers stop short of too, but that hide nothing themselves. */
  readonly spare?: readonly Rect[];
}

export interface Marker {
  /** On the screen, or beyond it: see `tileOnScreen`. */
  readonly target: Readonly<Point>;
  readonly icon: SpriteName;
  readonly color: string;
  readonly scale?: number;
  /** Half the target's width, so that it is marked as soon as any of it is out of view. */
  readonly radius?: number;
}

const RADIUS = 21;
/** From a marker's middle to the tip of its pointer. */
const REACH = 34;
const FADE_DISTANCE = 30;
const RETREAT_STEP = 2;

/** Where the line to a target leaves the field; undefined while the target is in plain view. */
export function markerSpot(
  field: MarkerField,
  target: Readonly<Point>,
  radius = 0,
): Point | undefined {
  const { area, from, avoid, spare = [] } = field;
  const isCovered = avoid.some((rect) => contains(inset(rect, -radius), target));
  if (contains(inset(area, radius), target) && !isCovered) return undefined;
  const room = inset(area, REACH);
  const keptClear = [...avoid, ...spare].map((rect) => inset(rect, -REACH));
  // Starting within the room keeps a marker on screen when the player is at the very edge.
  const start = {
    x: clamp(from.x, room.x, room.x + room.w),
    y: clamp(from.y, room.y, room.y + room.h),
  };
  const [dx, dy] = [target.x - start.x, target.y - start.y];
  const shareWithin = (delta: number, low: number, span: number): number =>
    delta === 0 ? 1 : (delta > 0 ? low + span : low) / delta;
  const step = RETREAT_STEP / Math.max(1, distance(start, target));
  const furthest = Math.min(
    // Short of the target, so as not to cover what shows of it.
    radius > 0 ? 1 - (REACH + radius) / Math.max(1, distance(start, target)) : 1,
    shareWithin(dx, room.x - start.x, room.w),
    shareWithin(dy, room.y - start.y, room.h),
  );
  for (let share = furthest; share > 0; share -= step) {
    const spot = { x: start.x + dx * share, y: start.y + dy * share };
    if (!keptClear.some((rect) => contains(rect, spot))) return spot;
  }
  return start;
}

/** A badge at the edge of the field that points to something out of view. */
export function drawMarker(paint: Paint, field: MarkerField, marker: Marker): void {
  const { target, icon, color, scale = 1, radius } = marker;
  const spot = markerSpot(field, target, radius);
  if (!spot) return;
  const angle = Math.atan2(target.y - spot.y, target.x - spot.x);
  const alpha = clamp((distance(spot, target) - REACH) / FADE_DISTANCE + 0.3, 0.3, 1);
  paint.at(spot.x, spot.y, { scale, alpha }, () => {
    const { ctx } = paint;
    ctx.beginPath();
    ctx.arc(0, 0, RADIUS, angle + 0.7, angle - 0.7);
    ctx.lineTo(Math.cos(angle) * REACH, Math.sin(angle) * REACH);
    ctx.closePath();
    paint.fillPath(color, 3);
    paint.oval(0, 0, RADIUS - 4, RADIUS - 4, COLOR.night);
    paint.icon(icon, 0, 0, RADIUS * 1.5);
  });
}
