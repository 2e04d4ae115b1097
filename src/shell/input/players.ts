import type { Button } from '../../framework/buttons.ts';
import type { SeatInput } from '../../games/controls.ts';
import type { Game } from '../../games/game.ts';
import type { TouchButton } from '../../games/view.ts';
import { itemAt } from '../../sim/list.ts';
import type { Cabinet } from '../cabinet.ts';
import { boundActions, SOLO } from './bindings.ts';
import type { Press } from './press.ts';
import { Seat, type Source } from './seat.ts';
import { FloatingStick } from './stick.ts';

/** Who sits where: the source of each seat that a person takes. */
export type Party = ReadonlyMap<number, Source>;

export const ALONE: Party = new Map([[0, { device: 'any' }]]);

/** The people in a run, and which device belongs to whom. */
export class Players {
  readonly seats: ReadonlyMap<number, Seat>;
  readonly stick = new FloatingStick();

  constructor(
    private readonly cabinet: Cabinet,
    private readonly game: Game,
    party: Party,
  ) {
    this.seats = new Map(
      [...party].map(([index, source]) => {
        const device = source.device === 'any' ? cabinet.input.device : source.device;
        return [index, new Seat(source, game.controls.actions, device)];
      }),
    );
    this.rebind();
  }

  /** Takes up the controls as they are saved now. */
  rebind(): void {
    for (const [index, seat] of this.seats) {
      const layout = seat.source.device === 'any' ? SOLO : index + 1;
      seat.actions = boundActions(this.game, layout, this.cabinet.store.save);
    }
  }

  get touchSeats(): number[] {
    return [...this.seats].flatMap(([index, { device }]) => (device === 'touch' ? [index] : []));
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

  dropPresses(): void {
    for (const seat of this.seats.values()) seat.dropPresses();
  }

  buttonFor(control: TouchButton): Button {
    const index = control.seat ?? this.firstSeat;
    const action = this.game.controls.actions.findIndex(({ id }) => id === control.action);
    const { label } = itemAt(this.game.controls.actions, action);
    return {
      id: this.touchId(control.action, index),
      label: this.seats.size > 1 ? `Player ${index + 1}: ${label}` : label,
      rect: control.rect,
      instant: true,
      activate: () => this.seats.get(index)?.press(action),
      draw: (look) => control.draw(look),
    };
  }

  read(index: number, seat: Seat): SeatInput {
    const { input, store } = this.cabinet;
    // With two people on one screen, a drag could be either's.
    const mayDrag = seat.device === 'touch' && this.touchSeats.length === 1;
    const drag = mayDrag ? input.drag : undefined;
    const said = seat.read({
      keys: input.keyboard.held,
      pads: input.gamepads.states,
      touches: ({ id }) => seat.device === 'touch' && input.buttons.isDown(this.touchId(id, index)),
      stick: this.stick.follow(this.game.controls.touch === 'stick' ? drag : undefined),
    });
    const choice = store.settings.autoThrottle;
    const autoThrottle = choice === 'device' ? this.needsAutoThrottle(seat) : choice === 'on';
    return { ...said, seat: index, device: seat.device, drag, autoThrottle };
  }

  get firstSeat(): number {
    return Math.min(...this.seats.keys());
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
    const { states } = this.cabinet.input.gamepads;
    const empty = [...this.seats.values()].find(
      ({ source }) => source.device === 'pad' && !states.has(source.pad),
    );
    if (empty) empty.source = { device: 'pad', pad };
  }
}
