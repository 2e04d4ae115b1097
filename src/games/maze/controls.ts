import type { Controls } from '../controls.ts';
import { directionAction } from '../kit/actions.ts';
import { HEADINGS } from './rules/grid.ts';

const LABELS = { up: 'Up', down: 'Down', left: 'Left', right: 'Right' };

/** The rules read an action's number as a place in `HEADINGS`. */
export const MAZE_CONTROLS: Controls = {
  actions: HEADINGS.map((heading) => directionAction(heading, LABELS[heading])),
  diagram: [
    [null, 'up', null],
    ['left', 'down', 'right'],
  ],
  touch: 'stick',
  captions: { keys: 'Move', pad: 'Stick or d-pad to move', touch: 'Drag anywhere to move' },
};
