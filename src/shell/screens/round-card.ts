import type { Button } from '../../framework/buttons.ts';
import { labelInWords } from '../../framework/input/key-names.ts';
import { centreOf, inset, type Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import type { Device } from '../../games/controls.ts';
import { PLATE } from '../../games/kit/hud.ts';
import { seatName } from '../../games/kit/party/tags.ts';
import { SEATS } from '../../games/kit/seats.ts';
import { msg } from '../../sim/message.ts';
import { seconds } from '../../sim/time.ts';
import { keysOfSeats, seatControls } from '../input/party-keys.ts';
import { RollCall } from '../input/party-roll-call.ts';
import { isUnplugged, seatOfPad, sideOf } from '../input/party.ts';
import { WarmUp } from '../playing/warm-up.ts';
import type { Intro, Round } from '../round.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { spokenAs } from '../sharing/wording.ts';
import { BACK } from '../sounds.ts';
import { backButton, drawBackdrop, drawPicture } from '../ui/decor.ts';
import { bodyOf, GAP, middleOf, strip, topSlot } from '../ui/layout.ts';
import { callOf, drawBunting } from '../ui/party-decor.ts';
import { captionOf, deviceInWords, deviceOf, seatCards, type SeatCard } from '../ui/seat-card.ts';
import type { Ui } from '../ui/ui.ts';
import { iconButton, offerButton } from '../ui/widgets.ts';

/** Long enough to see that everyone is ready, and for one of them to think again. */
const LAUNCH_TICKS = seconds(0.7);
const PROMPTS: Readonly<Record<Device, string>> = {
  keys: msg('Ready? Press a key'),
  pad: msg('Ready? Press A'),
  touch: msg('Ready? Tap here'),
};

type CardServices = Uses<'ui' | 'input' | 'store' | 'page'>;

interface Props {
  readonly round: Round;
  readonly intro: Intro;
  readonly play: () => void;
  readonly help: () => void;
  readonly back: () => void;
}

/** A round's one sentence and every seat's controls. It waits until each person is ready. */
export function roundCardScreen(services: CardServices, props: Props): Screen {
  const { ui, store } = services;
  const { t } = ui;
  const { round, intro, help, back } = props;
  const { game, setup, party } = round;
  // The cards pop in one after another.
  const changedAt = setup.seats.map((_, seat) => -3 * (SEATS.length - seat));
  const warmUp = new WarmUp(services);
  let [age, launch] = [0, 0];

  const roll = new RollCall(party, keysOfSeats(store.save, round, setup.seats.length), (seat) => {
    changedAt[seat] = age;
    ui.sound.play(roll.isReady(seat) ? callOf(seat) : BACK);
    ui.announce(cardOf(seat).label);
  });

  function cardOf(seat: number): SeatCard {
    const source = party.get(seat);
    const isReady = roll.isReady(seat);
    let status = deviceInWords(t, source);
    if (isReady) status = t('Ready!');
    else if (source && !isUnplugged(source)) status = t(PROMPTS[deviceOf(services, source)]);
    return {
      ...seatControls(store.save, round, seat, source),
      seat,
      source,
      status,
      isReady,
      label: t('{label}: {value}', { label: seatName(seat, t), value: status }),
      side: sideOf(party, seat),
      age: age - (changedAt[seat] ?? 0),
      activate() {
        if (!source) ui.notify(t('To join in, go back to the players.'));
        roll.set(seat, true);
      },
    };
  }

  const { label, note } = intro.target;
  const controls = [...party.keys()].map((seat) => controlsInWords(services, cardOf(seat)));
  return {
    name: 'round-card',
    spoken: spokenAs(label, t(game.title), note, intro.goal, ...controls),
    focus: `seat-${Math.min(...party.keys()) + 1}`,
    tune: game.tune,
    subject: round,
    back,
    help,
    onPress: (press) => roll.hear(press),
    onUnplug(pad) {
      const seat = seatOfPad(party, pad);
      if (seat !== undefined) roll.set(seat, false);
    },
    tick() {
      age++;
      launch = roll.isComplete ? launch + 1 : 0;
      if (launch === LAUNCH_TICKS) props.play();
    },
    draw() {
      drawBackdrop(ui);
      drawBunting(ui);
      drawHeading(ui, intro);
      drawRules(ui, round, intro, arrange(ui).rules);
      warmUp.prepare(round);
    },
    buttons() {
      const cards = setup.seats.map((_, seat) => cardOf(seat));
      return [...seatCards(services, arrange(ui).grid, cards), ...corners(ui, props)];
    },
  };
}

function corners(ui: Ui, { intro, help, back }: Props): Button[] {
  const iconOnly = { text: '' };
  const onRight = [
    ...intro.extras.map((offer) => offerButton(ui, offer, iconOnly)),
    iconButton(ui, ['help', ui.t('How to play'), 'ui/help'], help, iconOnly),
  ];
  return [
    backButton(ui, back),
    ...onRight.map((place, index) => place(topSlot(ui.viewport, index - onRight.length))),
  ];
}

function controlsInWords(services: CardServices, card: SeatCard): string {
  const { t } = services.ui;
  const { seat, source, actions } = card;
  const device = source ? deviceOf(services, source) : 'keys';
  const keys = actions.map(({ label, keys: [code = ''] }) => {
    const value = labelInWords(t, services.input.keyboard.labels.of(code));
    return value === t(label) ? value : t('{label}, {value}', { label: t(label), value });
  });
  const value = device === 'keys' ? t.list(keys) : captionOf(services, card, device);
  return t('{label}: {value}', { label: seatName(seat, t), value });
}

function arrange({ viewport }: Ui): Record<'rules' | 'grid', Rect> {
  const body = bodyOf(viewport);
  const area = middleOf(body, body.w, viewport.upright ? 860 : 500);
  const h = viewport.upright ? Math.max(170, area.h * 0.26) : 140;
  return { rules: strip(area, 0, h), grid: strip(area, h + GAP, area.h - h - GAP) };
}

function drawHeading({ paint, viewport }: Ui, { target, extras }: Intro): void {
  const { label, note } = target;
  const [left, right] = [topSlot(viewport, 1), topSlot(viewport, -1 - extras.length)];
  const x = viewport.upright ? (left.x + right.x - GAP) / 2 : centreOf(viewport.safe).x;
  const [{ y }, maxWidth] = [centreOf(left), right.x - left.x - GAP];
  paint.text(label, x, note ? y - 8 : y, { size: note ? 32 : 42, maxWidth });
  if (note) paint.text(note, x, y + 22, { size: 26, color: COLOR.gold, maxWidth });
}

function drawRules({ paint, t }: Ui, { game }: Round, { goal }: Intro, area: Rect): void {
  const inner = inset(area, 10);
  const w = Math.min(190, inner.w * 0.3);
  const text = { ...inner, x: inner.x + w + 16, w: inner.w - w - 22 };
  paint.panel(area, PLATE, 20, 0);
  paint.traceBox(area, 20);
  paint.strokePath(game.color, 4);
  drawPicture(paint, game, 'poster', { ...inner, w }, 12);
  const style = { align: 'left', maxWidth: text.w } as const;
  paint.text(t(game.title), text.x, text.y + 24, { ...style, size: 42, color: game.color });
  paint.paragraph(goal, strip(text, 50, text.h - 50), { ...style, size: 24, plain: true });
}
