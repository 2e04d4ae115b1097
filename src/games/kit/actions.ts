import { PAD } from '../../framework/input/pad-buttons.ts';
import { msg } from '../../sim/message.ts';
import type { Action, Direction } from '../controls.ts';

const KEYS: Readonly<Record<Direction, readonly string[]>> = {
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
};

const LABELS = { up: msg('Up'), down: msg('Down'), left: msg('Left'), right: msg('Right') };

/** A direction on the usual controls: arrows, WASD, d-pad and stick. */
export function directionAction(direction: Direction, label: string = LABELS[direction]): Action {
  return { id: direction, label, keys: KEYS[direction], pad: [PAD[direction]], direction };
}
