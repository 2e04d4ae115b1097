import type { Button } from '../../framework/buttons.ts';
import { cell, centreOf, inset, type Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import { PLATE } from '../../games/kit/hud.ts';
import type { Picker } from '../round.ts';
import type { Ui } from './ui.ts';
import { drawFocusRing } from './widgets.ts';

/** A target is taller than its tab looks. */
const SLIMMING = 10;

/** Every choice at once, as one slim bar that is quieter than a button. */
export function tabButtons({ paint }: Ui, picker: Picker, bar: Rect, color: string): Button[] {
  return picker.choices.map(({ value, label }, index) => {
    const rect = cell(bar, picker.choices.length, 1, index);
    const selected = value === picker.value;
    return {
      id: `${picker.id}-${value}`,
      label,
      selected,
      rect,
      activate: () => picker.choose(value),
      draw(look, focused) {
        const tab = inset(rect, 4, SLIMMING + 4);
        const { x, y } = centreOf(tab);
        if (index === 0) paint.panel(inset(bar, 0, SLIMMING), PLATE, bar.h / 2, 0);
        if (selected || look !== 'up')
          paint.panel(tab, selected ? color : COLOR.slate, tab.h / 2, 0);
        if (focused) drawFocusRing(paint, tab, tab.h / 2);
        const style = { size: 23, plain: true, maxWidth: tab.w - 14 };
        paint.text(label, x, y, { ...style, color: selected ? COLOR.ink : COLOR.cream });
      },
    };
  });
}
