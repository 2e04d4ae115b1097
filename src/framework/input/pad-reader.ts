// Browsers list pedals, headsets and worn-out pads beside the one in the player's hands. What tells
// them apart is change: an input counts once somebody has been seen to work it.
import { progress } from '../../sim/math.ts';
import { distance, length, type Point } from '../../sim/vector.ts';
import { PAD } from './pad-buttons.ts';
import { buttonsDown, directionsOf } from './pad-layouts.ts';

export interface PadState {
  readonly held: ReadonlySet<number>;
  /** Zero within the dead zone, and at most 1 long. */
  readonly stick: Point;
  readonly flicked: ReadonlySet<number>;
}

/** A button, or a way of the stick, that has just gone down. */
export interface PadEdge {
  readonly button: number;
  /** A flick of the stick is reported as the d-pad's button, so that menus take either. */
  readonly fromStick: boolean;
}

const CENTRE: Point = { x: 0, y: 0 };
const DEAD_ZONE = 0.25;
/** A flick begins further out than it ends, so that a stick resting on the line does not chatter. */
const [FLICK_BEGINS, FLICK_ENDS] = [0.55, 0.35];
/** More than a stick trembles by itself. */
const MOVED = 0.15;
/** A device that has not changed for this many polls since it appeared has nobody holding it. */
const STUCK_POLLS = 120;

function stickOf({ axes: [x = 0, y = 0] }: Gamepad): Point {
  return { x, y };
}

function pastDeadZone({ x, y }: Point): Point {
  const reach = length(x, y);
  if (reach <= DEAD_ZONE) return CENTRE;
  const scale = progress(reach, DEAD_ZONE, 0.95) / reach;
  return { x: x * scale, y: y * scale };
}

/** Follows one entry of the browser's list. */
export class PadReader {
  state: PadState = { held: new Set(), stick: CENTRE, flicked: new Set() };
  /** Whether it has pressed anything yet. Until then its stick is only drifting. */
  isInUse = false;
  readonly isStandard: boolean;
  private readonly first: { readonly buttons: readonly number[]; readonly stick: Point };
  /** Undefined once anything has changed. */
  private stillPolls: number | undefined = 0;
  private stuckButtons: readonly number[] = [];
  private isStickStuck = false;

  /** A browser shows a pad at its first press, so what looks like one press is believed. */
  constructor(pad: Gamepad) {
    const [buttons, stick] = [buttonsDown(pad), stickOf(pad)];
    const isCentred = pastDeadZone(stick) === CENTRE;
    // An arcade stick jumps straight to its end. Any other will have moved by the next poll.
    const isThrown = Math.abs(stick.x) + Math.abs(stick.y) === 1 && stick.x * stick.y === 0;
    const isOneWay = isCentred && buttons.length === 1 && buttons.every(isDirection);
    this.isStandard = pad.mapping === 'standard';
    this.first = { buttons, stick };
    this.isStickStuck = !isCentred && !(this.isStandard && isThrown);
    this.stuckButtons = this.isStandard || isOneWay ? [] : buttons;
  }

  read(pad: Gamepad): PadEdge[] {
    const [buttons, stick] = [buttonsDown(pad), stickOf(pad)];
    const tapped = this.followStuck(buttons, stick);
    const before = this.state;
    const push = this.isStickStuck ? CENTRE : stick;
    const held = buttons.filter((button) => !this.stuckButtons.includes(button));
    const flicked = directionsOf(push, (way) =>
      before.flicked.has(way) ? FLICK_ENDS : FLICK_BEGINS,
    );
    const pressed = [...tapped, ...held.filter((button) => !before.held.has(button))];
    const edges = [
      ...pressed.map((button) => ({ button, fromStick: false })),
      ...flicked.flatMap((button) =>
        before.flicked.has(button) ? [] : { button, fromStick: true },
      ),
    ];
    this.isInUse ||= edges.length > 0;
    this.state = {
      held: new Set(held),
      stick: this.isInUse ? pastDeadZone(push) : CENTRE,
      flicked: new Set(flicked),
    };
    return edges;
  }

  /** Gives the button that showed the pad to the browser, once letting go proves it a press. */
  private followStuck(buttons: readonly number[], stick: Point): readonly number[] {
    const { first, stuckButtons, stillPolls } = this;
    const hasMoved = distance(stick, first.stick) > MOVED;
    if (hasMoved) this.isStickStuck = false;
    this.stuckButtons = stuckButtons.filter((button) => buttons.includes(button));
    if (stillPolls === undefined) return [];
    if (hasMoved || String(buttons) !== String(first.buttons)) {
      this.stillPolls = undefined;
      const wasTap = stillPolls < STUCK_POLLS && stuckButtons.length === 1 && buttons.length === 0;
      return wasTap ? stuckButtons : [];
    }
    this.stillPolls = stillPolls + 1;
    if (this.stillPolls === STUCK_POLLS) {
      this.stuckButtons = buttons;
      this.isStickStuck = true;
      this.isInUse = false;
    }
    return [];
  }
}

function isDirection(button: number): boolean {
  return button >= PAD.up && button <= PAD.right;
}
