// Gives each event, and each footfall, its sound, its particles and its announcement.
import type { Translate } from '../../../framework/language.ts';
import { COLOR } from '../../../framework/theme.ts';
import { clamp } from '../../../sim/math.ts';
import { between } from '../../../sim/random.ts';
import { TICKS_PER_SECOND } from '../../../sim/time.ts';
import type { Point } from '../../../sim/vector.ts';
import { throwConfetti } from '../../kit/confetti.ts';
import { heardFrom, playCue, type Cue, type Words } from '../../kit/cue.ts';
import type { Juice } from '../../kit/juice.ts';
import { TILE, toWorld } from '../../maze/view/camera.ts';
import type { Stage } from '../../view.ts';
import { goalOf } from '../rules/chase/state.ts';
import { floorBonus } from '../rules/gauntlet/points.ts';
import type { GauntletState } from '../rules/gauntlet/state.ts';
import { CANDLE_LOW_TICKS, POINTS } from '../rules/gauntlet/tuning.ts';
import { guardsOf, isGauntlet, type Event, type State } from '../rules/state.ts';
import {
  CRUMBS,
  DUST,
  GLINT,
  PAW_DUST,
  PUFF,
  SCUFFLE,
  SLIPSTREAM,
  SPARKLES,
  STARS,
} from './bursts.ts';
import { cardOf } from './cards.ts';
import { CANDLE_TICK, FOOTSTEP, PAWSTEP, pitchOfLink, SOUNDS } from './sounds.ts';

/** In tiles. A warning is never quite out of earshot. */
const STEPS_HEARD = { near: 2, far: 12 };
const WARNINGS_HEARD = { ...STEPS_HEARD, faintest: 0.3 };
/** Half the width of the longest floating remark. */
const HALF_REMARK = 100;
/** Drops from the hero, for remarks that may come together. */
const [OVERHEAD, UNDERFOOT] = [-54, 62];

function feetOf(at: Point): Point {
  return toWorld({ x: at.x, y: at.y + 0.3 });
}

/** Near the hero, and within the maze, whose side may be the screen's. */
export function remarkAt({ player, maze }: State, drop: number): Point {
  const { x, y } = toWorld(player);
  return { x: clamp(x, HALF_REMARK, maze.size * TILE - HALF_REMARK), y: Math.max(50, y + drop) };
}

function remark(state: State, text: string, color: string, drop = OVERHEAD): Words {
  return { text, color, size: 24, at: remarkAt(state, drop) };
}

export function playEvent(juice: Juice, event: Event, state: State): void {
  const { t } = juice.stage;
  const { kind } = event;
  const cue = chaseCue(event, state, t) ?? (isGauntlet(state) && gauntletCue(event, state, t));
  playCue(juice, { sound: SOUNDS[kind], pitch: 1, ...cue });
  if (kind === state.phase.kind || kind === 'caught' || kind === 'candle-out')
    announceCard(juice.stage, state);
  if (kind === 'escaped' || kind === 'won') {
    throwConfetti(juice, toWorld(state.door), {
      count: kind === 'won' ? 110 : 36,
      size: 10,
      speed: 8,
    });
  }
}

function chaseCue(event: Event, state: State, t: Translate): Cue | undefined {
  const { player, hunter, key, door, level } = state;
  const heard = (source: Point): Cue => ({
    pitch: undefined,
    ...heardFrom(source, player, WARNINGS_HEARD),
  });
  switch (event.kind) {
    case 'go':
      return { words: remark(state, t('Run!'), COLOR.cream) };
    case 'key': {
      const text = isGauntlet(state)
        ? t('Key +{points}', { points: POINTS.key })
        : t('To the door!');
      const [words, announce] = [
        remark(state, text, COLOR.gold),
        t('You have the key. Run for the door.'),
      ];
      return { bursts: [SPARKLES], at: toWorld(key), words, announce, vibrate: 20 };
    }
    case 'rattle': {
      const announce = t('The door is locked. Fetch the key first.');
      return { shake: 3, words: remark(state, t('Locked!'), COLOR.mist), announce };
    }
    case 'close-call':
      return state.phase.kind === 'chase'
        ? { words: remark(state, t('Phew!'), COLOR.sky, UNDERFOOT) }
        : {};
    case 'cut-off':
    case 'yawn':
      return heard(hunter);
    case 'nap':
    case 'wake':
      return { ...heard(hunter), bursts: [PUFF], at: feetOf(hunter) };
    case 'crouch':
      return { ...heard(event.at), volume: 1, vibrate: 15, announce: t('A guard has seen you!') };
    case 'charge':
    case 'gate-shut':
    case 'gate-open':
      return { ...heard(event.at), bursts: [PUFF], at: feetOf(event.at) };
    case 'crash':
      return { ...heard(event.at), bursts: [PUFF, STARS], at: toWorld(event.at), shake: 4 };
    case 'caught':
      return { bursts: [SCUFFLE], at: toWorld(player), freeze: 6, shake: 12, vibrate: 160 };
    case 'escaped':
    case 'won': {
      const text = t('Door +{points}', { points: floorBonus(level) });
      const words = isGauntlet(state) ? remark(state, text, COLOR.lime, UNDERFOOT) : undefined;
      return { bursts: [SPARKLES], at: toWorld(door), words, vibrate: 40 };
    }
    default:
      return undefined;
  }
}

