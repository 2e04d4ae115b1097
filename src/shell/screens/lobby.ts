import type { Button } from '../../framework/buttons.ts';
import { cell, type Rect } from '../../framework/rect.ts';
import { MIN_TEXT } from '../../framework/theme.ts';
import { seatName } from '../../games/kit/party/tags.ts';
import type { Lobby } from '../cup.ts';
import { PartyDoor } from '../input/party-door.ts';
import { keysOfSeats, seatControls } from '../input/party-keys.ts';
import { sideOf, type Source } from '../input/party.ts';
import type { Seating } from '../input/seating.ts';
import { WarmUp } from '../playing/warm-up.ts';
import type { Offer, Round } from '../round.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { BACK, MENU_TUNE } from '../sounds.ts';
import { words } from '../ui/decor.ts';
import { GAP, inRow, middleOf, ROW, strip } from '../ui/layout.ts';
import { pageScreen } from '../ui/page-screen.ts';
import { callOf, drawBunting } from '../ui/party-decor.ts';
import { deviceInWords, isPadInUse, POP_TICKS, seatCards, type SeatCard } from '../ui/seat-card.ts';
import { settingButton } from '../ui/settings.ts';
import { offerButton, pickerButton } from '../ui/widgets.ts';

const INVITATION_HEIGHT = 54;

type LobbyServices = Uses<'ui' | 'input' | 'store' | 'page'>;

interface Props {
  readonly seating: Seating;
  /** Asked again after every choice. */
  readonly lobby: () => Lobby;
  readonly back: () => void;
}

/** Seats people on any mix of keyboard clusters, gamepads and touch. Bots take the rest. */
export function lobbyScreen(services: LobbyServices, { seating, lobby, back }: Props): Screen {
  const { ui, input, store } = services;
  const { t } = ui;
  const { round, seats, bots } = lobby();
  const terms = round?.();
  const whoIs = (source: Source | undefined): string =>
    source || bots ? deviceInWords(t, source) : t('Empty place');
  const keys = keysOfSeats(store.save, terms, seats);
  const invitation = t(
    "To join, press a seat's keys (two arrows at once), press a gamepad button or tap a seat. Press a taken seat to free it.",
  );
  const changedAt = new Map<number, number>();
  const warmUp = new WarmUp(services);
  let coming: Round | undefined;
  let age = 0;
  let wasHeld = false;

  function onChange(seat: number): void {
    const source = seating.party.get(seat);
    changedAt.set(seat, age);
    coming = undefined;
    ui.sound.play(source ? callOf(seat) : BACK);
    ui.announce(t('{label}: {value}', { label: seatName(seat, t), value: whoIs(source) }));
  }

  function start(): void {
    if (bots || seating.party.size > 1) lobby().start.choose();
    else door.tell(t('This game needs a second player.'));
  }

  const door = new PartyDoor(services, seating, { keys, hasNoBots: !bots, onChange, start });
  door.open();

  /** An offer may ask to be pressed again, or give way to another. */
  function choose(offer: Offer): void {
    offer.choose();
    const now = lobby().extras.find(({ id }) => id === offer.id);
    if (now?.isUrgent) ui.notify(now.label);
    if (now) return;
    ui.dismiss(offer.label);
    door.focusOnStart();
  }

  function cardOf(seat: number): SeatCard {
    const source = seating.party.get(seat);
    const device = whoIs(source);
    return {
      ...seatControls(store.save, terms, seat),
      seat,
      source,
      label: t('Player {seat}: {label}', { seat: seat + 1, label: device }),
      status: source || !bots ? device : t('Bot, or join in'),
      staysEmpty: !bots,
      side: sideOf(seating.party, seat),
      age: age - (changedAt.get(seat) ?? -Infinity),
      activate: () => door.toggle(seat),
    };
  }

  return pageScreen(ui, {
    name: 'lobby',
    heading: t('Who is playing?'),
    spoken: invitation,
    focus: 'play',
    tune: terms ? undefined : MENU_TUNE,
    back,
    exit: () => door.close(),
    onPress: (press) => door.hear(press),
    onUnplug: () => door.dropUnplugged(),
    tick() {
      const pads = [...input.gamepads.states.values()];
      const isHeld = input.keyboard.held.size > 0 || pads.some(isPadInUse);
      // The seats show what is held, and letting go is no event.
      if (isHeld || wasHeld || age - Math.max(...changedAt.values()) <= POP_TICKS) ui.redraw();
      else if (round) warmUp.prepare((coming ??= round()));
      wasHeld = isHeld;
      age++;
    },
    draw(body) {
      const { top } = arrange(body, ui.viewport.upright);
      drawBunting(ui);
      words(ui.paint, invitation, { size: MIN_TEXT }, 2).draw(middleOf(top, 620));
    },
    buttons(body) {
      const { grid, foot } = arrange(body, ui.viewport.upright);
      const cards = keys.map((_, seat) => cardOf(seat));
      const now = lobby();
      const offered = { ...now, start: { ...now.start, choose: start } };
      return [...seatCards(services, grid, cards), ...choices(services, offered, foot, choose)];
    },
  });
}

function arrange(body: Rect, isUpright: boolean): Record<'top' | 'grid' | 'foot', Rect> {
  const area = middleOf(body, body.w, isUpright ? 860 : 500);
  const h = isUpright ? 2 * ROW + GAP : ROW;
  return {
    top: strip(area, -6, INVITATION_HEIGHT),
    grid: strip(area, INVITATION_HEIGHT, area.h - INVITATION_HEIGHT - h - GAP),
    foot: strip(area, area.h - h, h),
  };
}

function choices(
  services: LobbyServices,
  lobby: Lobby,
  foot: Rect,
  choose: (offer: Offer) => void,
): Button[] {
  const { ui } = services;
  const throttle = settingButton(services, 'autoThrottle', ui.t('Automatic throttle'));
  const settings = [
    ...(lobby.bots ? [pickerButton(ui, lobby.bots)] : []),
    ...(lobby.offersAutoThrottle ? [throttle] : []),
  ];
  const onward = [
    ...lobby.extras.map((offer) => offerButton(ui, offer, { activate: () => choose(offer) })),
    offerButton(ui, lobby.start, { tone: 'gold' }),
  ];
  const [columns, rows] = ui.viewport.upright ? [1, 2] : [2, 1];
  return [
    // Left and right are somebody's controls, being tried out: they must change no setting.
    ...inRow(cell(foot, columns, rows, 0, GAP), settings).map((one) => ({
      ...one,
      adjust: undefined,
    })),
    ...inRow(cell(foot, columns, rows, 1, GAP), onward),
  ];
}
