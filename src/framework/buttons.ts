import { cheapest, cycle } from '../sim/list.ts';
import type { Point } from '../sim/vector.ts';
import type { Look } from './atlas.ts';
import type { Finger } from './input/pointers.ts';
import { centreOf, contains, type Rect } from './rect.ts';

export interface Button {
  readonly id: string;
  /** Its accessible name. */
  readonly label: string;
  readonly rect: Rect;
  /** An in-game control: it fires on press, takes no focus, and a thumb can slide onto it. */
  readonly instant?: boolean;
  /** False keeps a thumb that came down on this control from pressing its neighbours. */
  readonly slides?: boolean;
  readonly disabled?: boolean;
  /** For one of several choices: whether it is the chosen one. */
  readonly selected?: boolean;
  /** `at` is where a pointer did it. */
  activate(at?: Point): void;
  /** For a button with a value: left and right change it rather than move focus. */
  adjust?(by: number): void;
  /** For a slider: a pointer that came down on it is here now. */
  drag?(to: Point): void;
  draw(look: Look, focused: boolean): void;
}

/** What a finger took hold of. A sliding one moves between controls; others keep their button. */
interface Grip {
  readonly instant: boolean;
  readonly slides: boolean;
  id: string | undefined;
  inside: boolean;
}

/** The buttons now shown, and which is hovered, pressed and focused. No other can be hit. */
export class Buttons {
  shown: readonly Button[] = [];
  focusId: string | undefined;
  private hoverId: string | undefined;
  private readonly grips = new Map<number, Grip>();

  get focused(): Button | undefined {
    return this.find(this.focusId);
  }

  find(id: string | undefined): Button | undefined {
    return this.shown.find((button) => button.id === id);
  }

  /** A finger that came down on one screen does nothing on the next. */
  reset(focusId: string | undefined): void {
    this.focusId = focusId;
    this.hoverId = undefined;
    for (const grip of this.grips.values()) {
      if (!grip.instant) [grip.id, grip.inside] = [undefined, false];
    }
  }

  isDown(id: string): boolean {
    for (const grip of this.grips.values()) if (grip.id === id && grip.inside) return true;
    return false;
  }

  isGripping(finger: Finger): boolean {
    return this.grips.has(finger.id);
  }

  lookOf({ id }: Button): Look {
    return this.isDown(id) ? 'down' : id === this.hoverId ? 'over' : 'up';
  }

  /** True if the mouse is now over another button than before. */
  hover(point: Point | undefined): boolean {
    const before = this.hoverId;
    this.hoverId = point && this.at(point)?.id;
    return this.hoverId !== before;
  }

  press(finger: Finger): void {
    const button = this.at(finger.now);
    if (!button) return;
    const { id, instant = false, slides = instant } = button;
    this.grips.set(finger.id, { instant, slides, id, inside: true });
    if (instant) button.activate(finger.now);
    button.drag?.(finger.now);
  }

  move(finger: Finger): void {
    const grip = this.grips.get(finger.id);
    if (!grip) return;
    const button = this.at(finger.now);
    if (grip.slides && button?.id !== grip.id) {
      grip.id = button?.instant ? button.id : undefined;
      if (button?.instant) button.activate(finger.now);
    }
    const held = this.find(grip.id);
    held?.drag?.(finger.now);
    grip.inside = held !== undefined && (held === button || !!held.drag);
  }

  /** The button that this release fires, if any. */
  release(finger: Finger, cancelled: boolean): Button | undefined {
    const grip = this.grips.get(finger.id);
    this.grips.delete(finger.id);
    const button = this.at(finger.now);
    return !cancelled && grip && !grip.instant && button?.id === grip.id ? button : undefined;
  }

  /** Goes to the nearest button that way, or else on through the list, so that all can be reached. */
  moveFocus(way: Point): void {
    const candidates = this.shown.filter(({ instant }) => !instant);
    const from = this.focused;
    if (!from || from.instant) {
      this.focusId = candidates[0]?.id;
      return;
    }
    // From the foot of a column, stepping down into a longer, earlier one would never wrap.
    const isInColumn = ({ rect }: Button): boolean => rect.x === from.rect.x;
    const index = candidates.indexOf(from);
    const hasCome = way.y > 0 && candidates.slice(0, index).slice(-1).some(isInColumn);
    const ahead = hasCome ? candidates.slice(index) : candidates;
    const nearest = cheapest(ahead, ({ rect }) => travel(from.rect, rect, way));
    this.focusId = (nearest ?? cycle(candidates, from, way.x + way.y)).id;
  }

  at(point: Point): Button | undefined {
    return this.shown.findLast(({ rect, disabled }) => !disabled && contains(rect, point));
  }
}

/** The cost of moving focus between two buttons: going sideways costs more than going ahead. */
function travel(from: Rect, to: Rect, way: Point): number {
  const [dx, dy] = [centreOf(to).x - centreOf(from).x, centreOf(to).y - centreOf(from).y];
  const gapX = Math.abs(dx) - (from.w + to.w) / 2;
  const gapY = Math.abs(dy) - (from.h + to.h) / 2;
  const [ahead, aside, offCentre] = way.x ? [gapX, gapY, dy] : [gapY, gapX, dx];
  if (dx * way.x + dy * way.y <= 0 || ahead < -1 || (way.x && aside > 0)) return Infinity;
  return ahead + Math.max(0, aside) / 2 + Math.abs(offCentre) / 20;
}
