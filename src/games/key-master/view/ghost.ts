import type { Translate } from '../../../framework/language.ts';
import { COLOR } from '../../../framework/theme.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { Point } from '../../../sim/vector.ts';
import { Trail } from '../../kit/trail.ts';
import { toWorld } from '../../maze/view/camera.ts';
import type { Paint } from '../../view.ts';
import { isThrough } from '../rules/chase/state.ts';
import { RULES } from '../rules/rules.ts';
import { isGauntlet, type State } from '../rules/state.ts';
import { drawPuppet, MOUSE } from './puppets.ts';

/** An earlier run on the same seed: where it is, and how it is doing. */
export class Ghost {
  /** As it was last seen; undefined when there is no ghost. */
  private latest: State | undefined;
  /** Ticks on Classic's clock at each door. */
  private readonly doorTimes = new Map<number, number>();
  /** Set while it is in the hero's maze. */
  private nearby: { readonly trail: Trail; readonly state: State } | undefined;

  tick({ level, retries }: State, ghost: State | undefined): void {
    this.latest = ghost ?? this.latest;
    if (ghost && !isGauntlet(ghost) && isThrough(ghost))
      this.doorTimes.set(ghost.level, ghost.time);
    // Classic deals a new maze for each try, and the gauntlet only for each floor.
    const sharesMaze =
      ghost?.level === level &&
      (isGauntlet(ghost) || ghost.retries === retries) &&
      !isThrough(ghost);
    this.nearby = sharesMaze
      ? { trail: this.nearby?.trail ?? new Trail(ghost.player, 1), state: ghost }
      : undefined;
    this.nearby?.trail.follow(this.nearby.state.player);
  }

  /** In tiles; undefined while it is in another maze. */
  at(alpha: number): Point | undefined {
    return this.nearby?.trail.at(alpha);
  }

  /** How the race stands at a door that the hero has just opened. */
  splitAt(state: State, t: Translate): string | undefined {
    const ghost = this.latest;
    if (!ghost) return undefined;
    if (isGauntlet(state) || isGauntlet(ghost)) {
      const lead = RULES.score(state) - RULES.score(ghost);
      if (lead === 0) return t('Level with the ghost');
      return lead > 0
        ? t.plural('{count} point ahead of the ghost', '{count} points ahead of the ghost', lead)
        : t.plural('{count} point behind the ghost', '{count} points behind the ghost', -lead);
    }
    const { level, time } = state;
    const doorTime = this.doorTimes.get(level);
    // Cards stop the clock, so a ghost that has seen more of them may yet get here in less time.
    if (doorTime === undefined) {
      return ghost.level <= level && ghost.time >= time ? t('Ahead of the ghost!') : undefined;
    }
    const gap = Math.abs(time - doorTime) / TICKS_PER_SECOND;
    if (gap < 0.05) return t('Level with the ghost');
    const seconds = t.number(gap, 1);
    return time > doorTime
      ? t('{seconds} s behind the ghost', { seconds })
      : t('{seconds} s ahead of the ghost', { seconds });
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
