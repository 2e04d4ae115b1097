import { keyCapIn, labelInWords } from '../../framework/input/key-names.ts';
import { padButtonName } from '../../framework/input/pad-buttons.ts';
import { cell, centreOf, inset, type Rect } from '../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../framework/theme.ts';
import type { Action, Controls, Device } from '../../games/controls.ts';
import { drawKeycap, drawPadButton } from '../../games/kit/glyphs.ts';
import { PLATE } from '../../games/kit/hud.ts';
import { drawPortrait, seatLook } from '../../games/kit/seats.ts';
import { controlsOf } from '../../games/setup.ts';
import type { Paint } from '../../games/view.ts';
import type { Point } from '../../sim/vector.ts';
import { boundActions, SOLO } from '../input/bindings.ts';
import { seatControls, type SeatControls } from '../input/party-keys.ts';
import { drawStick } from '../input/stick.ts';
import type { Round } from '../round.ts';
import type { Uses } from '../services.ts';
import { middleOf, strip } from './layout.ts';

const CAPTION_HEIGHT = 50;

type CardServices = Uses<'ui' | 'input' | 'store'>;

export function captionFor(
  { ui: { t }, input }: Uses<'ui' | 'input'>,
  { controls, actions }: SeatControls,
  device: Device,
): string {
  const buttons = actions.filter(({ direction }) => controls.namesButtons && !direction);
  const named = buttons.map(({ label, keys: [code = ''], pad: [button = 0] }) => {
    const name = device === 'pad' ? padButtonName(button) : input.keyboard.labels.of(code);
    const values = { label: t(label), value: labelInWords(t, name) };
    return device === 'touch' ? values.label : t('{label}: {value}', values);
  });
  return [t(controls.captions[device]), ...named].filter(Boolean).join(', ');
}

export function soloControls({ store }: Uses<'store'>, { game, setup }: Round): SeatControls {
  const controls = controlsOf(game, setup.mode);
  return { controls, actions: boundActions({ game, controls, layout: SOLO }, store.save) };
}

/** Lays actions out as the game's diagram arranges them. */
export function drawDiagram(
  { diagram, namesButtons }: Controls,
  actions: readonly Action[],
  area: Rect,
  drawOne: (action: Action, at: Point, size: number, room: number) => void,
): void {
  const columns = Math.max(...diagram.map((row) => row.length));
  const step = Math.min(56, area.w / columns, area.h / diagram.length);
  const { x, y } = centreOf(area);
  diagram.forEach((ids, row) => {
    const inRow = ids.map((id) => actions.find((action) => action.id === id));
    const isRoomy = namesButtons && inRow.every((action) => action && !action.direction);
    const pitch = isRoomy ? Math.min(100, area.w / ids.length) : step;
    inRow.forEach((action, column) => {
      const at = {
        x: x + (column - (ids.length - 1) / 2) * pitch,
        y: y + (row - (diagram.length - 1) / 2) * step,
      };
      if (action) drawOne(action, at, step - 5, pitch - 5);
    });
  });
}

/** A row for each person: their face, and their own keys or their device. */
function drawPartyControls({ ui, input, store }: CardServices, round: Round, area: Rect): void {
  const { paint } = ui;
  [...round.party]
    .sort(([a], [b]) => a - b)
    .forEach(([seat, source], index) => {
      const row = cell(area, 1, round.party.size, index);
      const { y } = centreOf(row);
      const face = Math.min(44, row.h - 2);
      const rest = { ...row, x: row.x + face + 6, w: row.w - face - 6 };
      paint.oval(row.x + face / 2, y, face / 2, face / 2, seatLook(seat).color, 2);
      drawPortrait(paint, seat, { x: row.x + face / 2, y }, face, 'plain');
      if (source.device !== 'keys') {
        const { x } = centreOf(rest);
        paint.panel(middleOf(rest, 2 * face, face - 4), COLOR.cream, 10, 2);
        paint.icon(source.device === 'pad' ? 'ui/pad' : 'ui/finger', x, y, face - 6);
        return;
      }
      const { controls, actions } = seatControls(store.save, round, seat, source);
      const inOneRow = { ...controls, diagram: [controls.diagram.flat().filter(Boolean)] };
      drawDiagram(inOneRow, actions, rest, ({ keys: [code = ''] }, at, size) => {
        drawKeycap(paint, keyCapIn(ui.t, input.keyboard.labels.of(code)), at, size);
      });
    });
}

/** How to play, as a picture of the device in use, or of each person's in a party. */
export function drawControlsCard(services: CardServices, round: Round, card: Rect): void {
  const { ui, input } = services;
  const { paint, t } = ui;
  const { device } = input;
  const { controls, actions } = soloControls(services, round);
  const inner = inset(card, 10);
  const picture = strip(inner, 0, inner.h - CAPTION_HEIGHT);
  paint.panel(card, PLATE, 18, 0);
  if (round.party.size > 1) {
    drawPartyControls(services, round, inner);
    return;
  }
  const caption = strip(inner, picture.h + 4, CAPTION_HEIGHT - 4);
  paint.paragraph(captionFor(services, { controls, actions }, device), caption, {
    size: MIN_TEXT,
    plain: true,
  });
  if (device === 'touch') {
    drawGesture(paint, controls.touch, centreOf(picture));
    return;
  }
  drawDiagram(controls, actions, picture, (action, at, size, room) => {
    const label = keyCapIn(t, input.keyboard.labels.of(action.keys[0] ?? ''));
    if (device === 'pad') drawPadButton(paint, action.pad[0] ?? 0, at, size);
    else drawKeycap(paint, label, at, size, false, room);
  });
}

function drawGesture(paint: Paint, gesture: Controls['touch'], { x, y }: Point): void {
  if (gesture === 'stick') {
    paint.at(x, y, { scale: 0.8 }, () => drawStick(paint, { x: 0, y: 0 }, { x: 14, y: -10 }));
  } else if (gesture === 'tap') {
    paint.oval(x, y - 14, 36, 36, '#fff4dc44');
    paint.oval(x, y - 14, 24, 24, COLOR.gold, 3);
  } else {
    if (gesture === 'drag')
      paint.panel({ x: x - 62, y: y - 24, w: 124, h: 20 }, '#fff4dc66', 10, 0);
    for (const way of [-1, 1]) {
      paint.oval(x + way * 62, y - 14, 26, 26, COLOR.cream, 3);
      paint.icon('ui/arrow', x + way * 62, y - 14, 28, { scaleX: way });
    }
  }
  paint.icon('ui/finger', x + (gesture === 'buttons' ? 72 : 12), y + 16, 68);
}
