import { PAD } from '../../framework/input/pad-buttons.ts';
import { intentOf } from '../input/press.ts';
import type { Offer } from '../round.ts';
import type { Screen } from '../screen.ts';
import { spokenAs } from '../sharing/wording.ts';
import type { Ui } from './ui.ts';
import { offerButton } from './widgets.ts';

/** A run that one press leaves: by a button in the pause button's place, Escape, Start or Back. */
export function withWayOut(ui: Ui, play: Screen, wayOut: Offer): Screen {
  return {
    ...play,
    spoken: spokenAs(ui.t('Playing'), ui.t('Escape: {action}', { action: wayOut.label })),
    up: wayOut.choose,
    onPress(press) {
      const leaves =
        press.device === 'pad' ? press.button === PAD.start : intentOf(press) === 'back';
      if (leaves) wayOut.choose();
      return leaves || !!play.onPress?.(press);
    },
    buttons: () =>
      play.buttons().map((one) => (one.id === 'pause' ? offerButton(ui, wayOut)(one.rect) : one)),
  };
}
