import { msg } from '../../sim/message.ts';
import type { Controls } from '../controls.ts';
import { directionAction } from '../kit/actions.ts';
import { seatKeysFor } from '../kit/seats.ts';
import { HEADINGS } from './rules/grid.ts';

/** The rules read an action's number as a place in `HEADINGS`. */
export const MAZE_CONTROLS: Controls = {
  actions: HEADINGS.map((heading) => directionAction(heading)),
  diagram: [
    [null, 'up', null],
    ['left', 'down', 'right'],
  ],
  touch: 'stick',
  fourWay: true,
  captions: {
    keys: msg('Move'),
    pad: msg('Stick or d-pad to move'),
    touch: msg('Drag anywhere to move'),
  },
};

export const PARTY_CONTROLS: Controls = { ...MAZE_CONTROLS, seatKeys: seatKeysFor(HEADINGS) };
