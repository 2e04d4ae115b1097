// The picture, the sound and the words for everything that happens in the pack.
import type { Effect } from '../../../../framework/audio/sound.ts';
import { COLOR } from '../../../../framework/theme.ts';
import { itemAt } from '../../../../sim/list.ts';
import { placesOf } from '../../../../sim/places.ts';
import { throwConfetti } from '../../../kit/confetti.ts';
import { panOf, playCue, type Cue } from '../../../kit/cue.ts';
import type { Burst, Juice } from '../../../kit/juice.ts';
import { countdownCue } from '../../../kit/party/countdown.ts';
import { seatName } from '../../../kit/party/tags.ts';
import { winnerCue } from '../../../kit/party/winner.ts';
import { running, type Pack, type PackEvent } from '../../rules/party/state.ts';
import { ROAD } from '../../rules/tuning.ts';
import { CRASH, DUST, LOST_WHEELS, SCRAPE, SMOKE, SPARKS } from '../bursts.ts';
import { placeOf } from '../effects.ts';
import { SIDES } from '../road.ts';
import { playEngine, SOUNDS } from '../sounds.ts';
import type { PackMotion } from './motion.ts';
import { flagNews, heatTitle, ticksToStart } from './news.ts';

const CLANG: Effect = [
  { wave: 'square', pitch: 210, slideTo: 60, seconds: 0.18, volume: 0.26, lowpass: 1400 },
  { wave: 'triangle', pitch: 1480, slideTo: 1250, seconds: 0.22, volume: 0.14 },
  { wave: 'noise', pitch: 2600, seconds: 0.14, volume: 0.24 },
];
const WHISTLE: Effect = [{ wave: 'sine', pitch: 1500, slideTo: 520, seconds: 0.5, volume: 0.14 }];
const POW: Burst = { count: 1, sprites: ['speedway/bang'], size: 110, speed: 0, life: 14 };
const STARS: Burst = { count: 5, sprites: ['ui/star'], size: 24, speed: 11, life: 28 };
const HEART: Burst = { count: 1, sprites: ['speedway/heart'], size: 48, speed: 11, life: 44 };
const FUMES: Burst = { ...SMOKE, size: 34, life: 22, gravity: 0.7 };

export function playEvent(juice: Juice, event: PackEvent, pack: Pack): void {
  playCue(juice, cueFor(juice, event, pack));
  if (event.kind !== 'flag') return;
  for (const car of running(pack)) throwConfetti(juice, placeOf(car), { speed: 16 });
}

function cueFor({ stage: { t, touchSeats } }: Juice, event: PackEvent, pack: Pack): Cue {
  if (event.kind === 'points') return { sound: SOUNDS.combo, volume: 0.5 };
  if (!('x' in event)) {
    if (event.kind === 'over') return winnerCue(placesOf(pack.points), t);
    if (event.kind === 'grid') return { sound: SOUNDS.gain, announce: heatTitle(pack, t) };
    return { sound: SOUNDS.lap, announce: flagNews(pack, t) };
  }
  const place = { at: placeOf(event), pan: panOf(event.x, ROAD.halfWidth) };
  const felt = 'seat' in event && touchSeats.includes(event.seat) ? 1 : 0;
  switch (event.kind) {
    case 'knock':
      return { ...place, sound: SOUNDS.bump, volume: 0.6, bursts: [SPARKS] };
    case 'wall':
      return { ...place, sound: SOUNDS.bump, bursts: [SCRAPE], shake: 3 };
    case 'lunge':
      return { ...place, sound: SOUNDS.whoosh, bursts: [{ ...DUST, count: 5 }] };
    case 'blow':
      return { ...place, sound: CLANG, bursts: [POW, STARS], shake: 6, vibrate: 30 * felt };
    case 'drop':
      return { pan: place.pan, sound: WHISTLE };
    case 'scatter':
      return { ...place, sound: CLANG, bursts: [POW, SPARKS], shake: 4 };
    case 'dent': {
      const bursts = [POW, { ...SPARKS, count: 16, speed: 14 }, HEART];
      return { ...place, sound: [...CLANG, ...SOUNDS.skid], bursts, shake: 9, vibrate: 80 * felt };
    }
    case 'wreck': {
      const announce = t('{name} is wrecked.', { name: seatName(event.seat, t) });
      const bursts = [...CRASH, LOST_WHEELS];
      // Only the last wreck freezes the picture: others are still driving through the rest.
      const freeze = pack.phase.kind === 'flag' ? 7 : 0;
      return {
        ...place,
        sound: SOUNDS.crash,
        bursts,
        shake: 13,
        freeze,
        vibrate: 160 * felt,
        announce,
      };
    }
  }
}

/** The engines, the countdown, smoke from dented cars, and dust from those that slide. */
export function playAmbience(juice: Juice, motion: PackMotion, pack: Pack): void {
  const { sound, t } = juice.stage;
  playEngine(sound, motion.effort);
  if (!motion.stepped) return;
  playCue(juice, countdownCue(ticksToStart(pack), t));
  for (const car of running(pack)) {
    const { x, y } = placeOf(car);
    if (car.dentedAt !== null && juice.clock % 4 === 0) juice.burst({ x, y: y + 40 }, FUMES);
    if (Math.abs(itemAt(motion.racers, car.seat).lean) < 0.14) continue;
    const dust = car.dazedTicks > 0 ? { ...DUST, colors: [`${COLOR.ink}90`] } : DUST;
    for (const side of SIDES) juice.burst({ x: x + side * 21, y: y + 36 }, dust);
  }
}
