// The sound, debris, shake and announcement that answer each thing that happens.
import { centreOf } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { itemAt } from '../../../sim/list.ts';
import { lerp } from '../../../sim/math.ts';
import { between } from '../../../sim/random.ts';
import { seconds } from '../../../sim/time.ts';
import type { Point } from '../../../sim/vector.ts';
import { playCue, type Cue, type Words } from '../../kit/cue.ts';
import type { Juice } from '../../kit/juice.ts';
import { NewBest } from '../../kit/new-best.ts';
import { characterOf, WARNINGS } from '../characters.ts';
import type { ZombieEvent, ZombieState } from '../rules/state.ts';
import { NIGHT, type TrickKind } from '../rules/tuning.ts';
import { TIMING, type Animator } from './animator.ts';
import { BONES, CLODS, DUST, EARTH, SPARKS } from './bursts.ts';
import { chaseOf, costumeOf, dangerOf, isDawn, leadOf } from './chase.ts';
import { keyRect, layOut } from './layout.ts';
import { project } from './lens.ts';
import { SOUNDS, STREAK_SCALE, TRICK_SOUNDS } from './sounds.ts';

/** Steps up the road at which the player's own dust rises. */
const FOOTFALL_DEPTH = 2.6;

export class Effects {
  /** The heartbeat: 1 on the beat, then fading. */
  pulse = 0;
  private beat = 0;
  private groanWait = 30;
  private readonly newBest: NewBest;
  /** The phase's age at the last tick, so that no moment is played twice. */
  private lastAge: number;

  constructor(
    private readonly juice: Juice,
    private readonly animator: Animator,
    first: ZombieState,
  ) {
    this.newBest = new NewBest(first.mode === 'night' ? first.score : 0);
    this.lastAge = animator.phaseAge;
  }

  onEvent(event: ZombieEvent, state: ZombieState): void {
    playCue(this.juice, this.cueOf(event, state));
  }

  tick(state: ZombieState): void {
    const age = this.animator.phaseAge;
    this.pulse *= 0.88;
    if (state.phase.kind === 'chase') this.breathe(state);
    else if (age !== this.lastAge) playCue(this.juice, this.cueAt(age, state));
    this.lastAge = age;
    if (state.mode === 'night') this.newBest.follow(this.juice, state.score, this.overRoad(0.3));
  }

  private cueOf(event: ZombieEvent, state: ZombieState): Cue {
    const { t } = this.juice.stage;
    switch (event.kind) {
      case 'step':
        return this.step(event.points, state);
      case 'wrong':
        return state.mode === 'night' ? this.stumble() : { sound: SOUNDS.miss };
      case 'wipe':
        return this.wipe(event.key);
      case 'multiplier': {
        const text = t('Points x{times}!', { times: event.value });
        return { sound: SOUNDS.multiplier, pitch: 1, words: this.say(text, COLOR.gold, -0.16) };
      }
      case 'warning':
        return { sound: TRICK_SOUNDS[event.trick].warning, announce: t(WARNINGS[event.trick].cry) };
      case 'strike':
        return this.strike(event.trick);
      case 'dodge': {
        const words = this.say(t('Dodged! +{points}', { points: event.points }), COLOR.lime, 0.24);
        return { sound: SOUNDS.dodge, shake: 5, bursts: [SPARKS], at: this.onPursuer(0.4), words };
      }
      case 'gate': {
        const text = t('+{points}', { points: event.points });
        return { sound: SOUNDS.dash, words: this.say(text, COLOR.gold, 0.28) };
      }
      case 'chase':
        return { sound: SOUNDS.go, pitch: 1, words: this.say(t('Run!'), COLOR.cream, 0.34) };
      case 'escaped': {
        const sound = state.mode === 'night' ? SOUNDS.dawn : SOUNDS.dash;
        return { sound, pitch: 1, announce: t('You escaped!') };
      }
      case 'caught': {
        const roar = { sound: SOUNDS.roar, pitch: Math.sqrt(costumeOf(chaseOf(state)).voice) };
        return { ...roar, freeze: 5, shake: 12, vibrate: 200, announce: t('Caught!') };
      }
    }
  }

  private step(points: number, state: ZombieState): Cue {
    const { stage } = this.juice;
    const count = state.mode === 'night' ? state.streak : state.steps;
    const pitch = 2 ** (itemAt(STREAK_SCALE, (count - 1) % STREAK_SCALE.length) / 12);
    const side = state.steps % 2 === 0 ? 1 : -1;
    const at = this.onRoad(side * 0.5, FOOTFALL_DEPTH);
    const words = points > 0 ? { text: stage.t('+{points}', { points }), at, size: 26 } : undefined;
    return { sound: SOUNDS.step, pitch, pan: side * 0.25, bursts: [DUST], at, words };
  }

