import { COLOR } from '../../../framework/theme.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { Point } from '../../../sim/vector.ts';
import { Trail } from '../../kit/trail.ts';
import { toWorld } from '../../maze/view/camera.ts';
import type { Paint } from '../../view.ts';
import { isThrough, type State } from '../rules/state.ts';
import { drawPuppet, MOUSE } from './puppets.ts';

/** An earlier run on the same seed: where it is, and when it opened each door. */
export class Ghost {
  /** Ticks on its clock; undefined when there is no ghost. */
  private time: number | undefined;
  private readonly doorTimes = new Map<number, number>();
  /** Set while it is in the hero's maze. */
  private nearby: { readonly trail: Trail; readonly state: State } | undefined;

  tick({ level, retries }: State, ghost: State | undefined): void {
    this.time = ghost?.time ?? this.time;
    if (ghost && isThrough(ghost)) this.doorTimes.set(ghost.level, ghost.time);
    const sharesMaze = ghost?.level === level && ghost.retries === retries && !isThrough(ghost);
    this.nearby = sharesMaze
      ? { trail: this.nearby?.trail ?? new Trail(ghost.player), state: ghost }
      : undefined;
    this.nearby?.trail.follow(this.nearby.state.player);
  }

  /** In tiles; undefined while it is in another maze. */
  at(alpha: number): Point | undefined {
    return this.nearby?.trail.at(alpha);
  }

  /** How the race stands at a door that the hero has just opened. */
  splitAt({ level, time }: State): string | undefined {
    const doorTime = this.doorTimes.get(level);
    // Cards stop the clock, so a ghost that has seen more of them may yet get here in less time.
    if (doorTime === undefined) return (this.time ?? 0) >= time ? 'Ahead of the ghost!' : undefined;
    const gap = (Math.abs(time - doorTime) / TICKS_PER_SECOND).toFixed(1);
    if (Number(gap) === 0) return 'Level with the ghost';
    return `${gap} s ${time > doorTime ? 'behind' : 'ahead of'} the ghost`;
  }

  draw(paint: Paint, alpha: number, clock: number): void {
    if (!this.nearby) return;
    const { trail, state } = this.nearby;
    const at = toWorld(trail.at(alpha));
    const posture = { heading: state.player.heading, running: trail.speed > 0, clock, alpha: 0.5 };
    paint.oval(at.x, at.y + 15, 22, 9, `${COLOR.sky}66`);
    drawPuppet(paint, MOUSE, at, posture);
    paint.icon('key-master/ghost', at.x, at.y - 56 + Math.sin(clock * 0.1) * 2, 22);
  }
}
