import { PAD } from '../../framework/input/pad-buttons.ts';
import { msg } from '../../sim/message.ts';
import type { Controls } from '../controls.ts';
import { directionAction } from '../kit/actions.ts';

/** In the order of `ACTION`. The pedals have no direction, so a leaning stick never brakes. */
export const CONTROLS: Controls = {
  actions: [
    {
      id: 'accelerate',
      label: msg('Accelerate'),
      keys: ['ArrowUp', 'KeyW'],
      pad: [PAD.south, PAD.rightTrigger],
    },
    directionAction('left', msg('Steer left')),
    {
      id: 'brake',
      label: msg('Brake, reverse'),
      keys: ['ArrowDown', 'KeyS'],
      pad: [PAD.west, PAD.east, PAD.leftTrigger],
    },
    directionAction('right', msg('Steer right')),
  ],
  seatKeys: [
    ['KeyW', 'KeyA', 'KeyS', 'KeyD'],
    ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'],
    ['KeyI', 'KeyJ', 'KeyK', 'KeyL'],
    ['KeyT', 'KeyF', 'KeyG', 'KeyH'],
  ],
  diagram: [
    [null, 'accelerate', null],
    ['left', 'brake', 'right'],
  ],
  touch: 'buttons',
  ignores: ['y'],
  captions: {
    keys: msg('Drive, steer and brake'),
    pad: msg('Drive, steer and brake'),
    touch: msg('Hold left or right to steer'),
  },
  offersAutoThrottle: true,
};
