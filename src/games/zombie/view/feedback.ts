// The sound, debris, shake and announcement that answer each thing that happens.
import { centreOf } from '../../../framework/rect.ts';
import { COLOR } from '../../../framework/theme.ts';
import { itemAt } from '../../../sim/list.ts';
import { lerp } from '../../../sim/math.ts';
import { between } from '../../../sim/random.ts';
import { seconds } from '../../../sim/time.ts';
import type { Point } from '../../../sim/vector.ts';
import { formatPoints } from '../../kit/format.ts';
import type { Burst, Juice } from '../../kit/juice.ts';
import type { Stage } from '../../view.ts';
import { billingOf, WARNINGS } from '../cast.ts';
import type { ZombieEvent, ZombieState } from '../rules/state.ts';
import { NIGHT } from '../rules/tuning.ts';
import { chaseOf, costumeOf, CUES, dangerOf, isDawn, leadOf, type Director } from './director.ts';
import { keyRect, layOut } from './layout.ts';
import { project } from './lens.ts';
import { SOUNDS, STREAK_SCALE, TRICK_SOUNDS } from './sounds.ts';

const UP = -Math.PI / 2;
const DUST: Burst = {
  count: 4,
  colors: ['#9d97c0aa', '#cfc6e688'],
  size: 34,
  speed: 3.5,
  life: 22,
  direction: UP,
  spread: 2.6,
};
const EARTH: Burst = {
  count: 3,
  colors: ['#7d5a48', '#573c3c', COLOR.brown],
  size: 15,
  speed: 7,
  life: 34,
  direction: UP,
  spread: 1.9,
  gravity: 0.35,
  drag: 0.98,
};
const SPARKS: Burst = { count: 14, sprites: ['ui/star'], size: 26, speed: 9, life: 34 };
const CLODS: Burst = {
  ...EARTH,
  count: 9,
  sprites: ['zombie/mud'],
  size: 26,
  speed: 12,
  spread: 5,
};
const BONES: Burst = {
  ...EARTH,
  count: 12,
  sprites: ['zombie/bone'],
  size: 44,
  speed: 13,
  life: 60,
};

export class Feedback {
  /** The heartbeat: 1 on the beat, then fading. */
  pulse = 0;
  private beat = 0;
  private groanWait = 30;

  constructor(
    private readonly stage: Stage,
    private readonly juice: Juice,
    private readonly director: Director,
  ) {}

  onEvent(event: ZombieEvent, state: ZombieState): void {
    const { stage, juice } = this;
    const { sound } = stage;
    switch (event.kind) {
      case 'step':
        this.step(event.points, state);
        break;
      case 'wrong':
        this.wrong(state);
        break;
      case 'wipe':
        sound.play(SOUNDS.wipe);
        this.burstOnKey(event.key, { ...CLODS, speed: 17 });
        break;
      case 'multiplier':
        sound.play(SOUNDS.multiplier, { pitch: 1 });
        this.say(`Points x${event.value}!`, COLOR.gold, -0.16);
        break;
      case 'warning':
        sound.play(TRICK_SOUNDS[event.trick].warning);
        stage.announce(WARNINGS[event.trick].cry);
        break;
      case 'strike':
        sound.play(TRICK_SOUNDS[event.trick].strike);
        juice.shake(event.trick === 'lunge' ? 11 : 4);
        if (event.trick === 'mud')
          juice.burst(this.onPursuer(0.6), { ...CLODS, size: 54, speed: 15 });
        else juice.burst(this.onPursuer(0), { ...DUST, count: 12, speed: 7 });
        break;
      case 'dodge':
        sound.play(SOUNDS.dodge);
        juice.shake(5);
        juice.burst(this.onPursuer(0.4), SPARKS);
        this.say(`Dodged! +${event.points}`, COLOR.lime, 0.24);
        break;
      case 'gate':
        sound.play(SOUNDS.dash);
        this.say(`+${formatPoints(event.points)}`, COLOR.gold, 0.28);
        break;
      case 'chase':
        sound.play(SOUNDS.go, { pitch: 1 });
        this.say('Run!', COLOR.cream, 0.25);
        break;
      case 'escaped':
        sound.play(state.mode === 'night' ? SOUNDS.dawn : SOUNDS.dash, { pitch: 1 });
        stage.announce('You escaped!');
        break;
      case 'caught':
        sound.play(SOUNDS.roar, { pitch: Math.sqrt(costumeOf(chaseOf(state)).voice) });
        juice.freeze(5);
        juice.shake(12);
        stage.vibrate(200);
        stage.announce('Caught!');
        break;
    }
  }

