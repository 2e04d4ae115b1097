// Steering by touch: dragging anywhere, or two buttons.
import type { Rect } from '../../../framework/rect.ts';
import { actionBit, toAxis, type Command } from '../../../sim/command.ts';
import { clamp } from '../../../sim/math.ts';
import type { SeatInput } from '../../controls.ts';
import { drawThumbButton } from '../../kit/glyphs.ts';
import { hostCorner, type Stage, type TouchButton } from '../../view.ts';
import { ACTION, type State } from '../rules/state.ts';
import { ROAD, STEERING_SPEED } from '../rules/tuning.ts';
import { frame } from './camera.ts';

/** Upright, the car goes a little farther than the thumb, so that one hand can reach both kerbs. */
const UPRIGHT_GAIN = 1.3;
const BUTTON = 104;
const STEERING_BITS = actionBit(ACTION.left) | actionBit(ACTION.right);

/** A drag moves a mark that the car steers for, so the thumb can rest anywhere and hide nothing. */
export function createResolver(stage: Stage): (input: SeatInput, state: State) => Command {
  let grip: { readonly key: string; readonly thumbX: number; readonly mark: number } | undefined;

  return ({ command, device, drag }, { player }) => {
    const onButton = device === 'touch' && (command.held & STEERING_BITS) !== 0;
    const held = drag || onButton ? command.held | actionBit(ACTION.pedal) : command.held;
    // Keys and buttons take over from a thumb that rests as a pedal.
    const overruled = command.x !== 0 || player.phase.kind === 'spinning';
    if (!drag) {
      grip = undefined;
      return { ...command, held };
    }
    const { viewport } = stage;
    // A mouse keeps its id, and may have been lifted and put down again during a pause.
    const key = `${drag.id}/${drag.start.x}`;
    const from = grip?.key === key ? grip : { thumbX: drag.start.x, mark: player.x };
    const gain = (viewport.upright ? UPRIGHT_GAIN : 1) / frame(viewport).scale;
    const pulled = clamp(from.mark + (drag.now.x - from.thumbX) * gain, -ROAD.reach, ROAD.reach);
    grip = { key, thumbX: drag.now.x, mark: overruled ? player.x : pulled };
    return {
      ...command,
      held,
      x: overruled ? command.x : toAxis((pulled - player.x) / STEERING_SPEED),
    };
  };
}

/** One in each bottom corner, so they suit either hand and leave the middle free for dragging. */
export function steeringButtons({ paint, viewport, touchSeats }: Stage): TouchButton[] {
  if (touchSeats.length === 0) return [];
  const { safe, upright } = viewport;
  const corner = hostCorner(viewport);
  // They clear the host's corner by standing above it; or upright, where the car is above, beside it.
  const y = Math.min(safe.y + safe.h, upright ? Infinity : corner.y) - BUTTON;
  const indent = upright ? Math.max(0, safe.x + safe.w - corner.x + 1) : 0;
  const button = (action: string, x: number, rotation: number): TouchButton => {
    const rect: Rect = { x, y, w: BUTTON, h: BUTTON };
    return {
      action,
      rect,
      draw: (look) => drawThumbButton(paint, rect, look, { icon: 'ui/arrow', rotation }),
    };
  };
  return [
    button('left', safe.x + indent, Math.PI),
    button('right', safe.x + safe.w - indent - BUTTON, 0),
  ];
}
