import { COLOR } from '../../framework/theme.ts';
import { msg } from '../../sim/message.ts';
import { seconds } from '../../sim/time.ts';
import type { Game } from '../game.ts';
import { withParty } from '../kit/party/with-party.ts';
import { MAZE_CONTROLS } from '../maze/controls.ts';
import type { SpriteName } from '../view.ts';
import { MODES } from './modes.ts';
import { ONE_KEY } from './party.ts';
import { dailyPoints } from './rules/classic/score.ts';
import { DAILY_TICKS } from './rules/classic/tuning.ts';
import { createBot, RULES } from './rules/rules.ts';
import type { Event, State } from './rules/state.ts';
import { summarise } from './summary.ts';
import { drawPicture } from './view/pictures.ts';
import { TUNE } from './view/tune.ts';
import { createView } from './view/view.ts';

const MARKS: Readonly<Partial<Record<Event['kind'], SpriteName>>> = {
  caught: 'key-master/mouse-dizzy',
  'candle-out': 'key-master/candle-out',
  escaped: 'key-master/door',
  won: 'key-master/mouse-cheer',
};

const SOLO: Game<State, Event> = {
  id: 'key-master',
  title: msg('Key Master'),
  color: COLOR.gold,
  modelledOn: msg('the Key Master course exercise'),
  rulesVersion: 1,
  modes: MODES,
  options: [],
  controls: MAZE_CONTROLS,
  tune: TUNE,
  daily: {
    mode: 'classic',
    emoji: '🔑',
    goal: msg('Climb as far as you can: every key and door scores.'),
    limitTicks: DAILY_TICKS,
    score: dailyPoints,
    timeUp: summarise,
    medals: [3000, 4000, 4400],
  },
  opensSafely: true,
  endingTicks: seconds(2),
  rules: RULES,
  createBot,
  createView: (stage, _setup, state) => createView(stage, state),
  markOf: ({ kind }) => MARKS[kind],
  summarise,
  drawPicture,
};

export const KEY_MASTER = withParty(SOLO, ONE_KEY);
