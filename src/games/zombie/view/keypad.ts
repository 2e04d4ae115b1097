import type { Look } from '../../../framework/atlas.ts';
import { easeOutBack } from '../../../framework/ease.ts';
import { centreOf } from '../../../framework/rect.ts';
import { itemAt } from '../../../sim/list.ts';
import { drawKeyLabel, drawPadButton } from '../../kit/glyphs.ts';
import type { Stage, TouchButton } from '../../view.ts';
import { CONTROLS } from '../controls.ts';
import type { ZombieState } from '../rules/state.ts';
import { KEYS } from '../rules/tuning.ts';
import { keyRect, layOut } from './layout.ts';

export function keyButtons(stage: Stage, state: ZombieState, age: number): TouchButton[] {
  const { paint } = stage;
  return (state.mode === 'classic' ? [state.key] : KEYS).map((key) => {
    const rect = keyRect(layOut(stage), key);
    const action = itemAt(CONTROLS.actions, key).id;
    const draw = (look: Look): void => {
      const { x, y } = centreOf(rect);
      const live = key === state.key;
      const binding = stage.binding(action);
      paint.at(x, y, { alpha: live ? 1 : 0.3, scale: live ? easeOutBack(age / 8) : 0.8 }, () => {
        paint.icon('zombie/key', 0, 0, rect.w, { look });
        if (binding.device === 'pad') drawPadButton(paint, binding.pad, { x: 0, y: -8 }, 64);
        else drawKeyLabel(paint, binding.key, { x: 0, y: -8 }, 56);
      });
    };
    return { action, rect, draw };
  });
}
