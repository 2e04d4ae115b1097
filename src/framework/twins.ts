import type { Button } from './buttons.ts';
import type { Rect } from './rect.ts';

export interface TwinListener {
  /** Tab or a screen reader moved to a button. */
  focus(id: string): void;
  /** A screen reader or a script clicked one. Pointers and keys are handled without the DOM. */
  click(id: string): void;
}

export function placementOf({ x, y, w, h }: Rect, cssScale: number): string {
  const px = (units: number): string => `${(units * cssScale).toFixed(2)}px`;
  return `left:${px(x)};top:${px(y)};width:${px(w)};height:${px(h)}`;
}

/** Keeps a real, transparent `<button>` over each drawn one, for screen readers, Tab and scripts. */
export class Twins {
  private readonly elements = new Map<string, HTMLButtonElement>();

  constructor(
    private readonly parent: HTMLElement,
    private readonly listener: TwinListener,
  ) {}

  show(buttons: readonly Button[], cssScale: number): void {
    for (const [id, element] of this.elements) {
      if (buttons.some((button) => button.id === id)) continue;
      this.elements.delete(id);
      element.remove();
    }
    buttons.forEach((button, index) => {
      const element = this.elements.get(button.id) ?? this.create(button.id);
      const attributes = {
        style: placementOf(button.rect, cssScale),
        tabindex: button.instant ? '-1' : undefined,
        'aria-label': button.label,
        'aria-disabled': button.disabled ? 'true' : undefined,
        'aria-pressed': button.selected?.toString(),
      };
      // Writing only what changed keeps the browser from laying the page out every frame.
      for (const [name, value] of Object.entries(attributes)) {
        if (value === undefined) element.removeAttribute(name);
        else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
      }
      const place = this.parent.children.item(index);
      if (place !== element) this.parent.insertBefore(element, place);
    });
  }

  /** Never takes focus from the page around a frame. */
  focus(id: string | undefined): void {
    const page = this.parent.ownerDocument;
    const element = id === undefined ? undefined : this.elements.get(id);
    if (element && page.activeElement !== element && page.hasFocus()) {
      element.focus({ preventScroll: true });
    }
  }

  private create(id: string): HTMLButtonElement {
    const element = this.parent.ownerDocument.createElement('button');
    element.dataset.id = id;
    element.addEventListener('focus', () => this.listener.focus(id));
    element.addEventListener('click', ({ detail }) => {
      if (detail === 0) this.listener.click(id);
    });
    this.elements.set(id, element);
    return element;
  }
}
