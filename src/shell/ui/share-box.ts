import type { Button } from '../../framework/buttons.ts';
import type { Rect } from '../../framework/rect.ts';
import { copySelection, shareText } from '../page.ts';
import type { Uses } from '../services.ts';
import { TextField } from './text-field.ts';
import { button } from './widgets.ts';

/** A line to send to a friend: by the share sheet, the clipboard, or else selected for copying. */
export class ShareBox {
  readonly field: TextField;
  private readonly filled: Promise<void>;

  constructor(
    private readonly services: Uses<'ui' | 'page'>,
    line: string | Promise<string>,
  ) {
    this.field = new TextField(services, 'share-text', services.ui.t('Text to share'));
    this.field.element.readOnly = true;
    this.filled = Promise.resolve(line).then((text) => {
      this.field.element.value = text;
    });
  }

  readonly button = (rect: Rect): Button => {
    const { ui } = this.services;
    const activate = (): void => void this.share();
    const label = ui.t('Share');
    return button(ui, { id: 'share', label, icon: 'ui/share', tone: 'gold', rect, activate });
  };

  private async share(): Promise<void> {
    const { ui, page } = this.services;
    const { element } = this.field;
    await this.filled;
    const result = await shareText(page.window, element.value);
    if (result === 'copied') ui.notify(ui.t('Copied. Paste it to a friend!'));
    if (result !== 'refused') return;
    element.focus({ preventScroll: true });
    element.select();
    ui.notify(
      copySelection(page.window)
        ? ui.t('The text is selected and copied. Paste it to a friend!')
        : ui.t('The text is selected: copy it and send it to a friend.'),
    );
  }
}
