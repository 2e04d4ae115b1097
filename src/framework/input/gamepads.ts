import { progress } from '../../sim/math.ts';
import { length, type Point } from '../../sim/vector.ts';
import { PAD } from './pad-buttons.ts';

export interface PadPress {
  readonly device: 'pad';
  readonly pad: number;
  readonly button: number;
  /** A flick of the stick is reported as the d-pad's button, so that menus take either. */
  readonly fromStick: boolean;
}

export interface PadState {
  readonly held: ReadonlySet<number>;
  /** Zero within the dead zone, and at most 1 long. */
  readonly stick: Point;
  readonly flicked: ReadonlySet<number>;
}

export interface PadListener {
  press(press: PadPress): void;
  unplug(pad: number): void;
}

const DEAD_ZONE = 0.25;
/** A flick begins further out than it ends, so that a stick resting on the line does not chatter. */
const [FLICK_BEGINS, FLICK_ENDS] = [0.55, 0.35];

function directionsOf({ x, y }: Point, threshold: (button: number) => number): number[] {
  const pushes = { [PAD.left]: -x, [PAD.right]: x, [PAD.up]: -y, [PAD.down]: y };
  return [PAD.left, PAD.right, PAD.up, PAD.down].filter((way) => pushes[way] > threshold(way));
}

/** Pads without the standard mapping report their d-pad as axes 6 and 7, or as a hat on axis 9. */
function oddDirections({ axes }: Gamepad): number[] {
  if (axes.length === 8) return directionsOf({ x: axes[6] ?? 0, y: axes[7] ?? 0 }, () => 0.5);
  // The hat goes clockwise from up in eight steps, from -1 to 1, and rests outside those steps.
  const step = ((axes[9] ?? 2) + 1) * 3.5;
  if (step > 7.1 || Math.abs(step - Math.round(step)) > 0.1) return [];
  const angle = (step * Math.PI) / 4;
  return directionsOf({ x: Math.sin(angle), y: -Math.cos(angle) }, () => 0.5);
}

function readPad(pad: Gamepad, before: PadState | undefined): PadState {
  const held = new Set(pad.buttons.flatMap(({ pressed }, button) => (pressed ? [button] : [])));
  if (pad.mapping !== 'standard') for (const button of oddDirections(pad)) held.add(button);
  const [x = 0, y = 0] = pad.axes;
  const reach = length(x, y);
  const scale = reach > DEAD_ZONE ? progress(reach, DEAD_ZONE, 0.95) / reach : 0;
  const threshold = (way: number): number => (before?.flicked.has(way) ? FLICK_ENDS : FLICK_BEGINS);
  const stick = scale > 0 ? { x: x * scale, y: y * scale } : { x: 0, y: 0 };
  return { held, stick, flicked: new Set(directionsOf({ x, y }, threshold)) };
}

export class Gamepads {
  /** By the browser's index, which a pad keeps while others come and go. */
  states: ReadonlyMap<number, PadState> = new Map();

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
    const before = this.states;
    this.states = new Map(this.connected().map((p) => [p.index, readPad(p, before.get(p.index))]));
    for (const pad of before.keys()) if (!this.states.has(pad)) this.listener.unplug(pad);
    for (const [pad, now] of this.states) {
      for (const kind of ['held', 'flicked'] as const) {
        for (const button of now[kind]) {
          if (before.get(pad)?.[kind].has(button)) continue;
          this.listener.press({ device: 'pad', pad, button, fromStick: kind === 'flicked' });
        }
      }
    }
  }

  rumble(milliseconds: number, isInUse: (pad: number) => boolean): void {
    for (const pad of this.connected().filter(({ index }) => isInUse(index))) {
      const { vibrationActuator } = pad as Partial<Gamepad>;
      const effect = { duration: milliseconds, strongMagnitude: 0.6, weakMagnitude: 0.6 };
      // Rumble is a nicety that many pads and browsers refuse.
      vibrationActuator?.playEffect('dual-rumble', effect).catch(() => undefined);
    }
  }
}
