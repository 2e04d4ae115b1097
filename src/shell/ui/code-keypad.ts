import type { Button } from '../../framework/buttons.ts';
import { cell, type Rect } from '../../framework/rect.ts';
import { ALPHABET } from '../sharing/challenge-code.ts';
import { middleOf, ROW } from './layout.ts';
import type { Ui } from './ui.ts';
import { button } from './widgets.ts';

const KEY_HEIGHT = 72;

/** Adds a character, with a dash after each group of five. */
export function withCharacter(code: string, character: string): string {
  return /^([^-]{5}-){0,2}[^-]{5}$/.test(code) ? `${code}-${character}` : code + character;
}

export function withoutLast(code: string): string {
  return code.slice(0, -1).replace(/-$/, '');
}

/** For gamepads, and for phones whose own keyboard would hide the page. */
export function codeKeypad(ui: Ui, field: { value: string }, body: Rect): Button[] {
  const { safe, upright } = ui.viewport;
  const [columns, rows] = upright ? [7, 5] : [11, 3];
  const area = {
    ...middleOf(safe, 840),
    y: upright ? body.y + body.h - rows * KEY_HEIGHT : body.y + ROW + 62,
    h: rows * KEY_HEIGHT,
  };
  const place = (index: number): Rect => cell(area, columns, rows, index, 3);
  return [
    ...Array.from(ALPHABET, (label, index) =>
      button(ui, {
        id: `key-${label}`,
        label,
        rect: place(index),
        activate: () => (field.value = withCharacter(field.value, label)),
      }),
    ),
    button(ui, {
      id: 'erase',
      label: ui.t('Erase'),
      text: '',
      icon: 'ui/back',
      rect: place(ALPHABET.length),
      activate: () => (field.value = withoutLast(field.value)),
    }),
  ];
}
