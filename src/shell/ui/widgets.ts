import type { Look } from '../../framework/atlas.ts';
import type { Button } from '../../framework/buttons.ts';
import { around, centreOf, inset, type Rect } from '../../framework/rect.ts';
import { COLOR, MIN_TEXT } from '../../framework/theme.ts';
import type { Paint, SpriteName } from '../../games/view.ts';
import { cycle, itemAt } from '../../sim/list.ts';
import type { Point } from '../../sim/vector.ts';
import type { Offer, Picker } from '../round.ts';
import type { Placeable } from './layout.ts';
import type { Ui } from './ui.ts';

const TONES = {
  gold: { up: COLOR.gold, over: '#ffe083', down: '#e8ab28', edge: '#c98a1e' },
  plain: { up: COLOR.mist, over: '#efe9ff', down: '#b3a8d4', edge: '#8a7eb3' },
  urgent: { up: COLOR.lime, over: '#b4e596', down: '#78b955', edge: COLOR.moss },
  chosen: { up: COLOR.sky, over: '#8adcfa', down: '#2ba6d6', edge: '#2384b8' },
};
type Tone = keyof typeof TONES;

/** How far a button stands above its base. */
const RISE = 9;
/** How far beyond its rectangle a button may draw. */
export const RING_REACH = 12;
/** Words are squeezed to this share of their width before an icon makes way for them. */
const ICON_SQUEEZE = 0.75;
export const INK_TEXT = { color: COLOR.ink, plain: true } as const;

export function drawFocusRing(paint: Paint, rect: Rect, radius: number): void {
  paint.traceBox(inset(rect, -3), radius + 5);
  paint.strokePath(COLOR.cream, 3.5);
}

/** Draws a blank button, and returns its top face. */
export function drawFace(paint: Paint, rect: Rect, tone: Tone, look: Look, focused: boolean): Rect {
  const colors = TONES[tone];
  const { x, y, w, h } = inset(rect, 2);
  const lit = look === 'up' && focused ? 'over' : look;
  const face = { x, y: y + { up: 1, over: 0, down: RISE }[lit], w, h: h - RISE };
  if (focused) drawFocusRing(paint, rect, 15);
  paint.panel({ x, y: y + RISE, w, h: h - RISE }, colors.edge);
  paint.panel(face, colors[lit]);
  return face;
}

export interface ButtonSpec extends Omit<Button, 'draw'> {
  readonly tone?: Tone;
  readonly icon?: SpriteName;
  /** What it shows where that is shorter than its name; empty for the icon alone. */
  readonly text?: string;
}

/** Words that need two lines take the icon's place. */
function drawStacked(paint: Paint, face: Rect, icon: SpriteName, text: string): void {
  const { x, y } = centreOf(face);
  const room = inset(face, 5, 3);
  const style = { ...INK_TEXT, size: MIN_TEXT, maxWidth: room.w };
  if (/[- \xad]/.test(text) && paint.textWidth(text, MIN_TEXT) * ICON_SQUEEZE > room.w) {
    paint.paragraph(text, room, style);
    return;
  }
  paint.icon(icon, x, y - 10, 30);
  paint.text(text, x, y + 17, style);
}

function drawInLine(paint: Paint, face: Rect, text: string, size: number, icon?: SpriteName): void {
  const { x, y } = centreOf(face);
  const iconWidth = icon ? size + 14 : 0;
  const room = around({ x: x + iconWidth / 2, y }, face.w - iconWidth - 22, face.h - 6);
  const width = Math.min(room.w, paint.textWidth(text, size));
  if (icon) paint.icon(icon, x - width / 2 - 4, y, size + 6);
  paint.paragraph(text, room, { ...INK_TEXT, size });
}

