import type { Button } from '../../framework/buttons.ts';
import { messageOf } from '../../framework/json.ts';
import { cell, type Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import type { Cabinet } from '../cabinet.ts';
import { intentOf } from '../input/press.ts';
import { challengePlan } from '../plan.ts';
import type { Screen } from '../screen.ts';
import { ALPHABET, readCode } from '../sharing/challenge-code.ts';
import { words } from '../ui/decor.ts';
import { GAP, middleOf, ROW, strip } from '../ui/layout.ts';
import { TextField } from '../ui/text-field.ts';
import { button } from '../ui/widgets.ts';
import { pageScreen } from './page.ts';
import { titleScreen } from './title.ts';

const INVITATION = "Type a friend's code, or paste their whole message.";
const START_WIDTH = 130;
const KEY_HEIGHT = 72;

/** The keypad is for gamepads, and for phones whose own keyboard would hide the page. */
export function codeScreen(cabinet: Cabinet): Screen {
  const { input } = cabinet;
  const field = new TextField(cabinet, 'code-text', 'Challenge code');
  const { element } = field;
  let message = INVITATION;
  element.placeholder = 'Your code';

  function offerField(): void {
    if (input.pictured === 'keys') element.focus({ preventScroll: true });
  }

  function start(): void {
    try {
      cabinet.screens.go(
        titleScreen(cabinet, challengePlan(readCode(cabinet.games, element.value))),
      );
    } catch (error) {
      message = messageOf(error);
      cabinet.announce(message);
      offerField();
    }
  }

  function type(character: string): void {
    const endsGroup = /^([^-]{5}-){0,2}[^-]{5}$/.test(element.value);
    element.value += endsGroup ? `-${character}` : character;
  }

  function erase(): void {
    element.value = element.value.slice(0, -1).replace(/-$/, '');
  }

  const fieldRect = (body: Rect): Rect => ({ ...strip(body, 0), w: body.w - START_WIDTH - GAP });

  function keypad(body: Rect): Button[] {
    const { safe, upright } = cabinet.viewport;
    const [columns, rows] = upright ? [7, 5] : [11, 3];
    const area = {
      ...middleOf(safe, 840),
      y: upright ? body.y + body.h - rows * KEY_HEIGHT : body.y + ROW + 62,
      h: rows * KEY_HEIGHT,
    };
    const place = (index: number): Rect => cell(area, columns, rows, index, 3);
    return [
      ...Array.from(ALPHABET, (label, index) =>
        button(cabinet, {
          id: `key-${label}`,
          label,
          rect: place(index),
          activate: () => type(label),
        }),
      ),
      button(cabinet, {
        id: 'erase',
        label: 'Erase',
        text: '',
        icon: 'ui/back',
        rect: place(ALPHABET.length),
        activate: erase,
      }),
    ];
  }

  return pageScreen(cabinet, {
    name: 'code',
    heading: 'Enter a code',
    spoken: INVITATION,
    focus: 'start',
    enter() {
      field.attach();
      offerField();
    },
    exit: () => field.remove(),
    onPress(press) {
      if (press.device === 'pad') return false;
      const intent = intentOf(press);
      if (element.ownerDocument.activeElement === element) {
        if (intent === 'confirm') start();
        return intent === 'confirm';
      }
      if (intent && !press.letter) return false;
      // Typing while a button has focus goes back to the field.
      const label = input.keyboard.labels.of(press.code);
      if (press.code === 'Backspace') erase();
      else if (label.length === 1) type(label);
      element.focus({ preventScroll: true });
      return true;
    },
    draw(body) {
      field.place(fieldRect(body), cabinet.viewport.upright ? 24 : 30);
      const color = message === INVITATION ? COLOR.mist : COLOR.orange;
      words(cabinet.paint, message, { size: 21, color }, 2).draw(strip(body, ROW + 4, 54));
    },
    buttons(body) {
      const rect = { ...strip(body, 0), x: body.x + body.w - START_WIDTH, w: START_WIDTH };
      return [
        button(cabinet, { id: 'start', label: 'Start', tone: 'gold', rect, activate: start }),
        ...keypad(body),
      ];
    },
  });
}
