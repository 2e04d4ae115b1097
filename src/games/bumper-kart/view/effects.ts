// Turns each of the rules' events into sound, particles and announcements.
import { COLOR } from '../../../framework/theme.ts';
import { itemAt } from '../../../sim/list.ts';
import { progress } from '../../../sim/math.ts';
import { CONFETTI_COLORS, throwConfetti } from '../../kit/confetti.ts';
import { playCue, type Cue } from '../../kit/cue.ts';
import { formatClock, formatPlace } from '../../kit/format.ts';
import type { Burst } from '../../kit/juice.ts';
import { isActive } from '../rules/chaos.ts';
import { standings } from '../rules/scoring.ts';
import type { KartEvent, Phase, State } from '../rules/state.ts';
import { SCORE } from '../rules/tuning.ts';
import { nameOf, trackName } from './characters.ts';
import { CHAOS_LOOKS, COIN_LOOKS } from './looks.ts';
import { heardAt, jolt, say } from './placing.ts';
import type { Scene } from './scene.ts';
import { KNOCKS, SOUNDS, STINGS } from './sounds.ts';
import { themeOf } from './themes.ts';

type EventOf<Kind> = KartEvent & { kind: Kind };

const SPARKS: Burst = { count: 4, sprites: ['bumper-kart/spark'], size: 24, speed: 7, life: 22 };
const POW: Burst = { count: 1, sprites: ['bumper-kart/pow'], size: 96, speed: 0, life: 14 };
const SPRINGS: Burst = { count: 8, colors: CONFETTI_COLORS, size: 15, speed: 9, life: 34 };
const PUFF: Burst = { count: 10, size: 34, speed: 6, life: 26 };
const PLANKS: Burst = { count: 6, sprites: ['bumper-kart/plank'], size: 30, speed: 13, life: 36 };

function hit(scene: Scene, state: State, { against, seats, at, speed }: EventOf<'hit'>): Cue {
  const strength = progress(speed, 0, 340);
  const isSpringy =
    against !== 'bumper' &&
    isActive(state.chaos, against === 'wall' ? 'crazy-carnival' : 'assassination');
  for (const seat of seats) {
    scene.puppet(seat).squash(at, strength);
    if (strength > 0.4) scene.puppet(seat).feel('ouch', 40);
  }
  if (against === 'bumper') scene.ringBumper(at);
  const bursts = [{ ...SPARKS, count: Math.ceil(strength * SPARKS.count) }];
  if (strength > 0.55) bursts.push(POW);
  if (isSpringy) bursts.push(SPRINGS);
  return {
    ...heardAt(scene, state, at, 0.3 + 0.7 * strength),
    ...jolt(scene, seats, strength),
    sound: isSpringy ? SOUNDS.boing : SOUNDS[against],
    bursts,
    at,
  };
}

function wreck(scene: Scene, state: State, event: EventOf<'knock' | 'smash'>): Cue {
  const { kind, seat, prop, at, speed } = event;
  const dust = { count: 2, colors: [themeOf(state).dust], size: 20, speed: 3, life: 18 };
  if (kind === 'knock') {
    const heard = heardAt(scene, state, at, progress(speed, -100, 350));
    return { ...heard, sound: KNOCKS[prop], bursts: [dust], at };
  }
  scene.puppet(seat).squash(at, 0.5);
  const points = scene.stage.t('+{points}', { points: SCORE.perSmash });
  return {
    ...heardAt(scene, state, at),
    ...jolt(scene, [seat], 0.45),
    sound: SOUNDS.smash,
    bursts: [
      { ...dust, count: 4, size: 38, life: 24 },
      { ...PLANKS, direction: itemAt(state.karts, seat).angle, spread: 2.6, drag: 0.91 },
    ],
    at,
    words: state.mode === 'time-trial' ? undefined : say(scene, state, seat, points),
  };
}

function takeCoin(scene: Scene, state: State, { seat, coin }: EventOf<'coin'>): Cue {
  const at = itemAt(state.karts, seat);
  const { label, color } = COIN_LOOKS[coin];
  scene.puppet(seat).feel('cheer', 45);
  return {
    ...heardAt(scene, state, at, state.players.includes(seat) ? 1 : 0.35),
    sound: SOUNDS[coin],
    bursts: [{ ...PUFF, colors: [color, COLOR.cream], size: 15, speed: 10 }],
    at,
    words: say(scene, state, seat, scene.stage.t(label), COLOR.cream),
  };
}