  tick(state: ZombieState): void {
    this.pulse *= 0.88;
    if (state.phase.kind === 'chase') this.breathe(state);
    else this.followCues(state, this.director.phaseAge);
  }

  private step(points: number, state: ZombieState): void {
    const { stage, juice } = this;
    const { lens } = layOut(stage);
    const count = state.mode === 'night' ? state.streak : state.steps;
    const semitones = itemAt(STREAK_SCALE, (count - 1) % STREAK_SCALE.length);
    const side = state.steps % 2 === 0 ? 1 : -1;
    const footfall = project(lens, side * 0.5, 2.6);
    stage.sound.play(SOUNDS.step, { pitch: 2 ** (semitones / 12), pan: side * 0.25 });
    juice.burst(footfall, DUST);
    if (points > 0 && stage.role !== 'attract') juice.float(footfall, `+${points}`, 26);
  }

  private wrong(state: ZombieState): void {
    const { stage, juice } = this;
    stage.sound.play(state.mode === 'night' ? SOUNDS.stumble : SOUNDS.miss);
    if (state.mode === 'classic') return;
    juice.shake(8);
    juice.burst(project(layOut(stage).lens, 0, 2.6), { ...DUST, count: 10, speed: 9 });
    stage.vibrate(40);
    this.say('Stumble!', COLOR.cream, 0.14);
  }

  /** Heartbeat and groans, which quicken and swell with the danger. */
  private breathe(state: ZombieState): void {
    const { sound } = this.stage;
    const danger = dangerOf(state);
    // At most 2.5 beats a second, since the screen's edges throb with it.
    this.beat += 1 / lerp(62, 24, danger);
    if (this.beat >= 1) {
      this.beat = 0;
      this.pulse = 1;
      sound.play(SOUNDS.heartbeat, { pitch: 1, volume: lerp(0.2, 1, danger) });
    }
    this.groanWait -= 1 + danger * 1.5;
    if (this.groanWait > 0) return;
    const { random } = this.juice;
    this.groanWait = between(random, 150, 260);
    const pitch = costumeOf(chaseOf(state)).voice * between(random, 0.9, 1.1) * (1 + danger * 0.25);
    sound.play(SOUNDS.groan, { pitch, volume: 4 / (4 + leadOf(state)) });
  }

  private followCues(state: ZombieState, age: number): void {
    const { stage, juice } = this;
    const { kind } = state.phase;
    if (kind === 'caught') {
      if (age !== CUES.bite) return;
      stage.sound.play(SOUNDS.bite, { pitch: 1 });
      juice.shake(14);
    } else if (isDawn(state)) {
      if (age !== CUES.crumble) return;
      stage.sound.play(SOUNDS.earth);
      juice.burst(this.onPursuer(0.4), BONES);
      juice.burst(this.onPursuer(0.7), { ...SPARKS, count: 24, speed: 16, life: 60 });
    } else if (age === CUES.slam) {
      stage.sound.play(SOUNDS.slam, { pitch: 1 });
      stage.vibrate(60);
      juice.shake(10);
      juice.burst(project(layOut(stage).lens, 0, 30), SPARKS);
    } else if (kind === 'breather') {
      this.introduce(chaseOf(state), age);
    }
  }

  private introduce(chase: number, age: number): void {
    const { name, hint } = billingOf(chase);
    if (age === CUES.leave) this.stage.announce(`Escaped. Next: ${name}. ${hint}`);
    const left = NIGHT.breatherTicks - age;
    if (left === seconds(2) || left === seconds(1))
      this.stage.sound.play(SOUNDS.ready, { pitch: 1 });
    if (age === CUES.rise) this.stage.sound.play(SOUNDS.earth);
    if (age >= CUES.rise && age < CUES.risen && age % 4 === 0) {
      this.juice.burst(this.onPursuer(0), EARTH);
      this.juice.shake(2);
    }
  }

  /** A point `height` of the way up the pursuer. */
  private onPursuer(height: number): Point {
    const { x, y, size } = project(layOut(this.stage).lens, 0, this.director.shownLead);
    return { x, y: y - size * height };
  }

  private burstOnKey(key: number, burst: Burst): void {
    if (this.stage.role === 'attract') return;
    this.juice.burst(centreOf(keyRect(layOut(this.stage), key)), burst);
  }

  /** Floats words over the road, `drop` pursuer heights below the horizon. */
  private say(text: string, color: string, drop: number): void {
    if (this.stage.role === 'attract') return;
    const { x, horizon, reach } = layOut(this.stage).lens;
    this.juice.float({ x, y: horizon + reach * drop }, text, 38, color);
  }
}