  private stumble(): Cue {
    const { t } = this.juice.stage;
    const dust = { bursts: [{ ...DUST, count: 10, speed: 9 }], at: this.onRoad(0, FOOTFALL_DEPTH) };
    const words = this.say(t('Stumble!'), COLOR.cream, 0.14);
    return { sound: SOUNDS.stumble, shake: 8, vibrate: 40, ...dust, words };
  }

  private wipe(key: number): Cue {
    const { stage } = this.juice;
    const bursts = stage.role === 'attract' ? [] : [{ ...CLODS, speed: 17 }];
    return { sound: SOUNDS.wipe, bursts, at: centreOf(keyRect(layOut(stage), key)) };
  }

  private strike(trick: TrickKind): Cue {
    const debris =
      trick === 'mud'
        ? { bursts: [{ ...CLODS, size: 54, speed: 15 }], at: this.onPursuer(0.6) }
        : { bursts: [{ ...DUST, count: 12, speed: 7 }], at: this.onPursuer(0) };
    return { sound: TRICK_SOUNDS[trick].strike, shake: trick === 'lunge' ? 11 : 4, ...debris };
  }

  /** Heartbeat and groans, which quicken and swell with the danger. */
  private breathe(state: ZombieState): void {
    const { juice } = this;
    const danger = dangerOf(state);
    // At most 2.5 beats a second, since the screen's edges throb with it.
    this.beat += 1 / lerp(62, 24, danger);
    if (this.beat >= 1) {
      this.beat = 0;
      this.pulse = 1;
      playCue(juice, { sound: SOUNDS.heartbeat, pitch: 1, volume: lerp(0.2, 1, danger) });
    }
    this.groanWait -= 1 + danger * 1.5;
    if (this.groanWait > 0) return;
    this.groanWait = between(juice.random, 150, 260);
    const { voice } = costumeOf(chaseOf(state));
    const pitch = voice * between(juice.random, 0.9, 1.1) * (1 + danger * 0.25);
    playCue(juice, { sound: SOUNDS.groan, pitch, volume: 4 / (4 + leadOf(state)) });
  }

  /** What happens `age` ticks into a breather or an ending. */
  private cueAt(age: number, state: ZombieState): Cue {
    const { kind } = state.phase;
    if (kind === 'caught')
      return age === TIMING.bite ? { sound: SOUNDS.bite, pitch: 1, shake: 14 } : {};
    if (isDawn(state)) {
      if (age !== TIMING.crumble) return {};
      const bursts = [BONES, { ...SPARKS, count: 24, speed: 16, life: 60 }];
      return { sound: SOUNDS.earth, bursts, at: this.onPursuer(0.5) };
    }
    if (age === TIMING.slam) {
      const sparks = { bursts: [SPARKS], at: this.onRoad(0, 30) };
      return { sound: SOUNDS.slam, pitch: 1, vibrate: 60, shake: 10, ...sparks };
    }
    return kind === 'breather' ? this.introduce(chaseOf(state), age) : {};
  }

  private introduce(chase: number, age: number): Cue {
    const { t } = this.juice.stage;
    const { name, hint } = characterOf(chase);
    if (age === TIMING.leave)
      return { announce: t('Escaped. Next: {name}. {hint}', { name: t(name), hint: t(hint) }) };
    const left = NIGHT.breatherTicks - age;
    if (left === seconds(2) || left === seconds(1)) return { sound: SOUNDS.ready, pitch: 1 };
    if (age < TIMING.rise || age >= TIMING.risen || age % 4 !== 0) return {};
    const sound = age === TIMING.rise ? SOUNDS.earth : undefined;
    return { sound, bursts: [EARTH], at: this.onPursuer(0), shake: 2 };
  }

  private onRoad(across: number, depth: number): Point {
    return project(layOut(this.juice.stage).lens, across, depth);
  }

  /** A point `height` of the way up the pursuer. */
  private onPursuer(height: number): Point {
    const { x, y, size } = project(layOut(this.juice.stage).lens, 0, this.animator.shownLead);
    return { x, y: y - size * height };
  }

  /** The middle of the road, `drop` pursuer heights below the horizon. */
  private overRoad(drop: number): Point {
    const { x, horizon, reach } = layOut(this.juice.stage).lens;
    return { x, y: horizon + reach * drop };
  }

  private say(text: string, color: string, drop: number): Words {
    return { text, color, size: 38, at: this.overRoad(drop) };
  }
}