function gauntletCue(event: Event, state: GauntletState, t: Translate): Cue {
  const { player, chain } = state;
  const links = { links: chain.links };
  switch (event.kind) {
    case 'cheese': {
      const { points, daring } = event;
      const at = toWorld(event.at);
      const [size, color] = daring ? [30, COLOR.orange] : [22, COLOR.cream];
      const words = { text: t.number(points), at, size, color };
      return {
        pitch: pitchOfLink(chain.links),
        bursts: daring ? [CRUMBS, STARS] : [CRUMBS],
        at,
        words,
      };
    }
    case 'all-cheese': {
      const text = t('Every crumb! +{points}', { points: floorBonus(state.level) });
      const words = remark(state, text, COLOR.lime, UNDERFOOT);
      return { bursts: [SPARKLES], at: toWorld(player), words, announce: text, vibrate: 30 };
    }
    case 'chain-lost':
      return { words: remark(state, t('Chain lost'), COLOR.mist) };
    case 'dash':
      return { pitch: undefined, bursts: [PUFF], at: feetOf(player), vibrate: 12 };
    case 'dash-ready':
      return { bursts: [{ ...SLIPSTREAM, count: 8, speed: 3 }], at: feetOf(player) };
    case 'squeeze':
      return { pitch: undefined, bursts: [PUFF], at: feetOf(player) };
    case 'leap':
      return { words: remark(state, t('Leap! ×{links}', links), COLOR.sky), vibrate: 20 };
    case 'slam': {
      const words = remark(state, t('Slam! ×{links}', links), COLOR.sky);
      return { bursts: [STARS], at: toWorld(event.at), words, shake: 6, vibrate: 40 };
    }
    case 'candle-low': {
      const announce = t('The candle is nearly out. Run for the door.');
      return { words: remark(state, t('Hurry!'), COLOR.red), announce, vibrate: 60 };
    }
    case 'candle-out':
      return { bursts: [PUFF], at: toWorld(player), vibrate: 160 };
    default:
      return {};
  }
}

export function announceCard(stage: Stage, state: State): void {
  const card = cardOf(state, stage.t);
  if (card) stage.announce(stage.t('{title} {detail}', { title: card.title, detail: card.detail }));
}

/** Called every tick. */
export function playAmbience(juice: Juice, state: State): void {
  const { player, hunter, phase } = state;
  const { clock, random } = juice;
  if (phase.kind !== 'chase') return;
  if (player.moving && clock % 7 === 0)
    playCue(juice, { sound: FOOTSTEP, bursts: [DUST], at: feetOf(player) });
  [hunter, ...guardsOf(state)].forEach((cat, index) => {
    if (!cat.moving || (clock + index * 3) % 12 !== 0) return;
    const bursts = [PAW_DUST];
    playCue(juice, {
      sound: PAWSTEP,
      ...heardFrom(cat, player, STEPS_HEARD),
      bursts,
      at: feetOf(cat),
    });
  });
  if (clock % 12 === 0) {
    const { x, y } = toWorld(goalOf(state));
    juice.burst({ x: x + between(random, -24, 24), y: y + between(random, -34, 10) }, GLINT);
  }
  if (!isGauntlet(state)) return;
  if (state.dash.ticksLeft > 0) juice.burst(feetOf(player), SLIPSTREAM);
  if (state.candleTicks < CANDLE_LOW_TICKS && state.candleTicks % TICKS_PER_SECOND === 0) {
    const left = juice.stage.t.number(state.candleTicks / TICKS_PER_SECOND);
    playCue(juice, { sound: CANDLE_TICK, pitch: 1, words: remark(state, left, COLOR.red) });
  }
}
