import { PAD } from '../../framework/input/pad-buttons.ts';
import type { Controls } from '../controls.ts';
import { HEADINGS, type Heading } from './rules/grid.ts';

const BINDINGS: Readonly<Record<Heading, { label: string; keys: readonly string[] }>> = {
  up: { label: 'Up', keys: ['ArrowUp', 'KeyW'] },
  down: { label: 'Down', keys: ['ArrowDown', 'KeyS'] },
  left: { label: 'Left', keys: ['ArrowLeft', 'KeyA'] },
  right: { label: 'Right', keys: ['ArrowRight', 'KeyD'] },
};

/** The rules read an action's number as a place in `HEADINGS`. */
export const MAZE_CONTROLS: Controls = {
  actions: HEADINGS.map((id) => ({ id, ...BINDINGS[id], pad: [PAD[id]], direction: id })),
  diagram: [
    [null, 'up', null],
    ['left', 'down', 'right'],
  ],
  touch: 'stick',
  captions: { keys: 'Move', pad: 'Stick or d-pad to move', touch: 'Drag anywhere to move' },
};
