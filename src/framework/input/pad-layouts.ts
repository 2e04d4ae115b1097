// Brings a pad that the browser has not mapped into the standard layout.
import type { Point } from '../../sim/vector.ts';
import { PAD } from './pad-buttons.ts';

interface Layout {
  /** The standard button for each of the pad's own, or null where there is none. */
  readonly buttons: readonly (number | null)[];
  /** The axes of the left and right triggers, where they are not buttons. */
  readonly triggers?: readonly [left: number, right: number];
}

const { south, east, west, north, select, start, left, right, up, down } = PAD;
const [LB, RB, LT, RT] = [PAD.leftBumper, PAD.rightBumper, PAD.leftTrigger, PAD.rightTrigger];
const [L3, R3, HOME] = [10, 11, 16];

// Linux's drivers give these four eight axes. The orders are those of SDL's controller database.
const XBOX: Layout = {
  buttons: [south, east, west, north, LB, RB, select, start, HOME, L3, R3, left, right, up, down],
  triggers: [2, 5],
};
const XBOX_BLUETOOTH: Layout = {
  buttons: [south, east, null, west, north, null, LB, RB, null, null, select, start, HOME, L3, R3],
  triggers: [5, 4],
};
const PLAYSTATION: Layout = {
  buttons: [south, east, north, west, LB, RB, LT, RT, select, start, HOME, L3, R3],
};
const PLAYSTATION_WITHOUT_DRIVER: Layout = {
  buttons: [west, south, east, north, LB, RB, LT, RT, select, start, L3, R3, HOME],
};

const SONY_VENDOR = /\b0?54c\b/i;
/** A trigger goes from -1 to 1, but reads 0 until it is first touched. */
const TRIGGER_PULLED = 0.1;

function layoutOf({ id, axes, buttons }: Gamepad): Layout | undefined {
  if (axes.length !== 8) return undefined;
  if (buttons.length === 13) return PLAYSTATION;
  if (buttons.length === 14 || SONY_VENDOR.test(id)) return PLAYSTATION_WITHOUT_DRIVER;
  // A wireless Xbox 360 pad has 15 buttons too: the usual eleven, and its d-pad.
  const isBluetooth = [15, 16].includes(buttons.length) && !id.includes('360');
  return isBluetooth ? XBOX_BLUETOOTH : XBOX;
}

/** The d-pad's buttons for each way that `push` goes further than its threshold. */
export function directionsOf({ x, y }: Point, threshold: (button: number) => number): number[] {
  const pushes = { [left]: -x, [right]: x, [up]: -y, [down]: y };
  return [left, right, up, down].filter((way) => pushes[way] > threshold(way));
}

/** An unmapped pad reports its d-pad as axes 6 and 7, or as a hat on axis 9. */
function oddDirections({ axes }: Gamepad): number[] {
  if (axes.length === 8) return directionsOf({ x: axes[6] ?? 0, y: axes[7] ?? 0 }, () => 0.5);
  // The hat goes clockwise from up in eight steps, from -1 to 1, and rests outside those steps.
  const step = ((axes[9] ?? 2) + 1) * 3.5;
  if (step > 7.1 || Math.abs(step - Math.round(step)) > 0.1) return [];
  const angle = (step * Math.PI) / 4;
  return directionsOf({ x: Math.sin(angle), y: -Math.cos(angle) }, () => 0.5);
}

/** The buttons that are down, by their standard numbers as far as the layout is known. */
export function buttonsDown(pad: Gamepad): number[] {
  const own = pad.buttons.flatMap(({ pressed }, button) => (pressed ? [button] : []));
  if (pad.mapping === 'standard') return own;
  const layout = layoutOf(pad);
  const pulled = (layout?.triggers ?? []).flatMap((axis, side) =>
    (pad.axes[axis] ?? 0) > TRIGGER_PULLED ? [LT + side] : [],
  );
  const mapped = layout ? own.flatMap((button) => layout.buttons[button] ?? []) : own;
  return [...new Set([...mapped, ...pulled, ...oddDirections(pad)])];
}
