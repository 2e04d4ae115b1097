// Gives each event of the dinner rush its picture, its sound and its words.
import type { Effect } from '../../../../framework/audio/sound.ts';
import { arpeggio } from '../../../../framework/audio/tune.ts';
import type { Translate } from '../../../../framework/language.ts';
import { COLOR } from '../../../../framework/theme.ts';
import { itemAt } from '../../../../sim/list.ts';
import { msgAs } from '../../../../sim/message.ts';
import type { Cue } from '../../../kit/cue.ts';
import { seatName } from '../../../kit/party/tags.ts';
import { CENTRE } from '../../../maze/rules/arena.ts';
import { toWorld } from '../../../maze/view/camera.ts';
import { panAt, seatBurst, wordsOver } from '../../../maze/view/rival-marks.ts';
import type { RushEvent, RushState } from '../../rules/party/state.ts';
import { OFFERING } from '../../rules/tuning.ts';
import { HEARTS, SNORT, SPARKS } from '../bursts.ts';
import { SOUNDS } from '../sounds.ts';

const CLATTER: Effect = [
  { wave: 'sine', pitch: 190, slideTo: 60, seconds: 0.12, volume: 0.32 },
  ...[0.03, 0.13, 0.2, 0.3].flatMap((delay, bounce): Effect => [
    { wave: 'noise', pitch: 5600, seconds: 0.07, volume: 0.2 - bounce * 0.04, delay },
    { wave: 'triangle', pitch: 1900 + bounce * 370, seconds: 0.1, volume: 0.08, delay },
  ]),
];
const HANDBELL = arpeggio('D6 A5 D6 A5 D6', 0.11, { wave: 'sine', seconds: 0.4, volume: 0.17 });
const OVER_THE_COURT = { x: CENTRE.x, y: CENTRE.y - 0.4 };

type WaiterEvent = Extract<RushEvent, { seat: number }>;

export function cueOf(event: RushEvent, state: RushState, t: Translate): Cue {
  if ('seat' in event) {
    return { pan: panAt(itemAt(state.waiters, event.seat)), ...waiterCue(event, state, t) };
  }
  const at = toWorld(CENTRE);
  switch (event.kind) {
    case 'appeared':
      return { sound: SOUNDS.appeared, bursts: [{ ...SNORT, speed: 2 }], at: toWorld(event.at) };
    case 'peckish':
      return { sound: SOUNDS.rumble, pan: panAt(state.minotaur) };
    case 'ate': {
      const { points, seat } = event.plate;
      const bursts = [{ ...HEARTS, count: 2 }, seatBurst(seat)];
      const pitch = 0.85 + points / OFFERING.points / 10;
      return { sound: SOUNDS.ate, pitch, bursts, at: toWorld(state.minotaur) };
    }
    case 'shoved':
      return { sound: CLATTER, volume: 0.4, pitch: 1.3, bursts: [seatBurst(event.plate.seat)], at };
    case 'lastOrders': {
      const words = wordsOver(OVER_THE_COURT, t('Double points!'), 56, COLOR.gold);
      const announce = t('Last orders: trays are worth double.');
      return { sound: HANDBELL, pitch: 1, words, announce };
    }
    case 'bell': {
      const words = wordsOver(OVER_THE_COURT, t('Kitchen closed!'), 56, COLOR.cream);
      return { sound: SOUNDS.served, pitch: 0.7, words, shake: 6, announce: words.text };
    }
  }
}

function waiterCue(
  event: WaiterEvent,
  { waiters, minotaur, people }: RushState,
  t: Translate,
): Cue {
  const waiter = itemAt(waiters, event.seat);
  const [at, name] = [toWorld(waiter), seatName(event.seat, t)];
  const isPerson = people.includes(event.seat);
  const felt = (milliseconds: number): number => (isPerson ? milliseconds : 0);
  switch (event.kind) {
    case 'picked': {
      const heard = { pitch: 0.75 + waiter.tray.length / 4, volume: isPerson ? 1 : 0.5 };
      return { sound: SOUNDS.picked, ...heard, bursts: [SPARKS], at };
    }
    case 'served': {
      const bursts = [{ ...SPARKS, count: 5 * event.count, speed: 4.5 }];
      const pitch = 0.875 + event.count / 8;
      return { sound: SOUNDS.served, pitch, volume: 0.8, bursts, at, vibrate: felt(20) };
    }
    case 'spotted':
      return { sound: SOUNDS.spotted, bursts: [SNORT], at: toWorld(minotaur), vibrate: felt(50) };
    case 'bumped': {
      const bursts = [{ ...SPARKS, count: 10, size: 22, speed: 6 }, seatBurst(event.by)];
      const words = wordsOver(waiter, t(msgAs('Crash!', 'dishes fall')), 34, COLOR.cream);
      const announce = t('{rival} bumped {name}.', { rival: seatName(event.by, t), name });
      const told = { words, vibrate: felt(90), announce: isPerson ? announce : undefined };
      return { sound: CLATTER, bursts, at, shake: 6, ...told };
    }
    case 'caught': {
      const bursts = [{ ...SPARKS, count: 14, size: 24, speed: 7 }, SNORT];
      const lurer = waiters.find(({ seat }) => seat === event.by);
      const words = lurer && wordsOver(lurer, t('Nice lure!'), 32, COLOR.gold);
      const told = { words, vibrate: felt(200), announce: t('He caught {name}.', { name }) };
      return { sound: SOUNDS.caught, volume: 0.8, bursts, at, shake: 10, ...told };
    }
    case 'returned':
      return { sound: SOUNDS.go, bursts: [seatBurst(event.seat)], at };
  }
}
