import { PAD } from '../../framework/input/pad-buttons.ts';
import { msg } from '../../sim/message.ts';
import type { Controls } from '../controls.ts';
import { seatKeysFor } from '../kit/seats.ts';
import { PARTY_KEYS } from './rules/party/tuning.ts';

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

export const PARTY_CONTROLS: Controls = {
  ...CONTROLS,
  // They have no `direction`: a stick that swings from one to the next passes through a wrong one.
  actions: [
    { id: 'left', label: msg('Left'), keys: ['ArrowLeft', 'KeyA'], pad: [PAD.west, PAD.left] },
    { id: 'up', label: msg('Up'), keys: ['ArrowUp', 'KeyW'], pad: [PAD.north, PAD.up] },
    {
      id: 'right',
      label: msg('Right'),
      keys: ['ArrowRight', 'KeyD'],
      pad: [PAD.east, PAD.right],
    },
    { id: 'down', label: msg('Down'), keys: ['ArrowDown', 'KeyS'], pad: [PAD.south, PAD.down] },
  ],
  seatKeys: seatKeysFor(PARTY_KEYS),
  diagram: [
    [null, 'up', null],
    ['left', 'down', 'right'],
  ],
};
