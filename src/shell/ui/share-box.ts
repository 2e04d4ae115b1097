import type { Button } from '../../framework/buttons.ts';
import type { Rect } from '../../framework/rect.ts';
import type { Cabinet } from '../cabinet.ts';
import { shareText } from '../page.ts';
import { TextField } from './text-field.ts';
import { button } from './widgets.ts';

/** A line to send to a friend: by the share sheet, the clipboard, or else selected for copying. */
export class ShareBox {
  readonly field: TextField;

  constructor(
    private readonly cabinet: Cabinet,
    line: string,
  ) {
    this.field = new TextField(cabinet, 'share-text', 'Text to share');
    this.field.element.readOnly = true;
    this.field.element.value = line;
  }

  button(rect: Rect): Button {
    const activate = (): void => void this.share();
    return button(this.cabinet, {
      id: 'share',
      label: 'Share',
      icon: 'ui/share',
      tone: 'gold',
      rect,
      activate,
    });
  }

  private async share(): Promise<void> {
    const { cabinet } = this;
    const { element } = this.field;
    const result = await shareText(cabinet.page.window, element.value);
    if (result === 'copied') cabinet.notify('Copied. Paste it to a friend!');
    if (result !== 'refused') return;
    element.focus({ preventScroll: true });
    element.select();
    cabinet.notify('The text is selected: copy it and send it to a friend.');
  }
}
