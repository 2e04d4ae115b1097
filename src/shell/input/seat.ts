import type { PadState } from '../../framework/input/gamepads.ts';
import type { Action, Device, SeatInput } from '../../games/controls.ts';
import { actionBit, NO_PRESS, toAxis } from '../../sim/command.ts';
import type { Point } from '../../sim/vector.ts';
import type { Source } from './party.ts';
import { WAYS, type Press } from './press.ts';

/** What is down right now. */
export interface Held {
  readonly keys: ReadonlySet<string>;
  readonly pads: ReadonlyMap<number, PadState>;
  /** Whether this seat's on-screen control for an action is down. */
  touches(action: Action): boolean;
  /** The floating stick. */
  readonly stick: Point;
}

/** A stick holds an action once it is this far over. */
const STICK_HOLDS = 0.5;
/** More waiting presses than this would be answered too late to be meant. */
const MAX_WAITING = 8;

/** A stick has this many notches each way, so that a trembling thumb makes no new command. */
const NOTCHES = 4;
/** How far from its notch a stick must go to leave it, in notches. */
const NOTCH_GRIP = 0.75;

function notch(deflection = 0, before: number): number {
  const stays = deflection !== 0 && Math.abs(deflection - before) * NOTCHES < NOTCH_GRIP;
  const isAtEnd = Math.abs(deflection) === 1;
  return stays && !isAtEnd ? before : Math.round(deflection * NOTCHES) / NOTCHES;
}

/** Turns one person's presses and held keys into one command a tick. */
export class Seat {
  private waiting: { action: number; revealedLayout: boolean }[] = [];
  private stickHeld = 0;
  private notched: Point = { x: 0, y: 0 };
  /** Actions, the latest pressed last: of two opposite keys, the newer one wins. */
  private order: number[];

  constructor(
    public source: Source,
    public actions: readonly Action[],
    /** The device last used. */
    public device: Device,
  ) {
    this.order = actions.map((_, index) => index);
  }

  hearsPad(pad: number): boolean {
    return (
      this.source.device === 'any' || (this.source.device === 'pad' && this.source.pad === pad)
    );
  }

  private get hearsKeys(): boolean {
    return this.source.device === 'any' || this.source.device === 'keys';
  }

  /** True if the press was one of this seat's actions. */
  hear(press: Press): boolean {
    if (!(press.device === 'keys' ? this.hearsKeys : this.hearsPad(press.pad))) return false;
    this.device = press.device;
    // The stick is read as it stands, each tick.
    if (press.device === 'pad' && press.fromStick) return true;
    const action = this.actions.findIndex(({ keys, pad }) =>
      press.device === 'keys' ? keys.includes(press.code) : pad.includes(press.button),
    );
    if (action >= 0) this.press(action, press.device === 'keys' && press.revealedLayout);
    return action >= 0;
  }

  /** The press waits until a tick takes it, however soon the key comes up. */
  press(action: number, revealedLayout = false): void {
    if (this.waiting.length < MAX_WAITING) this.waiting.push({ action, revealedLayout });
    this.order = [...this.order.filter((other) => other !== action), action];
  }

  /** While the run waits, only the latest turn is remembered: any other press would be blind. */
  wait(now: Held): void {
    this.readStick(this.stickIn(now) ?? now.stick);
    this.waiting = this.waiting.filter(({ action }) => this.actions[action]?.direction).slice(-1);
  }

  read(now: Held): Pick<SeatInput, 'command' | 'revealedLayout'> {
    const pads = this.padsIn(now);
    const stick = this.stickIn(now);
    this.readStick(stick ?? now.stick);
    const { action: press = NO_PRESS, revealedLayout = false } = this.waiting.shift() ?? {};

    let held = this.stickHeld;
    this.notched = { x: notch(stick?.x, this.notched.x), y: notch(stick?.y, this.notched.y) };
    let { x, y } = this.notched;
    for (const index of this.order) {
      const action = this.actions[index];
      if (!action) continue;
      const isDown =
        (index === press && !stick) ||
        now.touches(action) ||
        (this.hearsKeys && action.keys.some((code) => now.keys.has(code))) ||
        pads.some((pad) => action.pad.some((button) => pad.held.has(button)));
      if (!isDown) continue;
      held |= actionBit(index);
      const way = action.direction && WAYS[action.direction];
      if (way?.x) x = way.x;
      if (way?.y) y = way.y;
    }
    return { command: { held, press, x: toAxis(x), y: toAxis(y) }, revealedLayout };
  }

  private padsIn({ pads }: Held): PadState[] {
    return [...pads].flatMap(([pad, state]) => (this.hearsPad(pad) ? [state] : []));
  }

  private stickIn(now: Held): Point | undefined {
    return [now.stick, ...this.padsIn(now).map((pad) => pad.stick)].find(({ x, y }) => x || y);
  }

  private readStick({ x, y }: Point): void {
    const before = this.stickHeld;
    this.stickHeld = 0;
    this.actions.forEach(({ direction }, index) => {
      if (!direction || x * WAYS[direction].x + y * WAYS[direction].y < STICK_HOLDS) return;
      this.stickHeld |= actionBit(index);
      if (!(before & actionBit(index))) this.press(index);
    });
  }
}
