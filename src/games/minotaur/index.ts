import { COLOR } from '../../framework/theme.ts';
import { msg } from '../../sim/message.ts';
import { seconds } from '../../sim/time.ts';
import type { Game, Ranking, Tip } from '../game.ts';
import { withParty } from '../kit/party/with-party.ts';
import { MAZE_CONTROLS } from '../maze/controls.ts';
import { markOf } from './marks.ts';
import { DINNER_RUSH } from './party.ts';
import { createWaiterBot, STYLES } from './rules/bot.ts';
import { RULES } from './rules/rules.ts';
import type { Event, State } from './rules/state.ts';
import { summarise } from './summary.ts';
import { drawPicture } from './view/pictures.ts';
import { TUNE } from './view/tune.ts';
import { MinotaurView } from './view/view.ts';

const BY_POINTS: Ranking = { better: 'higher', unit: 'points', winsOnly: false };

const SERVE: Tip = {
  icon: 'minotaur/altar',
  text: msg('Carry offerings to the altar, then get out of his way. You score when he eats.'),
};
const GREED: Tip = {
  icon: 'minotaur/roast',
  text: msg('A tray of 1, 2 or 3 pays 100, 400 or 900, but is slower and louder.'),
};
const HIDE: Tip = {
  icon: 'minotaur/sign-chasing',
  text: msg('If he sees you, turn two corners, or serve: food calls him off.'),
};
const HUNGER: Tip = {
  icon: 'minotaur/head-hungry',
  text: msg('Leave him unfed too long and he hunts you down.'),
};

const SOLO: Game<State, Event> = {
  id: 'minotaur',
  title: msg('Minotaur Maze'),
  color: COLOR.orange,
  modelledOn: msg('Minotaur Maitre D, from Ludum Dare 43'),
  rulesVersion: 1,
  modes: [
    {
      id: 'classic',
      label: msg('Classic'),
      goal: msg('Carry his dinner to the altar. Do not become it.'),
      tips: [
        SERVE,
        GREED,
        {
          icon: 'minotaur/head-back',
          text: msg('Stay out of his gaze. While calm, he looks only ahead.'),
        },
        HIDE,
        HUNGER,
      ],
      seats: 1,
      ranking: BY_POINTS,
      ghost: true,
      medals: [1500, 7000, 15000],
    },
    {
      id: 'torchlight',
      label: msg('Torchlight'),
      goal: msg('Serve him in the dark. Watch for his hoofbeats.'),
      tips: [
        SERVE,
        {
          icon: 'minotaur/hoof',
          text: msg('Follow the steam to food. Hoofbeats show roughly where he is.'),
        },
        GREED,
        HIDE,
        HUNGER,
      ],
      seats: 1,
      ranking: BY_POINTS,
      ghost: true,
      medals: [800, 5000, 11000],
    },
  ],
  options: [],
  controls: MAZE_CONTROLS,
  tune: TUNE,
  daily: {
    mode: 'classic',
    emoji: '🐂',
    goal: msg('Serve all that you can. Full trays pay best.'),
    limitTicks: seconds(75),
    score: ({ points }) => points,
    timeUp: summarise,
    medals: [800, 2400, 3000],
  },
  opensSafely: true,
  endingTicks: seconds(2),
  rules: RULES,
  createBot: (skill, seed) => createWaiterBot(STYLES[skill], seed),
  createView: (stage, _, state) => new MinotaurView(stage, state),
  markOf,
  summarise,
  drawPicture,
};

export const MINOTAUR_MAZE = withParty(SOLO, DINNER_RUSH);
