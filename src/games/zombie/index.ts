import { COLOR } from '../../framework/theme.ts';
import { seconds } from '../../sim/time.ts';
import type { Game } from '../game.ts';
import { CONTROLS } from './controls.ts';
import { createBot } from './rules/bot.ts';
import { RULES } from './rules/rules.ts';
import type { ZombieEvent, ZombieState } from './rules/state.ts';
import { summarise } from './summary.ts';
import { drawPicture } from './view/pictures.ts';
import { TUNE } from './view/tune.ts';
import { ZombieView } from './view/view.ts';

export const ZOMBIE: Game<ZombieState, ZombieEvent> = {
  id: 'zombie',
  title: 'Zombie Escape',
  color: COLOR.lime,
  modelledOn: 'A game-jam chase on six keys',
  rulesVersion: 1,
  modes: [
    {
      id: 'night',
      label: 'All Night',
      goal: 'Hit the lit key to back away. Last until dawn!',
      tips: [
        { icon: 'zombie/key', text: 'The lit key is one step away. The ringed key comes next.' },
      ],
      seats: 1,
      ranking: { better: 'higher', unit: 'points', winsOnly: false },
      medals: [2000, 5000, 15000],
    },
    {
      id: 'classic',
      label: 'Classic',
      goal: 'Hit each key as it appears. Escape as fast as you can!',
      tips: [
        { icon: 'zombie/key', text: 'One key shows at a time. Press it to take a step away.' },
      ],
      seats: 1,
      ranking: { better: 'lower', unit: 'time', winsOnly: true },
      medals: [seconds(20), seconds(9), seconds(5)],
    },
  ],
  options: [],
  controls: CONTROLS,
  tune: TUNE,
  daily: {
    mode: 'night',
    goal: 'Keep your streak alive for 75 seconds.',
    limitTicks: seconds(75),
    score: (state) => RULES.score(state),
    medals: [2000, 4000, 7000],
  },
  opensSafely: false,
  endingTicks: seconds(1.9),
  rules: RULES,
  createBot,
  createView: (stage, _setup, state) => new ZombieView(stage, state),
  summarise,
  drawPicture,
};
