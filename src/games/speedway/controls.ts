import { PAD } from '../../framework/input/pad-buttons.ts';
import { msg } from '../../sim/message.ts';
import type { Controls } from '../controls.ts';
import { directionAction } from '../kit/actions.ts';
import { seatKeysFor } from '../kit/seats.ts';

const STEERING = [
  directionAction('left', msg('Steer left')),
  directionAction('right', msg('Steer right')),
];

export const CONTROLS: Controls = {
  actions: [
    ...STEERING,
    {
      id: 'pedal',
      label: msg('Pedal (race)'),
      keys: ['ArrowUp', 'KeyW'],
      pad: [PAD.rightTrigger, PAD.leftTrigger, PAD.south, PAD.up],
    },
  ],
  diagram: [
    [null, 'pedal', null],
    ['left', null, 'right'],
  ],
  touch: 'drag',
  ignores: ['press', 'y'],
  captions: {
    keys: msg('Steer; hold the pedal in a race'),
    pad: msg('Steer; a trigger is the pedal'),
    touch: msg('Drag anywhere to steer'),
  },
};

export const PARTY_CONTROLS: Controls = {
  actions: [
    ...STEERING,
    {
      id: 'shove',
      label: msg('Shove'),
      keys: ['ArrowUp', 'KeyW', 'Space'],
      pad: [PAD.south, PAD.west, PAD.rightTrigger],
    },
  ],
  seatKeys: seatKeysFor(['left', 'right', 'up']),
  diagram: [
    [null, 'shove', null],
    ['left', null, 'right'],
  ],
  touch: 'buttons',
  ignores: ['held', 'y'],
  captions: {
    keys: msg('Steer; the top key shoves'),
    pad: msg('Steer; the button shoves'),
    touch: msg('Arrows steer; the bang shoves'),
  },
};
