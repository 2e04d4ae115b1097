import type { Rect } from '../../framework/rect.ts';
import { placementOf } from '../../framework/twins.ts';
import type { Uses } from '../services.ts';

/** iPhones zoom the page when a field with smaller text takes focus. */
const MIN_FONT_PX = 16;

/** A real text area over the canvas, since only the browser's own can select, copy and paste. */
export class TextField {
  readonly element: HTMLTextAreaElement;

  constructor(
    private readonly services: Uses<'ui' | 'page'>,
    id: string,
    label: string,
  ) {
    this.element = services.page.window.document.createElement('textarea');
    this.element.dataset.id = id;
    this.element.spellcheck = false;
    this.element.setAttribute('aria-label', label);
  }

  attach(): void {
    this.services.page.buttons.before(this.element);
  }

  /** Call on every draw. */
  place(rect: Rect, fontSize: number): void {
    const { element, services } = this;
    const { cssScale } = services.ui.viewport;
    const font = `font-size:${Math.max(MIN_FONT_PX, fontSize * cssScale)}px`;
    element.setAttribute('style', `${placementOf(rect, cssScale)};${font}`);
  }

  remove(): void {
    this.element.remove();
  }
}