function changeChaos(scene: Scene, state: State, { stage, chaos }: EventOf<'chaos'>): Cue {
  if (stage === 'calm') return { sound: SOUNDS.calm, pitch: 1 };
  if (stage === 'active') return { sound: STINGS[chaos], pitch: 1, shake: 5 };
  const { t } = scene.stage;
  const { title, detail, color } = CHAOS_LOOKS[chaos];
  const { followed } = scene;
  return {
    sound: SOUNDS.siren,
    pitch: 1,
    words: followed === undefined ? undefined : say(scene, state, followed, t(title), color),
    announce: t('{event}: {effect}', { event: t(title), effect: t(detail) }),
  };
}

function endLap(scene: Scene, state: State, seat: number): Cue {
  const { t } = scene.stage;
  const { lapTimes, place } = itemAt(state.karts, seat);
  const isFinal = lapTimes.length === state.settings.laps - 1;
  const values = {
    name: nameOf(seat, t),
    place: formatPlace(place, t),
    lap: lapTimes.length + 1,
    time: formatClock(lapTimes.at(-1) ?? 0, 2, t),
  };
  const text = isFinal ? t('Final lap! {time}', values) : t('Lap {lap}, {time}', values);
  return {
    sound: isFinal ? SOUNDS.finalLap : SOUNDS.lap,
    pitch: 1,
    words: say(scene, state, seat, text),
    announce: isFinal
      ? t('{name}, {place}: final lap!', values)
      : t('{name}, {place}: lap {lap}', values),
  };
}

function finish(scene: Scene, state: State, { seat, isFirst }: EventOf<'finish'>): Cue {
  const { t } = scene.stage;
  const kart = itemAt(state.karts, seat);
  const values = { name: nameOf(seat, t), place: formatPlace(kart.place, t) };
  if (isFirst) throwConfetti(scene.juice, kart, { size: 20, gravity: 0 });
  return {
    sound: state.players.includes(seat) ? SOUNDS.finish : SOUNDS.rivalHome,
    pitch: 1,
    announce: t('{name} finishes {place}', values),
  };
}

function enterPhase({ stage: { t } }: Scene, state: State, phase: Phase['name']): Cue {
  const name = nameOf(itemAt(standings(state), 0), t);
  const cues: Record<Phase['name'], Cue> = {
    countdown: { sound: SOUNDS.lap, announce: trackName(state, t) },
    racing: { sound: SOUNDS.go, announce: t('Go!') },
    flag: { sound: SOUNDS.calm, announce: t('The race is over') },
    standings: { sound: SOUNDS.standings, announce: t('{name} leads the cup', { name }) },
    podium: { sound: SOUNDS.podium, announce: t('{name} wins!', { name }) },
  };
  return { ...cues[phase], pitch: 1 };
}

function cueFor(scene: Scene, state: State, event: KartEvent): Cue {
  const { t } = scene.stage;
  if (event.kind === 'count') return { sound: SOUNDS.count, pitch: 1 };
  if (event.kind === 'phase') return enterPhase(scene, state, event.name);
  if (event.kind === 'hit') return hit(scene, state, event);
  if (event.kind === 'chaos') return changeChaos(scene, state, event);
  const { seat } = event;
  const [at, puppet] = [itemAt(state.karts, seat), scene.puppet(seat)];
  const isPerson = state.players.includes(seat);
  switch (event.kind) {
    case 'knock':
    case 'smash':
      return wreck(scene, state, event);
    case 'coin':
      return takeCoin(scene, state, event);
    case 'finish':
      return finish(scene, state, event);
    case 'lap':
      return isPerson ? endLap(scene, state, seat) : {};
    case 'kick':
      puppet.flare();
      return { ...heardAt(scene, state, at), sound: SOUNDS.kick };
    case 'shove': {
      puppet.feel('ouch', 30);
      const words = say(scene, state, seat, t('Hup!'), COLOR.cream);
      return { ...heardAt(scene, state, at), sound: SOUNDS.shove, bursts: [PUFF], at, words };
    }
    case 'lead':
      puppet.feel('cheer', 70);
      return isPerson
        ? { sound: SOUNDS.lead, words: say(scene, state, seat, t('In the lead!')) }
        : {};
    case 'wrong-way': {
      const announce = t('{name}: wrong way', { name: nameOf(seat, t) });
      return isPerson ? { sound: SOUNDS.wrongWay, announce } : {};
    }
  }
}

export function playEffects(scene: Scene, state: State, event: KartEvent): void {
  playCue(scene.juice, cueFor(scene, state, event));
}
