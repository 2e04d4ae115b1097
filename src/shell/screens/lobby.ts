import type { KeyPress } from '../../framework/input/keyboard.ts';
import { cell, type Rect } from '../../framework/rect.ts';
import { MIN_TEXT } from '../../framework/theme.ts';
import { controlsOf } from '../../games/setup.ts';
import { boundActions, type Scheme } from '../input/bindings.ts';
import { ALONE, type Party, type Source } from '../input/party.ts';
import { intentOf, type Press } from '../input/press.ts';
import type { Seating } from '../input/seating.ts';
import type { Picker, Round } from '../round.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { CONFIRM } from '../sounds.ts';
import { words } from '../ui/decor.ts';
import { GAP, inRow, middleOf, ROW, strip } from '../ui/layout.ts';
import { pageScreen } from '../ui/page-screen.ts';
import { seatCard, seatInWords } from '../ui/seat-card.ts';
import { settingButton } from '../ui/settings.ts';
import { iconButton, pickerButton } from '../ui/widgets.ts';

type LobbyServices = Uses<'ui' | 'input' | 'store'>;

interface Props {
  readonly round: Round;
  readonly seating: Seating;
  readonly pickers: () => readonly Picker[];
  readonly start: (party: Party) => void;
  readonly back: () => void;
}

/** One arrow alone moves focus, so it takes two held at once to mean joining. */
function seatAskedFor(
  { input, store }: LobbyServices,
  schemes: readonly Scheme[],
  press: KeyPress,
): number {
  return schemes.findIndex((scheme) => {
    const codes = boundActions(scheme, store.save).flatMap(({ keys }) => keys);
    const isChord = codes.filter((code) => input.keyboard.held.has(code)).length > 1;
    return codes.includes(press.code) && (isChord || !press.code.startsWith('Arrow'));
  });
}

/** Seats people on any mix of keyboard clusters, gamepads and touch. Bots take the rest. */
export function lobbyScreen(services: LobbyServices, props: Props): Screen {
  const { ui, input } = services;
  const { t } = ui;
  const { round, seating } = props;
  const { game, setup } = round;
  const controls = controlsOf(game, setup.mode);
  const schemes = setup.seats.map((_, seat) => ({ game, controls, layout: seat + 1 }));
  const invitation = t(
    'To join, press your keys (two of the arrows at once) or a pad button. Press a seat to change it. Held keys light up.',
  );
  const pads = (): number[] => [...input.gamepads.states.keys()];
  const inHand = (): Source =>
    input.device === 'pad' ? { device: 'pad', pad: input.pad } : { device: input.device };
  const announce = (seat: number): void =>
    ui.announce(seatInWords(t, seat, seating.party.get(seat)));
  const start = (): void => props.start(seating.party.size > 1 ? new Map(seating.party) : ALONE);
  seating.keepPads(pads());
  if (seating.party.size === 0) seating.join(inHand());

  function onPress(press: Press): boolean {
    const joined =
      press.device === 'pad'
        ? seating.join({ device: 'pad', pad: press.pad })
        : seating.join({ device: 'keys' }, seatAskedFor(services, schemes, press));
    if (joined !== undefined) {
      ui.sound.play(CONFIRM);
      announce(joined);
    } else if (press.device === 'pad' && intentOf(press) === 'pause') {
      start();
    }
    return joined !== undefined;
  }

  function cycle(seat: number): void {
    seating.cycle(seat, pads(), inHand());
    announce(seat);
  }

  const areaOf = (body: Rect): Rect => middleOf(body, body.w, 760);
  return pageScreen(ui, {
    name: 'lobby',
    heading: t('Who is playing?'),
    spoken: invitation,
    focus: 'play',
    still: false,
    back: props.back,
    onPress,
    onUnplug: () => seating.keepPads(pads()),
    draw: (body) =>
      words(ui.paint, invitation, { size: MIN_TEXT }, 2).draw(
        middleOf(strip(areaOf(body), 0, 48), 540),
      ),
    buttons(body) {
      const area = areaOf(body);
      const footer = 2 * (ROW + GAP);
      const grid = strip(area, 56, area.h - 56 - footer);
      const columns = ui.viewport.upright ? 2 : schemes.length;
      const throttle = settingButton(services, 'autoThrottle', t('Automatic throttle'));
      const startButton = iconButton(ui, ['play', t('Start'), 'ui/play'], start, { tone: 'gold' });
      return [
        ...schemes.map((scheme, seat) =>
          seatCard(services, scheme, seating.party.get(seat), {
            rect: cell(grid, columns, Math.ceil(schemes.length / columns), seat, GAP),
            activate: () => cycle(seat),
          }),
        ),
        ...inRow(middleOf(strip(area, area.h - footer + GAP), 600), [
          ...props.pickers().map((picker) => pickerButton(ui, picker)),
          ...(controls.offersAutoThrottle ? [throttle] : []),
        ]),
        startButton(middleOf(strip(area, area.h - ROW), 300)),
      ];
    },
  });
}