/** A button with an icon, words or both: side by side if it is wide, or else stacked. */
export function button({ paint }: Pick<Ui, 'paint'>, spec: ButtonSpec): Button {
  const { rect, icon, selected, label, text = label, tone = selected ? 'chosen' : 'plain' } = spec;
  return {
    ...spec,
    draw(look, focused) {
      const face = drawFace(paint, rect, tone, look, focused);
      const { x, y } = centreOf(face);
      if (icon && !text) paint.icon(icon, x, y, 36);
      else if (icon && face.w < 170) drawStacked(paint, face, icon, text);
      else drawInLine(paint, face, text, tone === 'gold' ? Math.round(face.h * 0.5) : 25, icon);
    },
  };
}

/** The same button, which cannot be pressed and shows it. */
export function dimmed({ paint }: Pick<Ui, 'paint'>, plain: Button, alpha = 0.4): Button {
  return {
    ...plain,
    disabled: true,
    draw: (look, focused) => paint.at(0, 0, { alpha }, () => plain.draw(look, focused)),
  };
}

export interface ChoiceSpec<Value> {
  readonly id: string;
  readonly label: string;
  readonly rect: Rect;
  readonly values: readonly Value[];
  readonly value: Value;
  /** Stops at the ends, so that a volume never leaps from silent to loudest. */
  readonly isScale?: boolean;
  readonly show: (value: Value) => string;
  readonly choose: (value: Value) => void;
}

/** One value of several. Left and right step through them, and so does pressing either end. */
export function choice<Value>({ paint, t }: Ui, spec: ChoiceSpec<Value>): Button {
  const { id, label, rect, values, value, show, choose } = spec;
  const isSwitch = typeof value === 'boolean';
  const canStep = (by: number): boolean =>
    !spec.isScale || values[values.indexOf(value) + by] !== undefined;
  const adjust = (by: number): void => {
    if (canStep(by)) choose(cycle(values, value, by));
  };
  return {
    id,
    label: t('{label}: {value}', { label, value: show(value) }),
    rect,
    adjust: isSwitch ? undefined : adjust,
    activate(at?: Point) {
      if (at) adjust(at.x < rect.x + rect.w * 0.4 ? -1 : 1);
      else choose(cycle(values, value));
    },
    draw(look, focused) {
      const face = drawFace(paint, rect, value === true ? 'chosen' : 'plain', look, focused);
      const { x, y } = centreOf(face);
      const maxWidth = face.w - (isSwitch ? 20 : 64);
      // The arrows flank the value, and leave the label the whole width.
      const caption = { plain: true, color: COLOR.dusk, size: MIN_TEXT, maxWidth: face.w - 20 };
      paint.text(label, x, y - 13, caption);
      paint.text(show(value), x, y + 11, { ...INK_TEXT, size: 25, maxWidth });
      for (const way of isSwitch ? [] : [-1, 1]) {
        const pose = { scaleX: way, alpha: canStep(way) ? 1 : 0.25 };
        paint.icon('ui/next', x + way * (face.w / 2 - 20), y + 11, 22, pose);
      }
    },
  };
}

type Labelling = readonly [id: string, label: string, icon: SpriteName];

/** A button with an icon, for a row or column to place. */
export function iconButton(
  ui: Ui,
  [id, label, icon]: Labelling,
  activate: () => void,
  extra?: Partial<ButtonSpec>,
): Placeable {
  return (rect) => button(ui, { id, label, icon, rect, activate, ...extra });
}

export function offerButton(ui: Ui, offer: Offer, extra?: Partial<ButtonSpec>): Placeable {
  const tone = offer.isUrgent ? 'urgent' : undefined;
  return (rect) => button(ui, { ...offer, tone, rect, activate: offer.choose, ...extra });
}

export function pickerButton(ui: Ui, picker: Picker): Placeable {
  const { id, label, choices } = picker;
  return (rect) =>
    choice(ui, {
      id,
      label,
      rect,
      values: choices,
      value: choices.find(({ value }) => value === picker.value) ?? itemAt(choices, 0),
      show: (shown) => shown.label,
      choose(chosen) {
        picker.choose(chosen.value);
        ui.announce(ui.t('{label}: {value}', { label, value: chosen.label }));
      },
    });
}
