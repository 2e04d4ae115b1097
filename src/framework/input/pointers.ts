import type { Point } from '../../sim/vector.ts';
import { isTextField } from './keyboard.ts';

/** A finger, pen or mouse button that is down. Positions are in interface units. */
export interface Finger {
  readonly id: number;
  readonly isMouse: boolean;
  readonly start: Point;
  now: Point;
}

export interface PointerListener {
  down(finger: Finger): void;
  move(finger: Finger): void;
  /** A cancelled finger has left without meaning anything by it. */
  up(finger: Finger, cancelled: boolean): void;
  /** The mouse moved with no button down, or left. */
  hover(point: Point | undefined): void;
}

export class Pointers {
  readonly fingers = new Map<number, Finger>();

  constructor(
    surface: HTMLElement,
    cssScale: () => number,
    private readonly listener: PointerListener,
  ) {
    const pointOf = (event: PointerEvent): Point => ({
      x: event.clientX / cssScale(),
      y: event.clientY / cssScale(),
    });
    surface.addEventListener('pointerdown', (event) => {
      if (event.button !== 0 || isTextField(event.target)) return;
      // The defaults cancelled below include taking focus, without which a frame gets no keys.
      surface.ownerDocument.defaultView?.focus();
      const isMouse = event.pointerType === 'mouse';
      // A touch follows its first element, which may be a button that is about to go.
      if (event.isTrusted && !isMouse) surface.setPointerCapture(event.pointerId);
      const finger = { id: event.pointerId, isMouse, start: pointOf(event), now: pointOf(event) };
      this.lift(finger.id, true);
      this.fingers.set(finger.id, finger);
      listener.down(finger);
    });
    const page = surface.ownerDocument;
    page.addEventListener('pointermove', (event) => {
      // The button came up somewhere that we could not see.
      if (event.pointerType === 'mouse' && event.buttons === 0) this.lift(event.pointerId, true);
      const finger = this.fingers.get(event.pointerId);
      if (finger) {
        finger.now = pointOf(event);
        listener.move(finger);
      } else if (event.pointerType === 'mouse') {
        listener.hover(pointOf(event));
      }
    });
    page.addEventListener('pointerup', (event) => this.lift(event.pointerId, false));
    page.addEventListener('pointercancel', (event) => this.lift(event.pointerId, true));
    surface.addEventListener('pointerleave', () => listener.hover(undefined));

    // No selection, long-press menu, magnifier or double-tap zoom on the play surface.
    for (const type of ['mousedown', 'touchstart', 'contextmenu', 'selectstart', 'dblclick']) {
      const cancel = (event: Event): void => {
        if (event.cancelable && !isTextField(event.target)) event.preventDefault();
      };
      surface.addEventListener(type, cancel, { passive: false });
    }
  }

  cancelAll(): void {
    for (const id of [...this.fingers.keys()]) this.lift(id, true);
  }

  private lift(id: number, cancelled: boolean): void {
    const finger = this.fingers.get(id);
    if (!finger) return;
    this.fingers.delete(id);
    this.listener.up(finger, cancelled);
  }
}
