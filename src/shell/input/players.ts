import type { Button } from '../../framework/buttons.ts';
import type { Translate } from '../../framework/language.ts';
import type { Controls, SeatInput } from '../../games/controls.ts';
import type { Game } from '../../games/game.ts';
import type { TouchButton } from '../../games/view.ts';
import { itemAt } from '../../sim/list.ts';
import type { Uses } from '../services.ts';
import { boundActions, SOLO } from './bindings.ts';
import type { Party } from './party.ts';
import type { Press } from './press.ts';
import { Seat, type Held } from './seat.ts';
import { FloatingStick } from './stick.ts';

/** The people in a run, and which device belongs to whom. */
export class Players {
  readonly seats: ReadonlyMap<number, Seat>;
  readonly stick = new FloatingStick();

  constructor(
    private readonly services: Uses<'input' | 'store'>,
    private readonly game: Game,
    readonly controls: Controls,
    party: Party,
  ) {
    this.seats = new Map(
      [...party].map(([index, source]) => {
        const device = source.device === 'any' ? services.input.device : source.device;
        return [index, new Seat(source, controls.actions, device)];
      }),
    );
    this.rebind();
  }

  /** Takes up the controls as they are saved now. */
  rebind(): void {
    const { game, controls } = this;
    for (const [index, seat] of this.seats) {
      const layout = seat.source.device === 'any' ? SOLO : index + 1;
      seat.actions = boundActions({ game, controls, layout }, this.services.store.save);
    }
  }

  get touchSeats(): number[] {
    return [...this.seats].flatMap(([index, { device }]) => (device === 'touch' ? [index] : []));
  }

  get firstSeat(): number {
    return Math.min(...this.seats.keys());
  }

  hearsPad(pad: number): boolean {
    return [...this.seats.values()].some((seat) => seat.hearsPad(pad));
  }

  /** True if the press was somebody's action. */
  hear(press: Press): boolean {
    if (press.device === 'pad' && !this.hearsPad(press.pad)) this.reseat(press.pad);
    return [...this.seats.values()].some((seat) => seat.hear(press));
  }

  /** A finger or the mouse came down, which brings up a lone player's touch controls. */
  noticeTouch(): void {
    for (const seat of this.seats.values()) if (seat.source.device === 'any') seat.device = 'touch';
  }

  /** In place of `read`, while the run waits. */
  wait(): void {
    for (const [index, seat] of this.seats) seat.wait(this.heldBy(index, seat));
  }

  buttonFor(control: TouchButton, t: Translate): Button {
    const { actions, touch } = this.controls;
    const index = control.seat ?? this.firstSeat;
    const action = actions.findIndex(({ id }) => id === control.action);
    const label = t(itemAt(actions, action).label);
    return {
      id: this.touchId(control.action, index),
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
      drag: this.dragOf(seat),
      autoThrottle: choice === 'device' ? this.needsAutoThrottle(seat) : choice === 'on',
    };
  }

  /** With two people on one screen, a drag could be either's. */
  private dragOf({ device }: Seat): SeatInput['drag'] {
    return device === 'touch' && this.touchSeats.length === 1
      ? this.services.input.drag
      : undefined;
  }

  private heldBy(index: number, seat: Seat): Held {
    const { keyboard, gamepads, buttons } = this.services.input;
    return {
      keys: keyboard.held,
      pads: gamepads.states,
      touches: ({ id }) => seat.device === 'touch' && buttons.isDown(this.touchId(id, index)),
      stick: this.stick.follow(this.controls.touch === 'stick' ? this.dragOf(seat) : undefined),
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

  /** A pad that comes back under another index takes the seat whose pad has gone. */
  private reseat(pad: number): void {
    const { states } = this.services.input.gamepads;
    const empty = [...this.seats.values()].find(
      ({ source }) => source.device === 'pad' && !states.has(source.pad),
    );
    if (empty) empty.source = { device: 'pad', pad };
  }
}
