import { PAD } from '../../framework/input/pad-buttons.ts';
import { msg } from '../../sim/message.ts';
import type { Controls } from '../controls.ts';

export const CONTROLS: Controls = {
  actions: [
    { id: 'q', label: msg('Top left'), keys: ['KeyQ'], pad: [PAD.leftBumper] },
    { id: 'w', label: msg('Top middle'), keys: ['KeyW'], pad: [PAD.north] },
    { id: 'e', label: msg('Top right'), keys: ['KeyE'], pad: [PAD.rightBumper] },
    { id: 'a', label: msg('Bottom left'), keys: ['KeyA'], pad: [PAD.west] },
    { id: 's', label: msg('Bottom middle'), keys: ['KeyS'], pad: [PAD.south] },
    { id: 'd', label: msg('Bottom right'), keys: ['KeyD'], pad: [PAD.east] },
  ],
  diagram: [
    ['q', 'w', 'e'],
    ['a', 's', 'd'],
  ],
  touch: 'tap',
  ignores: ['held', 'x', 'y'],
  captions: {
    keys: msg('Press the lit key'),
    pad: msg('Press the lit button'),
    touch: msg('Tap the lit key'),
  },
};
