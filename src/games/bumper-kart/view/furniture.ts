// What lies or moves on the road, other than the karts.
import { easeOutBack } from '../../../framework/ease.ts';
import { inset, type Rect } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { wrap } from '../../../sim/math.ts';
import type { Point } from '../../../sim/vector.ts';
import type { Paint } from '../../view.ts';
import type { Course, Floor } from '../rules/course.ts';
import { DT } from '../rules/driving.ts';
import { spotOn } from '../rules/geometry.ts';
import { bumperAt } from '../rules/hazards.ts';
import type { Prop, PropKind, State } from '../rules/state.ts';
import { FLOOR, PROPS, WORLD } from '../rules/tuning.ts';
import { alongRoad, traceChevron } from './ground.ts';
import type { Sizes } from './sizes.ts';
import { THEMES } from './themes.ts';

/** One frame's drawing of the world. */
export interface Frame {
  readonly paint: Paint;
  /** Ticks of animation, with the fraction between ticks. */
  readonly time: number;
  /** From 0 to 1: how far the picture is behind the latest tick. */
  readonly lag: number;
  /** Undoes the camera's turn, for what must stand upright. */
  readonly upright: number;
  readonly sizes: Sizes;
  readonly inSight: (point: Point, radius: number) => boolean;
}

export const SHADOW = '#1b153048';
const WRECK_FRAMES: Readonly<Record<PropKind, number>> = { crate: 0, barrel: 1, cone: 2, fence: 3 };
/** From a prop's middle to the edge of its picture, wrecked or not. */
const PROP_REACH = 36;
const PATCH = 200;
const BELT_PITCH = 52;

function drawTurntable(paint: Paint, { x, y, radius, direction }: Floor, seconds: number): void {
  const { ctx } = paint;
  paint.cached(
    'bumper-kart/turntable',
    { x: x - radius - 4, y: y - radius - 4, w: 2 * radius + 8, h: 2 * radius + 8 },
    (still) => {
      still.oval(x, y, radius, radius, COLOR.plum, 4);
    },
  );
  const turned = seconds * FLOOR.turntableSpin * direction;
  ctx.beginPath();
  for (let wedge = 0; wedge < 6; wedge++) {
    const from = turned + (wedge * Math.PI) / 3;
    ctx.moveTo(x, y);
    ctx.arc(x, y, radius - 8, from, from + Math.PI / 6);
  }
  paint.fillPath('#a465b8');
  paint.icon('bumper-kart/spark', x, y, 70, { rotation: turned });
}

function drawBelt(paint: Paint, floor: Floor, seconds: number): void {
  const { radius, direction, dx, dy } = floor;
  const shift = wrap(seconds * FLOOR.beltSpeed, BELT_PITCH);
  alongRoad(paint, { ...floor, dx: -dy * direction, dy: dx * direction }, () => {
    paint.ctx.beginPath();
    for (let x = shift - radius; x < radius; x += BELT_PITCH) {
      const depth = Math.min(22, x + radius);
      for (const y of [-44, 44]) traceChevron(paint, { x, y }, depth, depth * 1.4);
    }
    paint.strokePath(COLOR.gold, 6);
  });
}

export function drawFloors(
  { paint, lag, inSight }: Frame,
  { floors }: Course,
  clock: number,
): void {
  const seconds = Math.max(0, clock - lag) * DT;
  for (const floor of floors) {
    if (!inSight(floor, floor.radius)) continue;
    if (floor.kind === 'turntable') drawTurntable(paint, floor, seconds);
    if (floor.kind === 'belt') drawBelt(paint, floor, seconds);
  }
}

/** The upright box that holds some points, with a margin. */
export function boxAround(points: readonly Point[], margin: number): Rect {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return inset({ x, y, w: Math.max(...xs) - x, h: Math.max(...ys) - y }, -margin);
}

