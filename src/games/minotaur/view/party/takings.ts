// What he has eaten of each waiter's at this meal, counted up beside the court.
import { arc } from '../../../../framework/ease.ts';
import { around } from '../../../../framework/rect.ts';
import { itemAt } from '../../../../sim/list.ts';
import { seatLook } from '../../../kit/seats.ts';
import { CENTRE, CORNERS } from '../../../maze/rules/arena.ts';
import { toWorld } from '../../../maze/view/camera.ts';
import type { Stage } from '../../../view.ts';
import type { Plate } from '../../rules/party/state.ts';

const SHOWN_TICKS = 80;
/** Tiles from the altar toward a seat's corner: a pillar in every maze, so nothing is hidden. */
const REACH = 2;

export class Takings {
  private readonly sums = new Map<number, { points: number; age: number }>();

  add({ seat, points }: Plate): void {
    this.sums.set(seat, { points: points + (this.sums.get(seat)?.points ?? 0), age: 0 });
  }

  tick(): void {
    for (const [seat, sum] of this.sums) if (++sum.age >= SHOWN_TICKS) this.sums.delete(seat);
  }

  draw({ paint, t, calm }: Stage): void {
    for (const [seat, { points, age }] of this.sums) {
      const corner = itemAt(CORNERS, seat);
      const { x, y } = toWorld({
        x: CENTRE.x + Math.sign(corner.x - CENTRE.x) * REACH,
        y: CENTRE.y + Math.sign(corner.y - CENTRE.y) * REACH,
      });
      const { color, letters } = seatLook(seat);
      const text = t('+{points}', { points });
      const scale = calm ? 1 : 1 + 0.35 * arc(age / 12);
      paint.at(x, y, { scale, alpha: Math.min(1, (SHOWN_TICKS - age) / 12) }, () => {
        paint.panel(around({ x: 0, y: 0 }, paint.textWidth(text, 28) + 16, 38), color, 12, 3);
        paint.text(text, 0, 0, { size: 28, color: letters, plain: true });
      });
    }
  }
}
