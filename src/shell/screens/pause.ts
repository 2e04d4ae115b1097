import { centreOf, type Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import { intentOf } from '../input/press.ts';
import type { Offer } from '../round.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { dim } from '../ui/decor.ts';
import { bodyOf, inColumns, middleOf } from '../ui/layout.ts';
import { iconButton, offerButton } from '../ui/widgets.ts';

interface Props {
  readonly resume: () => void;
  readonly restart: Offer | undefined;
  readonly help: () => void;
  readonly options: () => void;
  readonly quit: () => void;
  readonly up: () => void;
}

export function pauseScreen({ ui }: Uses<'ui'>, props: Props): Screen {
  const { t } = ui;
  const { resume, restart, help, up } = props;
  const items = [
    iconButton(ui, ['resume', t('Resume'), 'ui/play'], resume, { tone: 'gold' }),
    ...(restart ? [offerButton(ui, restart)] : []),
    iconButton(ui, ['help', t('How to play'), 'ui/help'], help),
    iconButton(ui, ['options', t('Options'), 'ui/gear'], props.options),
    iconButton(ui, ['menu', t('Quit to menu'), 'ui/home'], props.quit),
  ];
  const column = (): Rect => middleOf(bodyOf(ui.viewport), 380, 430);

  return {
    name: 'paused',
    spoken: t('Paused.'),
    focus: 'resume',
    overlay: true,
    still: true,
    back: resume,
    up,
    help,
    onPress(press) {
      const isPause = intentOf(press) === 'pause';
      if (isPause) resume();
      return isPause;
    },
    draw() {
      dim(ui, 0.7);
      const { x } = centreOf(column());
      ui.paint.text(t('Paused'), x, column().y - 44, { size: 56, color: COLOR.gold });
    },
    buttons: () => inColumns(column(), 1, items),
  };
}
