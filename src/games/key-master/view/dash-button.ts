import { centreOf } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { drawThumbButton } from '../../kit/glyphs.ts';
import type { Stage, TouchButton } from '../../view.ts';
import { dashCharge } from '../rules/gauntlet/dash.ts';
import type { GauntletState } from '../rules/gauntlet/state.ts';
import { dashButtonRect } from './layout.ts';
import { drawArc } from './signs.ts';

export function dashButton(stage: Stage, state: GauntletState): TouchButton {
  const rect = dashButtonRect(stage);
  return {
    action: 'dash',
    rect,
    draw(look) {
      const charge = dashCharge(state.dash);
      const color = charge === 1 ? COLOR.cream : COLOR.slate;
      drawThumbButton(stage.paint, rect, look, { icon: 'key-master/dash', color });
      drawArc(stage.paint, centreOf(rect), rect.w * 0.4, charge, COLOR.sky, 6);
    },
  };
}
