import type { PadState } from '../../framework/input/gamepads.ts';
import type { Action, Controls, Device, SeatInput } from '../../games/controls.ts';
import { actionBit, IDLE, NO_PRESS, toAxis, type Command } from '../../sim/command.ts';
import type { Point } from '../../sim/vector.ts';
import { Notches } from './notches.ts';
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

/** Without what the rules never read, so that no change of that is recorded. */
export function trimmed(command: Command, { ignores = [] }: Controls): Command {
  return ignores.reduce((kept, part) => ({ ...kept, [part]: IDLE[part] }), command);
}

/** Turns one person's presses and held keys into one command a tick. */
export class Seat {
  private waiting: { action: number; revealedLayout: boolean }[] = [];
  private stickHeld = 0;
  private readonly notches: Notches;
  /** Actions, the latest pressed last: of two opposite keys, the newer one wins. */
  private order: number[];

  constructor(
    public source: Source,
    public actions: readonly Action[],
    /** The device last used. */
    public device: Device,
    isFourWay = false,
  ) {
    this.notches = new Notches(isFourWay);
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
    this.readStick(this.notches.follow(this.stickIn(now)));
    this.waiting = this.waiting.filter(({ action }) => this.actions[action]?.direction).slice(-1);
  }

  read(now: Held): Pick<SeatInput, 'command' | 'revealedLayout'> {
    const pads = this.padsIn(now);
    const stick = this.stickIn(now);
    let { x, y } = this.notches.follow(stick);
    this.readStick({ x, y });
    const { action: press = NO_PRESS, revealedLayout = false } = this.waiting.shift() ?? {};

    let held = this.stickHeld;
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
