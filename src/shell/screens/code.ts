import type { Rect } from '../../framework/rect.ts';
import { COLOR } from '../../framework/theme.ts';
import { intentOf, type Press } from '../input/press.ts';
import { chooseFile, watchDeliveries } from '../page.ts';
import { reasonFor } from '../refusal.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { receive, textOfFile, type Received } from '../sharing/inbox.ts';
import { codeKeypad, withCharacter, withoutLast } from '../ui/code-keypad.ts';
import { words } from '../ui/decor.ts';
import { GAP, ROW, strip, topSlot } from '../ui/layout.ts';
import { pageScreen } from '../ui/page-screen.ts';
import { TextField } from '../ui/text-field.ts';
import { button, iconButton } from '../ui/widgets.ts';

const START_WIDTH = 130;

interface Props {
  /** What was pasted or dropped to open it. */
  readonly delivery?: string | File;
  readonly accept: (received: Received) => void;
  readonly back: () => void;
}

export function codeScreen(
  services: Uses<'ui' | 'input' | 'page' | 'games' | 'world' | 'respond'>,
  { delivery: first, accept, back }: Props,
): Screen {
  const { ui, input, page, games, world, respond } = services;
  const { t } = ui;
  const field = new TextField(services, 'code-text', t('Challenge code'));
  const { element } = field;
  const open = new AbortController();
  const invitation = t("Type a friend's code, paste their whole message, or drop their file here.");
  let message = invitation;
  element.placeholder = t('Your code');

  function offerField(): void {
    if (input.device === 'keys') element.focus({ preventScroll: true });
  }

  function refuse(error: unknown): void {
    message = reasonFor(error, t);
    ui.announce(message);
    offerField();
  }

  function read(receiving: () => Received | Promise<Received>): void {
    const ifStillOpen = (work: () => void): void => {
      if (!open.signal.aborted) respond(work);
    };
    try {
      const received = receiving();
      if (!(received instanceof Promise)) {
        accept(received);
        return;
      }
      received.then(
        (late) => ifStillOpen(() => accept(late)),
        (error: unknown) => ifStillOpen(() => refuse(error)),
      );
    } catch (error) {
      refuse(error);
    }
  }

  const start = (): void => read(() => receive(games, element.value, world.allGames));

  function take(delivery: string | File): void {
    if (typeof delivery !== 'string') {
      read(async () => receive(games, await textOfFile(delivery), world.allGames));
      return;
    }
    element.value = delivery;
    input.focus('start');
  }

  function onPress(press: Press): boolean {
    if (press.device === 'pad') return false;
    const intent = intentOf(press);
    if (element.ownerDocument.activeElement === element) {
      if (intent === 'confirm') start();
      return intent === 'confirm';
    }
    if (intent && !press.letter) return false;
    // Typing while a button has focus goes back to the field.
    const label = input.keyboard.labels.of(press.code);
    if (press.code === 'Backspace') element.value = withoutLast(element.value);
    else if (label.length === 1) element.value = withCharacter(element.value, label);
    element.focus({ preventScroll: true });
    return true;
  }

  const fileButton = iconButton(
    ui,
    ['open-file', t('Open a file'), 'ui/import'],
    () => chooseFile(page.window, take),
    { text: t('File') },
  );
  return pageScreen(ui, {
    name: 'code',
    heading: t('Enter a code'),
    spoken: invitation,
    focus: 'start',
    back,
    onPress,
    onReservedKey(key) {
      // Safari pastes only into a field.
      if (key === 'Meta' || key === 'Control') element.focus({ preventScroll: true });
    },
    enter() {
      field.attach();
      watchDeliveries(page.window, open.signal, (delivery) => respond(() => take(delivery)));
      offerField();
      if (first !== undefined) take(first);
    },
    onCover: () => field.remove(),
    onReturn: () => field.attach(),
    exit() {
      field.remove();
      open.abort();
    },
    draw(body) {
      field.place(
        { ...strip(body, 0), w: body.w - START_WIDTH - GAP },
        ui.viewport.upright ? 24 : 30,
      );
      const color = message === invitation ? COLOR.mist : COLOR.orange;
      words(ui.paint, message, { size: 21, color }, 2).draw(strip(body, ROW + 4, 54));
    },
    buttons(body) {
      const rect: Rect = { ...strip(body, 0), x: body.x + body.w - START_WIDTH, w: START_WIDTH };
      return [
        button(ui, { id: 'start', label: t('Start'), tone: 'gold', rect, activate: start }),
        ...codeKeypad(ui, element, body),
        fileButton(topSlot(ui.viewport, -1)),
      ];
    },
  });
}
