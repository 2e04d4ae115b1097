import { centreOf } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import type { Controls } from '../controls.ts';
import { hostCorner, type Stage, type TouchButton } from '../view.ts';
import { seatLook } from './seats.ts';

const SIZE = 104;
/** The height that a resting stick takes at the foot of the screen. */
const STICK_ROOM = 140;

/**
 * A labelled button for each action that is no direction. They stand across the screen from the
 * stick, or above each person's own where two share the screen.
 */
export function thumbButtons(stage: Stage, { actions }: Controls): TouchButton[] {
  const { paint, viewport, touchSeats, leftHanded, t } = stage;
  const { safe } = viewport;
  const isShared = touchSeats.length > 1;
  const buttons = actions.filter(({ direction }) => !direction);
  const [lift, inAColumn] = isShared ? [STICK_ROOM, 2] : [28, 3];
  const right = Math.min(safe.x + safe.w, hostCorner(viewport).x) - 8;
  return touchSeats.flatMap((seat, side) => {
    const growsRight = isShared ? side === 0 : leftHanded;
    const edge = growsRight ? safe.x : isShared ? safe.x + safe.w : right;
    return buttons.map(({ id, label }, index): TouchButton => {
      const column = Math.floor(index / inAColumn);
      const rect = {
        x: edge + SIZE * (growsRight ? column : -column - 1),
        y: safe.y + safe.h - SIZE * (1 + (index % inAColumn)) - lift,
        w: SIZE,
        h: SIZE,
      };
      const color = isShared ? seatLook(seat).color : COLOR.cream;
      return {
        action: id,
        seat,
        rect,
        draw(look) {
          const { x, y } = centreOf(rect);
          const pose = look === 'down' ? { scale: 0.9, alpha: 0.95 } : { alpha: 0.62 };
          paint.at(x, y, pose, () => {
            paint.oval(0, 0, SIZE * 0.46, SIZE * 0.46, color, 4);
          });
          paint.text(t(label), x, y, { size: 24, maxWidth: 84 });
        },
      };
    });
  });
}