function drawProp(paint: Paint, prop: Prop, lag = 0): void {
  const { kind, vx, vy, angle: rotation, damage } = prop;
  const [x, y] = [prop.x - vx * lag * DT, prop.y - vy * lag * DT];
  if (prop.smashed) {
    paint.sprite('bumper-kart/wreck', x, y, { frame: WRECK_FRAMES[kind], rotation, alpha: 0.6 });
    return;
  }
  const { radius } = PROPS[kind];
  if (kind !== 'fence') paint.oval(x + 4, y + 6, radius, radius, SHADOW);
  paint.sprite(`bumper-kart/${kind}`, x, y, { frame: damage > 0 ? 1 : 0, rotation });
}

/** Most props lie still, so each patch of the world has one picture of those within it. */
export function drawProps({ paint, lag, inSight }: Frame, { props }: Pick<State, 'props'>): void {
  const isMoving = ({ smashed, vx, vy }: Prop): boolean => !smashed && (vx !== 0 || vy !== 0);
  const patches = new Map<number, Prop[]>();
  for (const prop of props) {
    if (isMoving(prop) || !inSight(prop, PATCH + PROP_REACH)) continue;
    const patch = Math.floor(prop.y / PATCH) * WORLD.width + Math.floor(prop.x / PATCH);
    const others = patches.get(patch) ?? [];
    patches.set(patch, prop.smashed ? [prop, ...others] : [...others, prop]);
  }
  for (const [patch, resting] of patches) {
    // In a plain sum, one wrecked fence would pass for its neighbour.
    const edition = resting.reduce((sum, prop) => sum * 1.1 + signatureOf(prop), 0);
    const draw = (still: Paint): void => resting.forEach((prop) => drawProp(still, prop));
    paint.cached(`bumper-kart/props/${patch}`, boxAround(resting, PROP_REACH), draw, {
      edition,
    });
  }
  for (const prop of props) if (isMoving(prop) && inSight(prop, 30)) drawProp(paint, prop, lag);
}

/** A number that changes with a prop's place or looks. */
function signatureOf({ kind, x, y, angle, damage, smashed }: Prop): number {
  return x + y * Math.PI + angle + (smashed ? -Math.E : damage) + WRECK_FRAMES[kind] * Math.SQRT2;
}

export function drawCoins(
  { paint, time, upright, sizes, inSight }: Frame,
  { coins }: Pick<State, 'coins'>,
): void {
  for (const [index, coin] of coins.entries()) {
    const { x, y, kind, backIn } = coin;
    if (!inSight(coin, 30)) continue;
    paint.oval(x + 3, y + 6, 14, 14, backIn > 0 ? '#1b153020' : SHADOW);
    if (backIn > 20) continue;
    paint.sprite(`bumper-kart/coin-${kind}`, x, y, {
      scale: sizes.coin * easeOutBack(1 - backIn / 20),
      scaleX: 0.22 + 0.78 * Math.abs(Math.cos(time * 0.06 + index)),
      rotation: upright,
    });
  }
}

/** `ring` says how much the bumper at a place is still quivering from a hit. */
export function drawBumpers(
  frame: Frame,
  { bumpers, plan }: Course,
  clock: number,
  ring: (at: Point) => number,
): void {
  const { paint, lag, inSight } = frame;
  const { ctx } = paint;
  for (const bumper of bumpers) {
    if (!inSight(bumper, 220)) continue;
    const { x, y } = bumperAt(bumper, Math.max(0, clock - lag));
    const { radius, swing } = bumper;
    if (swing) {
      // Its path is marked, so that it is no surprise.
      ctx.beginPath();
      for (const end of [-1, 1].map((sign) => spotOn(bumper, 0, sign * swing.reach))) {
        ctx.lineTo(end.x, end.y);
      }
      paint.strokePath('#ef476f40', radius * 1.6);
    }
    paint.oval(x + 5, y + 8, radius, radius, SHADOW);
    const size = radius * 2.25 * (1 + 0.3 * ring({ x, y }));
    paint.icon(THEMES[plan.theme].bumper, x, y, size, { rotation: swing ? (x + y) / 160 : 0 });
  }
}
