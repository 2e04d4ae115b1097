import { COLOR } from '../../../../src/framework/theme.ts';
import { defineGame } from '../../../../src/games/define.ts';
import { createBot } from './rules/bot.ts';
import { RULES } from './rules/rules.ts';
import { drawPicture } from './view/pictures.ts';
import { APPLE, SLIME } from './view/sprites.ts';
import { TUNE } from './view/tune.ts';
import { createView } from './view/view.ts';

export const GAME = defineGame({
  id: 'template-id',
  title: 'Template Title',
  controls: ['up', 'down', 'left', 'right', { id: 'roll', label: 'Roll' }],
  rules: RULES,
  createView,

  // Any of the rest may go.
  color: COLOR.sand,
  goal: 'Eat apples, and roll through the slimes for a minute.',
  tips: [
    { icon: APPLE, text: 'Each apple gives you a roll, and brings another slime.' },
    { icon: SLIME, text: 'Let them bunch up: each slime in one roll is worth more than the last.' },
  ],
  medals: [1000, 1700, 2300],
  tune: TUNE,
  createBot,
  drawPicture,
});
