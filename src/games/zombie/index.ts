import { COLOR } from '../../framework/theme.ts';
import { msg } from '../../sim/message.ts';
import { seconds } from '../../sim/time.ts';
import type { Game } from '../game.ts';
import { withParty } from '../kit/party/with-party.ts';
import type { SpriteName } from '../view.ts';
import { CONTROLS } from './controls.ts';
import { LAST_ONE_STANDING } from './party.ts';
import { createBot } from './rules/bot.ts';
import { RULES } from './rules/rules.ts';
import type { ZombieEvent, ZombieState } from './rules/state.ts';
import { summarise, summariseTimeUp } from './summary.ts';
import { drawPicture } from './view/pictures.ts';
import { TUNE } from './view/tune.ts';
import { ZombieView } from './view/view.ts';

const MARKS: Partial<Record<ZombieEvent['kind'], SpriteName>> = {
  gate: 'zombie/gate',
  escaped: 'zombie/sun',
  caught: 'zombie/grave-skull',
};

const SOLO: Game<ZombieState, ZombieEvent> = {
  id: 'zombie',
  title: msg('Zombie Escape'),
  color: COLOR.lime,
  modelledOn: msg("Billy Spelchan's Zombie Run"),
  rulesVersion: 1,
  modes: [
    {
      id: 'night',
      label: msg('All Night'),
      goal: msg('Hit the lit key to back away. Last until dawn!'),
      tips: [
        {
          icon: 'zombie/key',
          text: msg('Press the lit key to take a step away. The key marked NEXT follows it.'),
        },
        {
          icon: 'zombie/heart',
          text: msg('A wrong key is a stumble. Ten clean steps raise your points, up to x5.'),
        },
        {
          icon: 'zombie/tackler-head',
          text: msg('Every trick has a warning. Three quick steps dodge a lunge.'),
        },
        {
          icon: 'zombie/mud',
          text: msg('A muddy key takes two presses: one to wipe it, one to step.'),
        },
        {
          icon: 'zombie/sun',
          text: msg('Stay ahead until the gate shuts. After eight gates comes the dawn.'),
        },
      ],
      seats: 1,
      ranking: { better: 'higher', unit: 'points', winsOnly: false },
      ghost: true,
      medals: [2800, 7000, 17000],
    },
    {
      id: 'classic',
      label: msg('Classic'),
      goal: msg('Hit each key as it appears. Escape as fast as you can!'),
      tips: [
        { icon: 'zombie/key', text: msg('One key shows at a time. Press it to take a step away.') },
        {
          icon: 'zombie/shambler-head',
          text: msg('He never stops. Leave him far enough behind and you escape.'),
        },
        {
          icon: 'zombie/heart',
          text: msg('Wrong keys do not move you, but a record allows only two.'),
        },
      ],
      seats: 1,
      ranking: { better: 'lower', unit: 'time', winsOnly: true },
      ghost: true,
      medals: [seconds(23), seconds(9), seconds(5)],
    },
  ],
  options: [],
  controls: CONTROLS,
  tune: TUNE,
  daily: {
    mode: 'night',
    emoji: '🧟',
    goal: msg('Stay ahead for 75 seconds. Right keys in a row pay more.'),
    limitTicks: seconds(75),
    score: (state) => RULES.score(state),
    timeUp: summariseTimeUp,
    medals: [2600, 4000, 6200],
  },
  opensSafely: false,
  endingTicks: seconds(1.9),
  rules: RULES,
  createBot,
  createView: (stage, _setup, state) => new ZombieView(stage, state),
  markOf: ({ kind }) => MARKS[kind],
  summarise,
  drawPicture,
};

export const ZOMBIE = withParty(SOLO, LAST_ONE_STANDING);
