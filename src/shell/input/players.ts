import type { Button } from '../../framework/buttons.ts';
import type { Finger } from '../../framework/input/pointers.ts';
import type { Translate } from '../../framework/language.ts';
import { cell } from '../../framework/rect.ts';
import { MIN_TARGET } from '../../framework/theme.ts';
import type { Viewport } from '../../framework/viewport.ts';
import type { Action, Controls, SeatInput } from '../../games/controls.ts';
import type { Game } from '../../games/game.ts';
import { seatLook } from '../../games/kit/seats.ts';
import type { TouchButton } from '../../games/view.ts';
import { itemAt } from '../../sim/list.ts';
import type { Uses } from '../services.ts';
import { boundActions, SOLO } from './bindings.ts';
import { isHalved, type Party } from './party.ts';
import type { Press } from './press.ts';
import { Seat, type Held } from './seat.ts';
import { FloatingStick } from './stick.ts';

const HALF = 'half';

/** Alone in a seat, a person has been shown both its keys and a lone player's, so both work. */
function withSpareKeys(own: readonly Action[], spare: readonly Action[]): Action[] {
  const isFree = (code: string): boolean => !own.some(({ keys }) => keys.includes(code));
  return own.map((action, index) => {
    return { ...action, keys: [...action.keys, ...itemAt(spare, index).keys.filter(isFree)] };
  });
}

/** The people in a run, and which device belongs to whom. */
export class Players {
  readonly seats: ReadonlyMap<number, Seat>;
  private readonly sticks = new Map<number, FloatingStick>();
  /** The fingers that came down in a half of a shared screen, the latest last. */
  private thumbs: { readonly finger: Finger; readonly half: string | undefined }[] = [];

  constructor(
    private readonly services: Uses<'input' | 'store'>,
    private readonly game: Game,
    readonly controls: Controls,
    private readonly party: Party,
  ) {
    this.seats = new Map(
      [...party].map(([index, source]) => {
        const device = source.device === 'any' ? services.input.device : source.device;
        const heard = party.size === 1 ? ({ device: 'any' } as const) : source;
        return [index, new Seat(heard, controls.actions, device, controls.fourWay)];
      }),
    );
    this.rebind();
  }

  /** Takes up the controls as they are saved now. */
  rebind(): void {
    const { game, controls, party } = this;
    const inLayout = (layout: number): Action[] =>
      boundActions({ game, controls, layout }, this.services.store.save);
    for (const [index, seat] of this.seats) {
      const own = inLayout(party.get(index)?.device === 'any' ? SOLO : index + 1);
      seat.actions = party.size === 1 ? withSpareKeys(own, inLayout(SOLO)) : own;
    }
  }

  get touchSeats(): number[] {
    return [...this.seats]
      .flatMap(([index, { device }]) => (device === 'touch' ? [index] : []))
      .sort((a, b) => a - b);
  }

  get firstSeat(): number {
    return Math.min(...this.seats.keys());
  }

  hearsPad(pad: number): boolean {
    return [...this.seats.values()].some((seat) => seat.hearsPad(pad));
  }

  /** True if the press was somebody's action. */
  hear(press: Press): boolean {
    return [...this.seats.values()].some((seat) => seat.hear(press));
  }

  /** A finger or the mouse came down, which brings up a lone player's touch controls. */
  noticeTouch(): void {
    for (const seat of this.seats.values()) if (seat.source.device === 'any') seat.device = 'touch';
    const { drag: finger, buttons } = this.services.input;
    if (!finger) return;
    // A mouse has the same id for every press.
    const others = this.thumbs.filter((thumb) => thumb.finger.id !== finger.id);
    this.thumbs = [
      ...others.filter((thumb) => buttons.isGripping(thumb.finger)),
      { finger, half: buttons.at(finger.now)?.id },
    ];
  }

  stickOf(index: number): FloatingStick {
    const stick = this.sticks.get(index) ?? new FloatingStick();
    this.sticks.set(index, stick);
    return stick;
  }

  /** Two people on one screen each stick or drag in a half of it, beneath the game's own buttons. */
  halves({ width, height, safe }: Viewport, t: Translate): Button[] {
    const { touchSeats, controls } = this;
    if (touchSeats.length < 2 || !isHalved(controls)) return [];
    // The top row is for Pause and for notices.
    const y = safe.y + MIN_TARGET;
    return touchSeats.map((index, side) => ({
      id: this.touchId(HALF, index),
      label: t("{name}'s half of the screen", { name: t(seatLook(index).name) }),
      rect: cell({ x: 0, y, w: width, h: height - y }, 2, 1, side),
      instant: true,
      slides: false,
      activate: () => undefined,
      draw: () => undefined,
    }));
  }

  /** In place of `read`, while the run waits. */
  wait(): void {
    for (const [index, seat] of this.seats) seat.wait(this.heldBy(index, seat));
  }

  buttonFor(control: TouchButton, t: Translate): Button {
    const { actions, touch } = this.controls;
    const index = control.seat ?? this.firstSeat;
    const action = actions.findIndex(({ id }) => id === control.action);
    const label = control.blank ? t('Empty place') : t(itemAt(actions, action).label);
    return {
      id: control.blank ? `blank-${control.action}` : this.touchId(control.action, index),
      label: this.seats.size > 1 ? t('Player {seat}: {label}', { seat: index + 1, label }) : label,
      rect: control.rect,
      instant: true,
      // A quick tap drifts, and must not press the next key too.
      slides: touch !== 'tap',
      activate: () => this.seats.get(index)?.press(action),
      draw: (look) => control.draw(look),
    };
  }

  read(index: number, seat: Seat): SeatInput {
    const choice = this.services.store.settings.autoThrottle;
    return {
      ...seat.read(this.heldBy(index, seat)),
      seat: index,
      device: seat.device,
      drag: this.dragOf(index, seat),
      autoThrottle: choice === 'device' ? this.needsAutoThrottle(seat) : choice === 'on',
    };
  }

  /** A thumb belongs to the half where it came down, however far it strays. */
  private dragOf(index: number, { device }: Seat): SeatInput['drag'] {
    const { drag, buttons } = this.services.input;
    if (device !== 'touch') return undefined;
    if (this.touchSeats.length === 1) return drag;
    const own = this.touchId(HALF, index);
    return this.thumbs.findLast(({ finger, half }) => half === own && buttons.isGripping(finger))
      ?.finger;
  }

  private heldBy(index: number, seat: Seat): Held {
    const { keyboard, gamepads, buttons } = this.services.input;
    return {
      keys: keyboard.held,
      pads: gamepads.states,
      touches: ({ id }) => seat.device === 'touch' && buttons.isDown(this.touchId(id, index)),
      stick: this.stickOf(index).follow(
        this.controls.touch === 'stick' ? this.dragOf(index, seat) : undefined,
      ),
    };
  }

  /** A thumb can hold one button, and a cheap keyboard drops a third held key. */
  private needsAutoThrottle({ device }: Seat): boolean {
    const onKeys = [...this.seats.values()].filter((seat) => seat.device === 'keys').length;
    return device === 'touch' || (device === 'keys' && onKeys > 1);
  }

  /** `touch-left` for the first person on the screen, and `touch-left-2` for the second. */
  private touchId(action: string, seat: number): string {
    return this.touchSeats.indexOf(seat) > 0 ? `touch-${action}-2` : `touch-${action}`;
  }
}
