import type { Button } from '../../framework/buttons.ts';
import { arc, easeOutBack } from '../../framework/ease.ts';
import { keyCapIn } from '../../framework/input/key-names.ts';
import type { Translate } from '../../framework/language.ts';
import type { PadState } from '../../framework/input/pad-reader.ts';
import { cell, centreOf, inset, type Rect } from '../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../framework/theme.ts';
import type { Action, Device } from '../../games/controls.ts';
import { drawKeycap, drawPadButton } from '../../games/kit/glyphs.ts';
import { seatName } from '../../games/kit/party/tags.ts';
import { seatLook } from '../../games/kit/seats.ts';
import { lerp } from '../../sim/math.ts';
import type { SeatControls } from '../input/party-keys.ts';
import { isHalved, isUnplugged, type Source } from '../input/party.ts';
import type { Uses } from '../services.ts';
import { captionFor, drawDiagram } from './controls-card.ts';
import { GAP, strip } from './layout.ts';
import { drawAvatar } from './party-decor.ts';
import { drawFocusRing } from './widgets.ts';

export const POP_TICKS = 14;
/** Whoever keeps the others waiting nods this often. */
const NOD_TICKS = 70;
const [STATUS_HEIGHT, CAPTION_HEIGHT] = [34, 44];

export interface SeatCard extends SeatControls {
  readonly seat: number;
  /** None for a bot. */
  readonly source: Source | undefined;
  /** Where no bot takes a seat that has no `source`. */
  readonly staysEmpty?: boolean;
  readonly label: string;
  readonly status: string;
  /** Only on a round's card, which also says what the controls do. */
  readonly isReady?: boolean;
  /** The side of the screen that is this seat's, where two share it. */
  readonly side?: 'left' | 'right';
  /** Ticks since it last changed. */
  readonly age: number;
  readonly activate: () => void;
}

type CardServices = Uses<'ui' | 'input'>;

export function deviceInWords(t: Translate, source: Source | undefined): string {
  if (!source) return t('Bot');
  if (source.device !== 'pad') return source.device === 'touch' ? t('Touch') : t('Keyboard');
  return source.pad === undefined ? t('Unplugged') : t('Gamepad {pad}', { pad: source.pad + 1 });
}

export function deviceOf({ input }: Uses<'input'>, source: Source): Device {
  return source.device === 'any' ? input.device : source.device;
}

function halfOf({ controls, side }: SeatCard): SeatCard['side'] {
  return isHalved(controls) ? side : undefined;
}

export function captionOf(services: CardServices, card: SeatCard, device: Device): string {
  const { t } = services.ui;
  const half = halfOf(card);
  if (!half) return captionFor(services, card, device);
  return half === 'left' ? t('Drag on the left half') : t('Drag on the right half');
}

/** In one row, or in two on an upright screen. */
export function seatCards(
  services: CardServices,
  area: Rect,
  cards: readonly SeatCard[],
): Button[] {
  const columns = services.ui.viewport.upright ? 2 : cards.length;
  const rows = Math.ceil(cards.length / columns);
  return cards.map((card) => {
    const rect = cell(area, columns, rows, card.seat, GAP);
    return {
      id: `seat-${card.seat + 1}`,
      label: card.label,
      rect,
      activate: card.activate,
      draw(look, focused) {
        const { paint, calm } = services.ui;
        const { x, y } = centreOf(rect);
        const scale = calm ? 1 : lerp(0.8, 1, easeOutBack(card.age / POP_TICKS));
        if (focused) drawFocusRing(paint, rect, 18);
        paint.at(x, y + { up: 0, over: -2, down: 3 }[look], { scale }, () => {
          drawCard(services, card, inset({ ...rect, x: -rect.w / 2, y: -rect.h / 2 }, 2));
        });
      },
    };
  });
}

/** Whether its owner is holding anything, so that people can find their seats by pressing. */
function isInUse({ input }: CardServices, { source, actions }: SeatCard): boolean {
  if (source?.device === 'keys') {
    return actions.some(({ keys }) => keys.some((code) => input.keyboard.held.has(code)));
  }
  const pad = source?.device === 'pad' ? source.pad : undefined;
  const state = pad === undefined ? undefined : input.gamepads.states.get(pad);
  return !!state && isPadInUse(state);
}

export function isPadInUse({ held, flicked }: PadState): boolean {
  return held.size + flicked.size > 0;
}

