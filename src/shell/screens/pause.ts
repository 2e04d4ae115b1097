import type { Translate } from '../../framework/language.ts';
import { centreOf, inset, type Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import { seatName } from '../../games/kit/party/tags.ts';
import { msg } from '../../sim/message.ts';
import { isUnplugged, type Party } from '../input/party.ts';
import { intentOf } from '../input/press.ts';
import type { Offer } from '../round.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { dim, words } from '../ui/decor.ts';
import { bodyOf, inColumns, middleOf, type Placeable } from '../ui/layout.ts';
import { iconButton, offerButton } from '../ui/widgets.ts';

interface Props {
  /** Whose gamepads it may be waiting for. */
  readonly party?: Party;
  readonly resume: () => void;
  readonly restart: Offer | undefined;
  readonly help: () => void;
  readonly options: () => void;
  readonly quit: Offer;
  readonly up: () => void;
}

const WAITING_HEIGHT = 64;

function waitingLine(t: Translate, party: Party | undefined): string {
  const names = [...(party ?? [])].flatMap(([seat, source]) =>
    isUnplugged(source) ? [seatName(seat, t)] : [],
  );
  if (names.length === 0) return '';
  return t.plural(
    'Waiting for {names}: plug in the gamepad and press a button.',
    'Waiting for {names}: plug in the gamepads and press a button.',
    names.length,
    { names: t.list(names) },
  );
}

export function pauseScreen({ ui }: Uses<'ui'>, props: Props): Screen {
  const { t } = ui;
  const { resume, help, up } = props;
  const items = ({ restart } = props): Placeable[] => [
    iconButton(ui, ['resume', t('Resume'), 'ui/play'], resume, { tone: 'gold' }),
    ...(restart ? [offerButton(ui, restart)] : []),
    iconButton(ui, ['help', t('How to play'), 'ui/help'], help),
    iconButton(ui, ['options', t('Options'), 'ui/gear'], props.options),
    offerButton(ui, props.quit),
  ];
  const column = (): Rect => middleOf(bodyOf(ui.viewport), 380, 430);
  const waiting = (): string => waitingLine(t, props.party);

  return {
    name: 'paused',
    spoken: msg('Paused.'),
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
      const y = column().y - 44;
      if (!waiting()) {
        ui.paint.text(t('Paused'), x, y, { size: 56, color: COLOR.gold });
        return;
      }
      const plate = middleOf(
        { ...ui.viewport.safe, y: y - WAITING_HEIGHT / 2, h: WAITING_HEIGHT },
        440,
      );
      ui.paint.panel(plate, COLOR.night, 16, 0);
      words(ui.paint, waiting(), { size: 23, color: COLOR.gold }, 2).draw(inset(plate, 12, 2));
    },
    buttons: () => inColumns(column(), 1, items()),
  };
}
