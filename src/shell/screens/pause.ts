import { centreOf, type Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import type { Cabinet } from '../cabinet.ts';
import { intentOf } from '../input/press.ts';
import { retryPlan, type Plan } from '../plan.ts';
import type { Screen } from '../screen.ts';
import { dim } from '../ui/decor.ts';
import { bodyOf, inColumns, middleOf } from '../ui/layout.ts';
import { iconButton } from '../ui/widgets.ts';
import { helpScreen } from './help.ts';
import { menuScreen } from './menu.ts';
import { optionsScreen } from './options.ts';
import { playScreen } from './play.ts';

export function pauseScreen(cabinet: Cabinet, plan: Plan): Screen {
  const { screens } = cabinet;
  const resume = (): void => screens.pop();
  const help = (): void => screens.push(helpScreen(cabinet, plan));
  const restart = (): void => screens.go(playScreen(cabinet, retryPlan(cabinet, plan)));
  const isCounted = plan.occasion.kind === 'daily' && !plan.occasion.daily.isPractice;
  const items = [
    iconButton(cabinet, ['resume', 'Resume', 'ui/play'], resume, { tone: 'gold' }),
    // In the Daily Five the first attempt is the one that counts.
    ...(isCounted ? [] : [iconButton(cabinet, ['restart', 'Restart', 'ui/retry'], restart)]),
    iconButton(cabinet, ['help', 'How to play', 'ui/help'], help),
    iconButton(cabinet, ['options', 'Options', 'ui/gear'], () =>
      screens.push(optionsScreen(cabinet)),
    ),
    iconButton(cabinet, ['menu', 'Quit to menu', 'ui/home'], () =>
      screens.go(menuScreen(cabinet, plan.game)),
    ),
  ];
  const column = (): Rect => middleOf(bodyOf(cabinet.viewport), 320, 430);

  return {
    name: 'paused',
    spoken: 'Paused.',
    focus: 'resume',
    overlay: true,
    still: true,
    back: resume,
    help,
    onPress(press) {
      const isPause = intentOf(press) === 'pause';
      if (isPause) resume();
      return isPause;
    },
    draw() {
      dim(cabinet, 0.7);
      cabinet.paint.text('Paused', centreOf(column()).x, column().y - 44, {
        size: 56,
        color: COLOR.gold,
      });
    },
    buttons: () => inColumns(column(), 1, items),
  };
}
