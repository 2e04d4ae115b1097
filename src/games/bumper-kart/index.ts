import { COLOR } from '../../framework/theme.ts';
import { seconds } from '../../sim/time.ts';
import type { Game, Medals, Tip, Track } from '../game.ts';
import { CONTROLS } from './controls.ts';
import { createBot } from './rules/bot.ts';
import { create, step } from './rules/cup.ts';
import { OPTIONS } from './rules/options.ts';
import { dailyScore, outcome, score } from './rules/scoring.ts';
import type { KartEvent, State, TrackId } from './rules/state.ts';
import { TRACK_IDS, TRACKS } from './rules/tracks.ts';
import { DAILY_TICKS } from './rules/tuning.ts';
import { drawPicture } from './view/pictures.ts';
import { summarise } from './view/summary.ts';
import { TUNE } from './view/tune.ts';
import { KartView } from './view/view.ts';

const DRIVING_TIPS: readonly Tip[] = [
  {
    icon: 'bumper-kart/flame',
    text: 'Hold a slide until it sparks, then straighten up for a kick of speed.',
  },
  { icon: 'bumper-kart/coin-red', text: 'A red coin, with a wheel on it, sharpens your steering.' },
  { icon: 'bumper-kart/coin-blue', text: 'A blue coin, with arrows on it, raises your top speed.' },
  {
    icon: 'bumper-kart/fence',
    text: 'Every track has a shortcut. Smash through its fences at speed.',
  },
];
const PARTY_TIPS: readonly Tip[] = [
  ...DRIVING_TIPS,
  {
    icon: 'bumper-kart/total-chaos',
    text: 'Chaos events hit everyone at once. A siren gives two seconds of warning.',
  },
];
/** A race's score is mostly its place, so the bots' medians are alike on all three tracks. */
const RACE_MEDALS: Medals = [180, 350, 1050];
const BY_POINTS = { better: 'higher', unit: 'points', winsOnly: false } as const;

function tracksWith(medals: Readonly<Record<TrackId, Medals>>): Track[] {
  return TRACK_IDS.map((id) => ({ id, label: TRACKS[id].label, medals: medals[id] }));
}

export const BUMPER_KART: Game<State, KartEvent> = {
  id: 'bumper-kart',
  title: 'Bumper Kart',
  color: COLOR.sky,
  modelledOn: 'the Futuregames student project Bumper Kart',
  rulesVersion: 1,
  modes: [
    {
      id: 'cup',
      label: 'Cup',
      goal: 'Bump, smash and slide through three races to lift the cup.',
      tips: PARTY_TIPS,
      seats: 4,
      ranking: BY_POINTS,
      medals: [700, 1650, 2500],
    },
    {
      id: 'race',
      label: 'Race',
      goal: 'One track, four karts, no manners. Get home first.',
      tips: PARTY_TIPS,
      seats: 4,
      ranking: BY_POINTS,
      tracks: tracksWith({
        fairground: RACE_MEDALS,
        dock: RACE_MEDALS,
        'ice-rink': RACE_MEDALS,
      }),
    },
    {
      id: 'time-trial',
      label: 'Time trial',
      goal: 'No rivals and no chaos: just you, the track and the clock.',
      tips: DRIVING_TIPS,
      seats: 1,
      ranking: { better: 'lower', unit: 'time', winsOnly: true },
      ghost: true,
      tracks: tracksWith({
        fairground: [seconds(65.5), seconds(60), seconds(58.5)],
        dock: [seconds(71.5), seconds(70), seconds(67.5)],
        'ice-rink': [seconds(64.5), seconds(61.5), seconds(60.5)],
      }),
    },
  ],
  options: OPTIONS,
  controls: CONTROLS,
  tune: TUNE,
  daily: {
    mode: 'race',
    goal: 'Get home fast, and smash what you can on the way.',
    limitTicks: DAILY_TICKS,
    score: dailyScore,
    medals: [1700, 2000, 2600],
  },
  opensSafely: true,
  endingTicks: seconds(0.3),
  rules: { create, step, score, outcome },
  createBot,
  createView: (stage, _setup, state) => new KartView(stage, state),
  summarise,
  drawPicture,
};
