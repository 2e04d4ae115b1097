import { lerp } from '../../sim/math.ts';
import { distance, type Point } from '../../sim/vector.ts';

/** Where something was on the last two ticks, so that a view can draw it in between. */
export class Trail {
  private before: Point;
  private now: Point;

  /** A jump longer than `teleport` is shown at once rather than slid. */
  constructor(
    { x, y }: Point,
    private readonly teleport = Infinity,
  ) {
    this.before = this.now = { x, y };
  }

  /** Call once a tick. */
  follow({ x, y }: Point): void {
    const next = { x, y };
    this.before = distance(this.now, next) > this.teleport ? next : this.now;
    this.now = next;
  }

  at(alpha: number): Point {
    return { x: lerp(this.before.x, this.now.x, alpha), y: lerp(this.before.y, this.now.y, alpha) };
  }

  /** How far it moved in the latest tick. */
  get speed(): number {
    return distance(this.before, this.now);
  }
}
