import { COLOR } from '../../framework/theme.ts';
import { msg } from '../../sim/message.ts';
import { seconds } from '../../sim/time.ts';
import type { Game, Ranking } from '../game.ts';
import { withParty } from '../kit/party/with-party.ts';
import { CONTROLS } from './controls.ts';
import { markOf } from './marks.ts';
import { THE_PACK } from './party.ts';
import { createBot } from './rules/bot.ts';
import { rules } from './rules/rules.ts';
import type { Event, State } from './rules/state.ts';
import { summarise } from './summary.ts';
import { drawPicture } from './view/pictures.ts';
import { TUNE } from './view/tune.ts';
import { createView } from './view/view.ts';

const BY_POINTS: Ranking = { better: 'higher', unit: 'points', winsOnly: false };

const SOLO: Game<State, Event> = {
  id: 'speedway',
  title: msg('Speedway'),
  color: COLOR.red,
  modelledOn: msg("James Sharrock's take on Chicago Coin's Speedway"),
  rulesVersion: 1,
  modes: [
    {
      id: 'endless',
      label: msg('Endless'),
      goal: msg('Dodge the traffic. One crash ends the run.'),
      tips: [
        {
          icon: 'speedway/player',
          text: msg('Steer left and right. Every moment on the road scores.'),
        },
        {
          icon: 'ui/star',
          text: msg('Shave past a car for a bonus. Do it again quickly for a combo.'),
        },
        { icon: 'speedway/signal', text: msg('A car that signals is about to move that way.') },
        {
          icon: 'speedway/truck',
          text: msg('Trucks are long. There is always a way through: look ahead.'),
        },
      ],
      seats: 1,
      ranking: BY_POINTS,
      ghost: true,
      medals: [450, 1300, 5000],
    },
    {
      id: 'race',
      label: msg('Race'),
      goal: msg('Race six rivals. Score 280 for extended play.'),
      tips: [
        {
          icon: 'speedway/player',
          text: msg('Hold the pedal, or keep your thumb down. Each lap scores 10.'),
        },
        {
          icon: 'speedway/rival',
          text: msg('Pass the yellow and blue cars: your place pays at the flag.'),
        },
        {
          icon: 'speedway/can',
          text: msg('Speed burns fuel. Drive over cans, or slow to a crawl.'),
        },
        { icon: 'speedway/bang', text: msg('A crash costs about three seconds.') },
        {
          icon: 'speedway/trophy',
          text: msg('Score 280 by the flag to race as long again.'),
        },
      ],
      seats: 1,
      ranking: BY_POINTS,
      ghost: true,
      medals: [190, 560, 625],
    },
  ],
  options: [],
  controls: CONTROLS,
  tune: TUNE,
  daily: {
    mode: 'endless',
    emoji: '🏁',
    goal: msg('Last 75 seconds, and shave past cars for more.'),
    limitTicks: seconds(75),
    score: rules.score,
    timeUp: summarise,
    medals: [450, 1300, 2700],
  },
  opensSafely: false,
  endingTicks: 100,
  rules,
  createBot,
  createView: (stage, _, state) => createView(stage, state),
  markOf,
  summarise,
  drawPicture,
};

export const SPEEDWAY = withParty(SOLO, THE_PACK);
