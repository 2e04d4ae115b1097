import type { Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import type { Game } from '../../games/game.ts';
import type { Picker } from '../round.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { words } from '../ui/decor.ts';
import { inColumns, middleOf, strip } from '../ui/layout.ts';
import { pageScreen } from '../ui/page-screen.ts';
import { iconButton, pickerButton } from '../ui/widgets.ts';

interface Props {
  readonly game: Game;
  readonly pickers: () => readonly Picker[];
  readonly areDefault: () => boolean;
  readonly restore: () => void;
  readonly back: () => void;
}

const areaOf = (body: Rect): Rect => middleOf(body, body.w, 460);

/** The options that a game declares for itself. */
export function gameOptionsScreen({ ui }: Uses<'ui'>, props: Props): Screen {
  const { t } = ui;
  const { pickers, areDefault } = props;
  const note = (): string =>
    areDefault()
      ? t('Records count at the default settings only. Yours will count.')
      : t('Records count at the default settings only. These are not the defaults.');
  const restore = (): void => {
    props.restore();
    ui.announce(t('The defaults are back.'));
  };
  return pageScreen(ui, {
    name: 'game-options',
    heading: t('{game} rules', { game: t(props.game.title) }),
    spoken: note(),
    focus: pickers()[0]?.id,
    back: props.back,
    draw(body) {
      const color = areDefault() ? COLOR.mist : COLOR.orange;
      words(ui.paint, note(), { size: 21, color }, 2).draw(strip(areaOf(body), 0, 60));
    },
    buttons: (body) =>
      inColumns(strip(areaOf(body), 64, areaOf(body).h - 64), 2, [
        ...pickers().map((picker) => pickerButton(ui, picker)),
        iconButton(ui, ['defaults', t('Defaults'), 'ui/retry'], restore),
      ]),
  });
}
