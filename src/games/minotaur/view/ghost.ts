import { COLOR } from '../../../framework/theme.ts';
import { Trail } from '../../kit/trail.ts';
import { STEP } from '../../maze/rules/grid.ts';
import type { Paint } from '../../view.ts';
import { isLit } from '../rules/senses.ts';
import type { State } from '../rules/state.ts';
import type { Place } from './camera.ts';
import { FOOTING, WAITER_SCALE } from './characters.ts';
import { drawWaiter } from './figures.ts';

/** The waiter of an earlier run on the same seed, for as long as he is in the same maze. */
export class Ghost {
  private nearby: { readonly trail: Trail; readonly state: State } | undefined;
  private side = 1;
  private gait = 0;

  tick({ level }: State, ghost: State | undefined): void {
    if (ghost?.level !== level) {
      this.nearby = undefined;
      return;
    }
    const trail = this.nearby?.trail ?? new Trail(ghost.player);
    trail.follow(ghost.player);
    this.nearby = { trail, state: ghost };
    this.side = STEP[ghost.player.heading].x || this.side;
    this.gait += trail.speed * 4.4;
  }

  /** By torchlight he shows only within the light, or his walk would map the dark. */
  draw(paint: Paint, state: State, place: Place, alpha: number): void {
    if (!this.nearby) return;
    const { player } = this.nearby.state;
    const at = this.nearby.trail.at(alpha);
    if (!isLit(state, at)) return;
    const { x, y } = place(at);
    const gait = player.moving ? this.gait : undefined;
    paint.oval(x, y + FOOTING - 3, 26, 11, `${COLOR.sky}44`);
    paint.at(x, y + FOOTING, { scale: WAITER_SCALE, alpha: 0.4 }, () =>
      drawWaiter(paint, { face: 'calm', side: this.side, gait, tray: player.tray, sway: 0 }),
    );
  }
}
