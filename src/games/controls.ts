import type { Command } from '../sim/command.ts';
import type { Point } from '../sim/vector.ts';

export type Device = 'keys' | 'pad' | 'touch';
export type Direction = 'left' | 'right' | 'up' | 'down';

export interface Action {
  readonly id: string;
  readonly label: string;
  /** `KeyboardEvent.code`s for a lone player. The first is the one shown. */
  readonly keys: readonly string[];
  /** Buttons of the standard gamepad; see `PAD`. The first is the one shown. */
  readonly pad: readonly number[];
  /** Holding the action pushes the command's axis this way, and a stick pushed so holds it. */
  readonly direction?: Direction;
}

export interface Controls {
  /** An action's place in this list is its number in a `Command`. */
  readonly actions: readonly Action[];
  /** In a game for several people: each seat's keys, one for each action. */
  readonly seatKeys?: readonly (readonly string[])[];
  /** Action ids, arranged as the title screen pictures their keys; null leaves a gap. */
  readonly diagram: readonly (readonly (string | null)[])[];
  /** How it is played by touch. For `stick`, the shell supplies a floating stick. */
  readonly touch: 'tap' | 'stick' | 'drag' | 'buttons';
  /** A few words beside the picture of each device. */
  readonly captions: Readonly<Record<Device, string>>;
  /** Each caption goes on to name the actions that are no direction, with their keys. */
  readonly namesButtons?: boolean;
  /** The rules take only a direction from a stick, and not how far it is pushed. */
  readonly fourWay?: boolean;
  /** The parts of a command that the rules never read. Leaving them out shortens a run's code. */
  readonly ignores?: readonly (keyof Command)[];
  /** Whether players are offered automatic throttle; see `SeatInput`. */
  readonly offersAutoThrottle?: boolean;
}

/** What a person's devices said this tick, before the view has had its say. */
export interface SeatInput {
  readonly seat: number;
  readonly command: Command;
  /** The device that this seat last used. A mouse counts as touch. */
  readonly device: Device;
  /** A finger or mouse held down away from any button, in interface units. */
  readonly drag?: { readonly id: number; readonly start: Point; readonly now: Point };
  /** On by default for touch and for a shared keyboard. */
  readonly autoThrottle: boolean;
  /** The command's press came from a key whose letter was not the one on the screen. */
  readonly revealedLayout: boolean;
}
