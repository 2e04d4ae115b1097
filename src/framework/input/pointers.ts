import { cheapest } from '../../sim/list.ts';
import { distance, type Point } from '../../sim/vector.ts';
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

const MAIN_BUTTON = 1;

export class Pointers {
  readonly fingers = new Map<number, Finger>();
  /** Those on the glass, as against a mouse or a pen. */
  private readonly touches = new Set<Finger>();

  constructor(
    surface: HTMLElement,
    cssScale: () => number,
    private readonly listener: PointerListener,
  ) {
    const pointOf = (event: PointerEvent | Touch): Point => ({
      x: event.clientX / cssScale(),
      y: event.clientY / cssScale(),
    });
    surface.addEventListener('pointerdown', (event) => {
      if (event.button !== 0 || isTextField(event.target)) return;
      // The defaults cancelled below include taking focus, without which a frame gets no keys.
      surface.ownerDocument.defaultView?.focus();
      const isMouse = event.pointerType === 'mouse';
      const isTouch = event.pointerType === 'touch';
      // A touch follows its first element, which may be a button that is about to go, and a mouse
      // may be let go outside the frame.
      if (event.isTrusted) surface.setPointerCapture(event.pointerId);
      const finger = { id: event.pointerId, isMouse, start: pointOf(event), now: pointOf(event) };
      this.lift(finger.id, true);
      // A touch is primary only when no other is down.
      if (isTouch && event.isPrimary) this.keepTouches([], true);
      if (isTouch) this.touches.add(finger);
      this.fingers.set(finger.id, finger);
      listener.down(finger);
    });
    const page = surface.ownerDocument;
    page.addEventListener('pointermove', (event) => {
      // While another button is down, the main one's release comes as a move that names it. A move
      // that does not name it means that it came up somewhere that we could not see.
      if (event.pointerType !== 'touch' && !(event.buttons & MAIN_BUTTON)) {
        this.lift(event.pointerId, event.button !== 0 || event.buttons === 0);
      }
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
    // Safari can drop a pointer's release. The list of touches that remain is still right.
    for (const type of ['touchend', 'touchcancel'] as const) {
      page.addEventListener(type, ({ touches }) => {
        this.keepTouches([...touches].map(pointOf), type === 'touchcancel');
      });
    }
    surface.addEventListener('lostpointercapture', (event) => {
      if (event.target === surface) this.lift(event.pointerId, true);
    });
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

  /** Lifts every touch but the nearest to each of these points. Their ids are not a pointer's. */
  private keepTouches(points: readonly Point[], cancelled: boolean): void {
    const gone = new Set(this.touches);
    for (const point of points) {
      const nearest = cheapest(gone, ({ now }) => distance(now, point));
      if (nearest) gone.delete(nearest);
    }
    for (const { id } of gone) this.lift(id, cancelled);
  }

  private lift(id: number, cancelled: boolean): void {
    const finger = this.fingers.get(id);
    if (!finger) return;
    this.fingers.delete(id);
    this.touches.delete(finger);
    this.listener.up(finger, cancelled);
  }
}
