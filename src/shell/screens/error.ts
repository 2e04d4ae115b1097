import type { Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import { wholeOf } from '../../framework/viewport.ts';
import type { Offer } from '../round.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { spokenAs } from '../sharing/wording.ts';
import { words } from '../ui/decor.ts';
import { drawStack, middleOf, strip } from '../ui/layout.ts';
import { button } from '../ui/widgets.ts';

interface Props {
  readonly cause: string;
  /** None where there is nowhere to go. */
  readonly home?: Offer;
}

/** It uses no sprite and no game's code, since either may be what broke. */
export function errorScreen({ ui }: Uses<'ui'>, { cause, home }: Props): Screen {
  const { paint, t } = ui;
  const [heading, comfort] = [t('Something jammed'), t('Your scores and settings are safe.')];
  const area = (): Rect => middleOf(ui.viewport.safe, 640, 380);
  return {
    name: 'error',
    spoken: spokenAs(heading, cause, comfort),
    focus: home?.id,
    still: true,
    back: home?.choose,
    draw() {
      paint.fill(wholeOf(ui.viewport), COLOR.night);
      drawStack(strip(area(), 0, 280), [
        words(paint, heading, { size: 52, color: COLOR.red }),
        words(paint, cause.slice(0, 160), { size: 20, color: COLOR.mist }, 4),
        words(paint, comfort, { size: 24 }),
      ]);
    },
    buttons() {
      const rect = middleOf(strip(area(), 300, 80), 340);
      if (!home) return [];
      const { id, label, choose: activate } = home;
      return [button(ui, { id, label, tone: 'gold', rect, activate })];
    },
  };
}
