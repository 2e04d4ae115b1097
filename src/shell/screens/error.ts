import type { Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import { wholeOf } from '../../framework/viewport.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Screen } from '../screen.ts';
import { words } from '../ui/decor.ts';
import { drawStack, middleOf, strip } from '../ui/layout.ts';
import { button } from '../ui/widgets.ts';
import { menuScreen } from './menu.ts';

const HEADING = 'Something jammed';
const COMFORT = 'Your scores and settings are safe.';

/** It uses no sprite and no game's code, since either may be what broke. */
export function errorScreen(cabinet: Cabinet, cause: string): Screen {
  const { paint } = cabinet;
  const toMenu = (): void => cabinet.screens.go(menuScreen(cabinet));
  const area = (): Rect => middleOf(cabinet.viewport.safe, 640, 380);
  return {
    name: 'error',
    spoken: `${HEADING}. ${cause} ${COMFORT}`,
    focus: 'menu',
    still: true,
    back: toMenu,
    draw() {
      paint.fill(wholeOf(cabinet.viewport), COLOR.night);
      drawStack(strip(area(), 0, 280), [
        words(paint, HEADING, { size: 52, color: COLOR.red }),
        words(paint, cause.slice(0, 160), { size: 20, color: COLOR.mist }, 4),
        words(paint, COMFORT, { size: 24 }),
      ]);
    },
    buttons() {
      const rect = middleOf(strip(area(), 300, 80), 340);
      return [
        button(cabinet, {
          id: 'menu',
          label: 'Back to the menu',
          tone: 'gold',
          rect,
          activate: toMenu,
        }),
      ];
    },
  };
}
