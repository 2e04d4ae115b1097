import { seatName } from '../../games/kit/party/tags.ts';
import type { Seating } from '../input/seating.ts';
import type { Uses } from '../services.ts';

/**
 * Keeps a party's pads with their seats on every screen. Pads of one model cannot be told apart, so
 * their people are called back by name, one at a time.
 */
export function watchPads(
  { ui, input, page }: Uses<'ui' | 'input' | 'page'>,
  seating: Seating,
): void {
  const { t } = ui;
  const { states } = input.gamepads;
  const models = new Map(
    [...states.keys()].map((pad) => [pad, page.window.navigator.getGamepads()[pad]?.id ?? '']),
  );
  const lost = seating.notePads(models).map((seat) => seatName(seat, t));
  const state = input.device === 'pad' ? states.get(input.pad) : undefined;
  const isPressed = lost.length === 0 && !!state && state.held.size + state.flicked.size > 0;
  const found = isPressed ? seating.welcomeBack(input.pad, models.get(input.pad)) : undefined;
  const { nextAwaited } = seating;
  const next = nextAwaited === undefined ? undefined : seatName(nextAwaited, t);

  if (found !== undefined) {
    const name = seatName(found, t);
    ui.notify(
      next
        ? t('{name} is back. {next}, press a button on your gamepad.', { name, next })
        : t('{name} is back.', { name }),
    );
  } else if (next && lost.length > 0) {
    const text = t.plural(
      "{names}'s gamepad is unplugged. {next}, press a button to come back.",
      'The gamepads of {names} are unplugged. {next}, press a button first.',
      lost.length,
      { names: t.list(lost), next },
    );
    ui.notify(text);
  }
}
