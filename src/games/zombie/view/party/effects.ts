// The picture, the sound and the words for everything that happens in the party.
import type { Effect } from '../../../../framework/audio/sound.ts';
import { centreOf } from '../../../../framework/rect.ts';
import { COLOR } from '../../../../framework/theme.ts';
import { itemAt } from '../../../../sim/list.ts';
import { placesOf } from '../../../../sim/places.ts';
import { TICKS_PER_SECOND } from '../../../../sim/time.ts';
import { throwConfetti } from '../../../kit/confetti.ts';
import { panOf, playCue, type Cue } from '../../../kit/cue.ts';
import type { Burst, Juice } from '../../../kit/juice.ts';
import { countdownCue } from '../../../kit/party/countdown.ts';
import { seatName } from '../../../kit/party/tags.ts';
import { winnerCue } from '../../../kit/party/winner.ts';
import {
  living,
  ticksToStart,
  type Stampede,
  type StampedeEvent,
} from '../../rules/party/state.ts';
import { BONES, CLODS, DUST, EARTH, SPARKS } from '../bursts.ts';
import { SOUNDS, STREAK_SCALE, TRICK_SOUNDS } from '../sounds.ts';
import { secondsToGrab } from './danger.ts';
import { spotOf, STATURE, type Frame } from './field.ts';
import { chaseTitle, gateNews } from './news.ts';

type SeatEvent = Extract<StampedeEvent, { seat: number }>;

const SKITTLE: Effect = [
  { wave: 'square', pitch: 520, slideTo: 130, seconds: 0.12, volume: 0.16, lowpass: 1800 },
  { wave: 'noise', pitch: 700, slideTo: 200, seconds: 0.18, volume: 0.3 },
];
const PULP: Burst = { ...EARTH, count: 12, colors: [COLOR.orange, COLOR.gold], spread: 3 };
const GRAVE_SMOKE: Burst = {
  ...DUST,
  count: 12,
  colors: ['#8fd16acc', '#5fa35acc'],
  size: 60,
  speed: 6,
  life: 40,
};
/** Bots are heard more faintly, so that each person can pick out their own steps. */
const BOT_VOLUME = 0.3;
/** The word is wider than a lane, so catches this close together share one. */
const CHOMP_TICKS = 54;

export function playEvent(juice: Juice, frame: Frame, event: StampedeEvent): void {
  const { state, stage } = frame;
  const { t } = stage;
  if ('seat' in event) playCue(juice, seatCue(frame, event));
  else if (event.kind === 'ready')
    playCue(juice, { sound: SOUNDS.groan, announce: chaseTitle(state, t) });
  else if (event.kind === 'over') playCue(juice, winnerCue(placesOf(state.points), t));
  else {
    playCue(juice, { sound: SOUNDS.slam, shake: 9, announce: gateNews(state, t) });
    for (const { seat } of living(state)) throwConfetti(juice, spotOf(frame, seat), { speed: 16 });
  }
}

function seatCue(frame: Frame, event: SeatEvent): Cue {
  const { stage, state, layout } = frame;
  const { t } = stage;
  const { seat } = event;
  const { across, pad, plate } = itemAt(layout.lanes, seat);
  const feet = spotOf(frame, seat);
  const head = { x: feet.x, y: feet.y - feet.size * STATURE };
  const keys = stage.role === 'attract' ? head : centreOf(pad);
  const pan = panOf(across, 0.5);
  const own = { pan, volume: state.people.includes(seat) ? 1 : BOT_VOLUME };
  const felt = Number(stage.touchSeats.includes(seat));
  const climb = 2 ** (itemAt(STREAK_SCALE, itemAt(state.runners, seat).charge) / 12);
  switch (event.kind) {
    case 'step':
      return {
        ...own,
        sound: SOUNDS.step,
        pitch: climb,
        bursts: [{ ...DUST, count: 2, size: 24 }],
        at: feet,
      };
    case 'scoop':
      return {
        ...own,
        sound: SOUNDS.wipe,
        pitch: climb / 2,
        bursts: [{ ...EARTH, speed: 5 }],
        at: feet,
      };
    case 'stumble':
      return {
        ...own,
        sound: SOUNDS.stumble,
        bursts: [{ ...SPARKS, count: 3, speed: 5 }],
        at: head,
        vibrate: 40 * felt,
      };
    case 'fumble':
      return { ...own, sound: SOUNDS.miss };
    case 'wipe':
      return { ...own, sound: SOUNDS.wipe, bursts: [{ ...CLODS, count: 3 }], at: keys };
    case 'bowl':
    case 'throw':
      return { pan, sound: SOUNDS.dash };
    case 'trip':
      return { pan, sound: SKITTLE, bursts: [PULP], at: feet, shake: 3, vibrate: 30 * felt };
    case 'splat':
      return {
        pan,
        sound: TRICK_SOUNDS.mud.strike,
        bursts: [CLODS],
        at: keys,
        shake: 4,
        vibrate: 60 * felt,
      };
    case 'points': {
      const at = { x: plate.x + plate.w * 0.7, y: plate.y + plate.h + 52 };
      return { words: { text: t('+{points}', { points: event.points }), at, size: 28 } };
    }
    case 'caught':
      return {
        pan,
        sound: SOUNDS.bite,
        bursts: [GRAVE_SMOKE, { ...BONES, count: 6, size: 32, speed: 9 }],
        at: { x: feet.x, y: (feet.y + head.y) / 2 },
        words: followsAnotherCatch(state, seat)
          ? undefined
          : { text: t('CHOMP!'), at: head, size: 44, color: COLOR.red },
        shake: 10,
        vibrate: 160 * felt,
        announce: t('{name} is caught.', { name: seatName(seat, t) }),
      };
  }
}

function followsAnotherCatch({ runners, tick }: Stampede, seat: number): boolean {
  return runners.some(({ seat: other, caughtAt }) => {
    if (other === seat || caughtAt === null) return false;
    return caughtAt === tick ? other < seat : tick - caughtAt < CHOMP_TICKS;
  });
}

/** The countdown, and a heartbeat for each second before a grab. */
export function playClocks(juice: Juice, state: Stampede): void {
  playCue(juice, countdownCue(ticksToStart(state), juice.stage.t));
  const left = secondsToGrab(state);
  if (left === undefined || state.grabTicks % TICKS_PER_SECOND !== 0) return;
  playCue(juice, { sound: SOUNDS.heartbeat, pitch: 1 });
  if (left === 1) playCue(juice, { sound: SOUNDS.roar, volume: 0.6 });
}