function drawCard(services: CardServices, card: SeatCard, rect: Rect): void {
  const { paint, t, calm } = services.ui;
  const { seat, source, isReady } = card;
  const inner = inset(rect, 8);
  const head = strip(inner, 0, Math.min(130, Math.max(56, inner.h * 0.3)));
  const status = strip(inner, inner.h - STATUS_HEIGHT, STATUS_HEIGHT);
  const tray = strip(inner, head.h + 6, inner.h - head.h - STATUS_HEIGHT - 12);
  const face = Math.min(head.h - 4, head.w * 0.46);
  const isLively = isReady === true || isInUse(services, card);
  const mood = isUnplugged(source) ? 'ouch' : isLively ? 'cheer' : 'plain';

  paint.panel(rect, source ? seatLook(seat).color : COLOR.dusk, 18);
  const at = { x: head.x + face / 2 + 4, y: centreOf(head).y };
  const isAwaited = !!source && isReady === false && !calm;
  const nod = isAwaited ? 9 * arc((card.age % NOD_TICKS) / 18) : 0;
  drawAvatar(paint, seat, { ...at, y: at.y - nod }, face, {
    mood,
    isBot: !source && !card.staysEmpty,
  });
  const maxWidth = head.w - face - 10;
  const color = source ? COLOR.cream : COLOR.mist;
  paint.text(seatName(seat, t), head.x + head.w - maxWidth / 2, at.y, {
    size: 28,
    color,
    maxWidth,
  });
  paint.panel(tray, COLOR.night, 12, 0);
  drawControls(services, card, inset(tray, 6, 4));
  const plate = isReady ? COLOR.lime : source ? COLOR.cream : COLOR.slate;
  paint.panel(status, plate, STATUS_HEIGHT / 2, source ? 3 : 0);
  const { x, y } = centreOf(status);
  const ink = source ? COLOR.ink : COLOR.cream;
  paint.text(card.status, x, y, { size: 20, color: ink, plain: true, maxWidth: status.w - 16 });
}

function drawControls(services: CardServices, card: SeatCard, tray: Rect): void {
  const { paint } = services.ui;
  const { source, isReady } = card;
  if (!source && isReady !== undefined) {
    const { x, y } = centreOf(tray);
    paint.icon('bumper-kart/bot', x, y, 56, { alpha: 0.5 });
    return;
  }
  const device = source ? deviceOf(services, source) : 'keys';
  const caption = isReady === undefined ? '' : captionOf(services, card, device);
  const picture = strip(tray, 0, tray.h - (caption ? CAPTION_HEIGHT : 0));
  if (caption) {
    paint.paragraph(caption, strip(tray, picture.h, CAPTION_HEIGHT), {
      size: MIN_TEXT,
      plain: true,
    });
  }
  paint.at(0, 0, { alpha: source && !isUnplugged(source) ? 1 : 0.55 }, () => {
    drawDevice(services, card, device, picture);
  });
}

/** Held keys light up, which shows whether a keyboard drops keys that are held together. */
function drawDevice(services: CardServices, card: SeatCard, device: Device, area: Rect): void {
  const { paint } = services.ui;
  const { labels, held } = services.input.keyboard;
  const { x, y } = centreOf(area);
  const size = Math.min(84, area.h);
  if (device === 'touch') {
    const shift = { left: -1, right: 1, whole: 0 }[halfOf(card) ?? 'whole'];
    const screen = { x: x - size * 0.75, y: y - size * 0.42, w: size * 1.5, h: size * 0.84 };
    paint.panel(screen, COLOR.slate, 8, 3);
    const own = shift ? cell(screen, 2, 1, Math.max(0, shift)) : screen;
    paint.panel(inset(own, 4), seatLook(card.seat).color, 6, 0);
    paint.icon('ui/finger', x + shift * size * 0.37 + 4, y + size * 0.1, size * 0.72);
  } else if (device === 'pad' && card.isReady === undefined) {
    const glow = isInUse(services, card) ? COLOR.lime : COLOR.cream;
    paint.oval(x, y, size * 0.62, size * 0.62, glow, 3);
    paint.icon('ui/pad', x, y, size);
  } else {
    drawDiagram(card.controls, card.actions, area, (action: Action, at, side, room) => {
      const [code = ''] = action.keys;
      if (device === 'pad') drawPadButton(paint, action.pad[0] ?? 0, at, side);
      else
        drawKeycap(paint, keyCapIn(services.ui.t, labels.of(code)), at, side, held.has(code), room);
    });
  }
}
