import { PAD } from '../../framework/input/pad-buttons.ts';
import { msg } from '../../sim/message.ts';
import type { Controls } from '../controls.ts';
import { MAZE_CONTROLS } from '../maze/controls.ts';

/** The rules read the dash as the action after the four directions. */
export const GAUNTLET_CONTROLS: Controls = {
  actions: [
    ...MAZE_CONTROLS.actions,
    { id: 'dash', label: msg('Dash'), keys: ['Space', 'KeyX'], pad: [PAD.south, PAD.rightBumper] },
  ],
  diagram: [
    [null, 'up', null, null],
    ['left', 'down', 'right', 'dash'],
  ],
  touch: 'stick',
  captions: {
    keys: msg('Move and dash'),
    pad: msg('Move and dash'),
    touch: msg('Drag to move, tap the bolt to dash'),
  },
};
