import { PadMirrors } from './pad-mirrors.ts';
import { PadReader, type PadEdge, type PadState } from './pad-reader.ts';

export type { PadState };

export interface PadPress extends PadEdge {
  readonly device: 'pad';
  readonly pad: number;
}

export interface PadListener {
  press(press: PadPress): void;
  /** Only for a pad that somebody was using. */
  unplug(pad: number): void;
}

function isStandard({ mapping }: Gamepad): number {
  return Number(mapping === 'standard');
}

export class Gamepads {
  /**
   * By the browser's index, which a pad keeps while others come and go. Mirrors are left out, and so
   * is an unmapped device until it is used, since it may be no pad at all.
   */
  states: ReadonlyMap<number, PadState> = new Map();
  private readonly readers = new Map<number, PadReader>();
  private readonly mirrors = new PadMirrors();

  constructor(
    private readonly source: Pick<Navigator, 'getGamepads'>,
    private readonly listener: PadListener,
  ) {}

  private connected(): Gamepad[] {
    try {
      return [...this.source.getGamepads()].filter((pad): pad is Gamepad => !!pad?.connected);
    } catch {
      // A host may forbid gamepads, and an insecure page has no such method.
      return [];
    }
  }

  /** Gamepads send no events, so this is called once a frame. */
  poll(): void {
    // Of two entries for one pad, the first to press is kept: let it be the one with known buttons.
    const pads = this.connected().sort((a, b) => isStandard(b) - isStandard(a));
    const unplugged = this.dropMissing(pads);
    const readings = pads.map((pad) => {
      const reader = this.readers.get(pad.index) ?? new PadReader(pad);
      this.readers.set(pad.index, reader);
      return { pad: pad.index, reader, edges: reader.read(pad) };
    });
    this.mirrors.beginPoll();
    const presses = readings.flatMap(({ pad, reader, edges }) =>
      this.mirrors
        .ownPresses(reader, edges)
        .map(({ button, fromStick }): PadPress => ({ device: 'pad', pad, button, fromStick })),
    );
    this.states = new Map(
      readings
        .filter(({ reader }) => (reader.isStandard || reader.isInUse) && !this.mirrors.has(reader))
        .map(({ pad, reader }) => [pad, reader.state]),
    );
    for (const pad of unplugged) this.listener.unplug(pad);
    for (const press of presses) this.listener.press(press);
  }

  /** Gives those that were in use. */
  private dropMissing(pads: readonly Gamepad[]): number[] {
    const missing = [...this.readers].filter(([pad]) => !pads.some(({ index }) => index === pad));
    for (const [pad, reader] of missing) {
      this.readers.delete(pad);
      this.mirrors.forget(reader);
    }
    return missing.flatMap(([pad, { isInUse }]) => (isInUse && this.states.has(pad) ? [pad] : []));
  }

  get canRumble(): boolean {
    return this.connected().some((pad: Partial<Gamepad>) => pad.vibrationActuator);
  }

  rumble(milliseconds: number, isInUse: (pad: number) => boolean): void {
    const isHeld = ({ index }: Gamepad): boolean =>
      this.states.has(index) && !!this.readers.get(index)?.isInUse && isInUse(index);
    for (const pad of this.connected().filter(isHeld)) {
      const { vibrationActuator } = pad as Partial<Gamepad>;
      const effect = { duration: milliseconds, strongMagnitude: 0.6, weakMagnitude: 0.6 };
      // Rumble is a nicety that many pads and browsers refuse.
      vibrationActuator?.playEffect('dual-rumble', effect).catch(() => undefined);
    }
  }
}
