import { msg } from '../../sim/message.ts';
import { seconds } from '../../sim/time.ts';
import type { Mode } from '../game.ts';
import { GAUNTLET_CONTROLS } from './controls.ts';

export const MODES: readonly Mode[] = [
  {
    id: 'classic',
    label: msg('Classic'),
    goal: msg('Grab the key, reach the door, outrun the cat. Five floors.'),
    tips: [
      {
        icon: 'key-master/key',
        text: msg('Fetch the key, then run for the door. Markers point the way.'),
      },
      {
        icon: 'key-master/mouse-side',
        text: msg('You are faster than the cat. Press a turn early to cut the corner.'),
      },
      {
        icon: 'key-master/idea',
        text: msg('A bulb and pawprints: it is cutting you off. Take another way.'),
      },
      {
        icon: 'key-master/cat-nap',
        text: msg('It yawns, then naps for a moment. Even asleep, do not touch it.'),
      },
      {
        icon: 'key-master/watch',
        text: msg('Tries are unlimited, but the clock counts them all.'),
      },
    ],
    seats: 1,
    ranking: { better: 'lower', unit: 'time', winsOnly: true },
    ghost: true,
    medals: [seconds(90), seconds(67), seconds(60)],
  },
  {
    id: 'gauntlet',
    label: msg('Gauntlet'),
    goal: msg('Three lives, endless floors. Steal cheese, beat the candle.'),
    tips: [
      {
        icon: 'key-master/key',
        text: msg('Fetch the key and reach the door before the candle burns out.'),
      },
      {
        icon: 'key-master/cheese',
        text: msg('Quick bites build a chain. The key and the door keep it alive.'),
      },
      {
        icon: 'key-master/cat-down',
        text: msg('Cheese pays more on each floor, and double when a cat is near it.'),
      },
      {
        icon: 'key-master/dash',
        text: msg('A dash leaps right over a cat, but takes three seconds to come back.'),
      },
      {
        icon: 'key-master/guard-down',
        text: msg('Guards charge straight. Duck into a mousehole, or slam a gate on them.'),
      },
    ],
    seats: 1,
    ranking: { better: 'higher', unit: 'points', winsOnly: false },
    ghost: true,
    controls: GAUNTLET_CONTROLS,
    medals: [10000, 44000, 70000],
  },
];
