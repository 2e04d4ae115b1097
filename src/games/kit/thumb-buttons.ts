import { centreOf } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import type { Controls } from '../controls.ts';
import { hostCorner, type Stage, type TouchButton } from '../view.ts';
import { seatLook } from './seats.ts';

const SIZE = 104;
const IN_A_COLUMN = 3;

/**
 * A labelled button for each action that is no direction. They stand across the screen from the
 * stick, or beside the middle where two people share it.
 */
export function thumbButtons(stage: Stage, { actions }: Controls): TouchButton[] {
  const { paint, viewport, touchSeats, leftHanded, t } = stage;
  const { safe } = viewport;
  const isShared = touchSeats.length > 1;
  const buttons = actions.filter(({ direction }) => !direction);
  return touchSeats.flatMap((seat, side) => {
    const growsRight = isShared ? side > 0 : leftHanded;
    const outer = leftHanded ? safe.x : Math.min(safe.x + safe.w, hostCorner(viewport).x) - 8;
    const edge = isShared ? centreOf(safe).x : outer;
    return buttons.map(({ id, label }, index): TouchButton => {
      const column = Math.floor(index / IN_A_COLUMN);
      const rect = {
        x: edge + SIZE * (growsRight ? column : -column - 1),
        y: safe.y + safe.h - SIZE * (1 + (index % IN_A_COLUMN)) - 28,
        w: SIZE,
        h: SIZE,
      };
      const { color, letters } = isShared
        ? seatLook(seat)
        : { color: COLOR.cream, letters: COLOR.ink };
      return {
        action: id,
        seat,
        rect,
        draw(look) {
          const { x, y } = centreOf(rect);
          const pose = look === 'down' ? { scale: 0.9, alpha: 0.95 } : { alpha: 0.62 };
          paint.at(x, y, pose, () => {
            paint.oval(0, 0, SIZE * 0.46, SIZE * 0.46, color, 4);
            paint.text(t(label), 0, 0, { size: 24, color: letters, plain: true, maxWidth: 84 });
          });
        },
      };
    });
  });
}
