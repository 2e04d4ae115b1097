import { COLOR } from '../../framework/theme.ts';
import { seconds } from '../../sim/time.ts';
import type { Game, Picture } from '../game.ts';
import { MAZE_CONTROLS } from '../maze/controls.ts';
import type { SpriteName } from '../view.ts';
import { createBot } from './rules/bot.ts';
import { RULES } from './rules/rules.ts';
import { dailyPoints } from './rules/score.ts';
import { totalOf, type Event, type State } from './rules/state.ts';
import { DAILY_TICKS, LEVELS } from './rules/tuning.ts';
import { floorOf } from './view/floors.ts';
import { TUNE } from './view/tune.ts';
import { createView } from './view/view.ts';

const PICTURES: Readonly<Record<Picture, SpriteName>> = {
  poster: 'key-master/poster',
  won: 'key-master/victory',
  lost: 'key-master/caught',
};

export const KEY_MASTER: Game<State, Event> = {
  id: 'key-master',
  title: 'Key Master',
  color: COLOR.gold,
  modelledOn: 'the Key Master course exercise',
  rulesVersion: 1,
  modes: [
    {
      id: 'classic',
      label: 'Classic',
      goal: 'Grab the key, reach the door, outrun the cat. Five floors.',
      tips: [
        {
          icon: 'key-master/key',
          text: 'Fetch the key, then run for the door. Markers point the way.',
        },
        {
          icon: 'key-master/mouse-side',
          text: 'You are faster than the cat. Press a turn early to cut the corner.',
        },
        {
          icon: 'key-master/idea',
          text: 'A bulb and pawprints: it is cutting you off. Take another way.',
        },
        {
          icon: 'key-master/cat-nap',
          text: 'It yawns, then naps for a moment. Even asleep, do not touch it.',
        },
        { icon: 'key-master/watch', text: 'Tries are unlimited, but the clock counts them all.' },
      ],
      seats: 1,
      ranking: { better: 'lower', unit: 'time', winsOnly: true },
      ghost: true,
      medals: [seconds(90), seconds(67), seconds(60)],
    },
  ],
  options: [],
  controls: MAZE_CONTROLS,
  tune: TUNE,
  daily: {
    mode: 'classic',
    emoji: '🔑',
    goal: 'Climb as far as you can: every key and door scores.',
    limitTicks: DAILY_TICKS,
    score: dailyPoints,
    medals: [3000, 4000, 4400],
  },
  opensSafely: true,
  endingTicks: seconds(2),
  rules: RULES,
  createBot,
  createView: (stage, _setup, state) => createView(stage, state),
  summarise(state) {
    const deaths = totalOf(state, 'deaths');
    const figures = [
      ['Level', `${state.level} of ${LEVELS.length}`],
      ['Deaths', `${deaths}`],
      ['Close calls', `${totalOf(state, 'closeCalls')}`],
    ] as const;
    if (state.phase.kind !== 'won') {
      return {
        headline: 'Out of time',
        detail: `You reached ${floorOf(state.level).name.toLowerCase()}.`,
        figures,
      };
    }
    return {
      headline: 'You are the Key Master!',
      detail:
        deaths === 0
          ? 'The cat never laid a paw on you.'
          : 'Five doors open, and the cheese is yours.',
      figures,
      retryLabel: 'New Game',
      showsCredits: true,
    };
  },
  drawPicture(paint, picture) {
    paint.sprite(PICTURES[picture], 0, 0, { anchorX: 0, anchorY: 0 });
  },
};
