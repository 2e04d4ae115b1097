import { COLOR } from '../../framework/theme.ts';
import { msg } from '../../sim/message.ts';
import { seconds } from '../../sim/time.ts';
import type { Game, Medals, Tip, Track } from '../game.ts';
import { CONTROLS } from './controls.ts';
import { EDITOR } from './editor/index.ts';
import { ownRaceMedals, timeTrialMedals, WILD_CUP_MEDALS } from './medals.ts';
import { CUP_MEDALS, DAILY_MEDALS, RACE_MEDALS, TIME_TRIAL_MEDALS, whyUnranked } from './medals.ts';
import { createBot } from './rules/bot.ts';
import { COURSES } from './rules/courses.ts';
import { create, step } from './rules/cup.ts';
import { OPTIONS } from './rules/options.ts';
import { dailyScore, hasWonRace, outcome, score } from './rules/scoring.ts';
import type { KartEvent, State, TrackId } from './rules/state.ts';
import { FIRST_CUP, TRACK_IDS } from './rules/tracks.ts';
import { DAILY_TICKS } from './rules/tuning.ts';
import { markOf } from './view/marks.ts';
import { drawPicture } from './view/pictures.ts';
import { summarise } from './view/summary.ts';
import { TUNE } from './view/tune.ts';
import { KartView } from './view/view.ts';

const DRIVING_TIPS: readonly Tip[] = [
  {
    icon: 'bumper-kart/flame',
    text: msg('Hold a slide until it sparks, then straighten up for a kick of speed.'),
  },
  {
    icon: 'bumper-kart/coin-red',
    text: msg('A red coin, with a wheel on it, sharpens your steering.'),
  },
  {
    icon: 'bumper-kart/coin-blue',
    text: msg('A blue coin, with arrows on it, raises your top speed.'),
  },
  {
    icon: 'bumper-kart/fence',
    text: msg('Look for a shortcut, and smash through its fences at speed.'),
  },
];
const PARTY_TIPS: readonly Tip[] = [
  ...DRIVING_TIPS,
  {
    icon: 'bumper-kart/total-chaos',
    text: msg('Chaos events hit everyone at once. A siren gives two seconds of warning.'),
  },
];
const BY_POINTS = { better: 'higher', unit: 'points', winsOnly: false } as const;

function tracksWith(medals: Readonly<Record<TrackId, Medals>>): Track[] {
  return TRACK_IDS.map((id) => ({ id, label: COURSES[id].plan.label, medals: medals[id] }));
}

export const BUMPER_KART: Game<State, KartEvent> = {
  id: 'bumper-kart',
  title: msg('Bumper Kart'),
  color: COLOR.sky,
  modelledOn: msg('the Futuregames student project Bumper Kart'),
  rulesVersion: 1,
  modes: [
    {
      id: 'cup',
      label: msg('Cup'),
      goal: msg('Bump, smash and slide through three races to lift the cup.'),
      tips: PARTY_TIPS,
      seats: 4,
      ranking: BY_POINTS,
      medals: CUP_MEDALS,
    },
    {
      id: 'race',
      label: msg('Race'),
      goal: msg('One track, four karts, no manners. Get home first.'),
      tips: PARTY_TIPS,
      seats: 4,
      ranking: BY_POINTS,
      tracks: tracksWith(RACE_MEDALS),
      ownMedals: ownRaceMedals,
    },
    {
      id: 'time-trial',
      label: msg('Time trial'),
      goal: msg('No rivals and no chaos: just you, the track and the clock.'),
      tips: DRIVING_TIPS,
      seats: 1,
      ranking: { better: 'lower', unit: 'time', winsOnly: true },
      ghost: true,
      tracks: tracksWith(TIME_TRIAL_MEDALS),
      ownMedals: timeTrialMedals,
    },
    {
      id: 'wild-cup',
      label: msg('Wild Cup'),
      goal: msg('Three wilder races: a canyon, a pinball pier and the Moon.'),
      tips: PARTY_TIPS,
      seats: 4,
      ranking: BY_POINTS,
      medals: WILD_CUP_MEDALS,
    },
  ],
  options: OPTIONS,
  controls: CONTROLS,
  tune: TUNE,
  daily: {
    mode: 'race',
    tracks: FIRST_CUP,
    emoji: '🎪',
    goal: msg('Get home fast, and smash what you can on the way.'),
    limitTicks: DAILY_TICKS,
    score: dailyScore,
    won: hasWonRace,
    timeUp: summarise,
    medals: DAILY_MEDALS,
  },
  partyMode: 'race',
  editor: EDITOR,
  opensSafely: true,
  endingTicks: seconds(0.3),
  rules: { create, step, score, outcome },
  createBot,
  createView: (stage, _setup, state) => new KartView(stage, state),
  whyUnranked,
  markOf,
  summarise,
  drawPicture,
};
