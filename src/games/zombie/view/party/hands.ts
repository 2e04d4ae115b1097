import { easeOut, easeOutBack } from '../../../../framework/ease.ts';
import { COLOR } from '../../../../framework/theme.ts';
import { lerp } from '../../../../sim/math.ts';
import { HORDE } from '../../rules/party/tuning.ts';
import { isInDanger } from './danger.ts';
import { DRAGGED_TICKS, spotOf, STATURE, type Frame } from './field.ts';

/** The horde's hand comes down over the hindmost, and drags off whoever is caught. */
export function drawHands(frame: Frame): void {
  const { stage, state, alpha, clock } = frame;
  for (const runner of state.runners) {
    const sinceCaught = state.tick - (runner.caughtAt ?? -Infinity) + alpha;
    const isDragged = sinceCaught < DRAGGED_TICKS;
    if (!isDragged && !isInDanger(state, runner)) continue;
    const { x, y, size } = spotOf(frame, runner.seat);
    const down = isDragged ? 1 : 0.5 * easeOut(1 - state.grabTicks / HORDE.warningTicks);
    const grope = stage.calm || isDragged ? 0 : Math.sin(clock / 4);
    const pose = {
      scale:
        (size / 380) * easeOutBack(isDragged ? 1 : (HORDE.warningTicks - state.grabTicks) / 12),
      rotation: grope * 0.14,
    };
    stage.paint.at(x, y - size * STATURE * lerp(1.5, 1, down), pose, () => {
      stage.paint.oval(0, 0, 50, 50, COLOR.red, 4);
      stage.paint.sprite('zombie/hand-green', 0, 2, { scaleY: 1 + grope * 0.08 });
    });
  }
}
