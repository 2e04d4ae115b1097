import { PAD } from '../../framework/input/pad-buttons.ts';
import type { Controls } from '../controls.ts';

export const CONTROLS: Controls = {
  actions: [
    { id: 'q', label: 'Top left', keys: ['KeyQ'], pad: [PAD.leftBumper] },
    { id: 'w', label: 'Top middle', keys: ['KeyW'], pad: [PAD.north] },
    { id: 'e', label: 'Top right', keys: ['KeyE'], pad: [PAD.rightBumper] },
    { id: 'a', label: 'Bottom left', keys: ['KeyA'], pad: [PAD.west] },
    { id: 's', label: 'Bottom middle', keys: ['KeyS'], pad: [PAD.south] },
    { id: 'd', label: 'Bottom right', keys: ['KeyD'], pad: [PAD.east] },
  ],
  diagram: [
    ['q', 'w', 'e'],
    ['a', 's', 'd'],
  ],
  touch: 'tap',
  captions: { keys: 'Press the lit key', pad: 'Press the lit button', touch: 'Tap the lit key' },
};
