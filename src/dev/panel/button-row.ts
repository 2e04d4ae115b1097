import type { Control } from './controls.ts';
import { create, write } from './dom.ts';

/** Keeps a `<button>` for each of a list of controls. */
export class ButtonRow {
  private readonly element: HTMLElement;
  private readonly buttons: HTMLButtonElement[] = [];

  constructor(
    parent: HTMLElement,
    className: string,
    private readonly press: (id: string, hasShift: boolean) => void,
  ) {
    this.element = create(parent, 'div', className);
  }

  show(controls: readonly Control[]): void {
    for (const button of this.buttons.splice(controls.length)) button.remove();
    controls.forEach(({ id, face, label, key = '', isOn, isDisabled = false }, index) => {
      const button = (this.buttons[index] ??= this.createButton());
      write(button, 'text' in face ? face.text : '');
      Object.assign(button.dataset, { dev: id, key, icon: 'icon' in face ? face.icon : '' });
      button.title = key ? `${label} (${key})` : label;
      button.ariaLabel = label;
      button.ariaPressed = isOn?.toString() ?? null;
      button.disabled = isDisabled;
    });
  }

  private createButton(): HTMLButtonElement {
    const button = create(this.element, 'button');
    // Tab, Space and Enter stay with the game.
    button.tabIndex = -1;
    button.addEventListener('click', ({ shiftKey }) =>
      this.press(button.dataset.dev ?? '', shiftKey),
    );
    return button;
  }
}
