// A picture and a sound for each of the rules' events.
import type { Effect } from '../../../framework/audio/sound.ts';
import { COLOR } from '../../../framework/theme.ts';
import { itemAt } from '../../../sim/list.ts';
import { clamp, progress } from '../../../sim/math.ts';
import { distance, type Point } from '../../../sim/vector.ts';
import { formatClock, ordinal } from '../../kit/format.ts';
import type { Stage } from '../../view.ts';
import { isActive } from '../rules/chaos.ts';
import { standings } from '../rules/scoring.ts';
import type { KartEvent, Phase, State } from '../rules/state.ts';
import { TRACKS } from '../rules/tracks.ts';
import { SCORE } from '../rules/tuning.ts';
import { toScreen } from './camera.ts';
import { CHAOS_LOOKS, COIN_LOOKS, CONFETTI, seatName } from './cast.ts';
import type { Scene } from './scene.ts';
import { KNOCKS, SOUNDS, STINGS } from './sounds.ts';
import { THEMES } from './themes.ts';

type EventOf<Type> = KartEvent & { type: Type };
/** Beyond this many units from the followed kart, nothing is heard. */
const EARSHOT = 750;

export class Reactions {
  constructor(
    private readonly stage: Stage,
    private readonly scene: Scene,
    private readonly state: State,
  ) {}

  to(event: KartEvent): void {
    const { stage, state } = this;
    switch (event.type) {
      case 'count':
        stage.sound.play(SOUNDS.count, { pitch: 1 });
        return;
      case 'phase':
        this.phase(event.name);
        return;
      case 'hit':
        this.hit(event);
        return;
      case 'knock':
      case 'smash':
        this.wreck(event);
        return;
      case 'coin':
        this.coin(event);
        return;
      case 'chaos':
        this.chaos(event);
        return;
      case 'kick':
        this.scene.puppet(event.seat).flare();
        this.playAt(SOUNDS.kick, itemAt(state.karts, event.seat));
        return;
      case 'shove':
        this.shove(event.seat);
        return;
      case 'lap':
        this.lap(event.seat);
        return;
      case 'finish':
        this.finish(event.seat);
        return;
      case 'lead':
        this.scene.puppet(event.seat).feel('cheer', 70);
        if (!state.players.includes(event.seat)) return;
        this.say(event.seat, 'In the lead!');
        stage.sound.play(SOUNDS.lead);
        return;
      case 'wrong-way':
        if (!state.players.includes(event.seat)) return;
        stage.sound.play(SOUNDS.wrongWay);
        stage.announce(`${seatName(state, event.seat)}: wrong way`);
    }
  }

  /** Quieter with distance from the followed kart, and panned to where it is on the screen. */
  private playAt(effect: Effect, at: Point, strength = 1): void {
    const { scene, stage } = this;
    const listener = scene.followed === undefined ? at : itemAt(this.state.karts, scene.followed);
    const volume = strength * (1 - progress(distance(listener, at), 100, EARSHOT));
    const pan = clamp(toScreen(scene.shot(1), at).x / stage.viewport.width - 0.5, -0.5, 0.5);
    if (volume > 0.05) stage.sound.play(effect, { volume, pan });
  }

  /** Words float up over people's karts only: four karts' worth would hide the road. */
  private say(seat: number, text: string, color?: string): void {
    if (!this.state.players.includes(seat)) return;
    const { x, y } = toScreen(this.scene.shot(1), itemAt(this.state.karts, seat));
    const { width } = this.stage.viewport;
    const size = this.scene.followed === undefined ? 18 : 26;
    this.scene.juice.float({ x: clamp(x, 70, width - 70), y: y - size * 2.8 }, text, size, color);
  }

  private jolt(seats: readonly number[], strength: number): void {
    const { followed, juice } = this.scene;
    if (followed === undefined || !seats.includes(followed)) return;
    juice.shake(strength * 8);
    if (strength > 0.4) this.stage.vibrate(Math.round(strength * 40));
  }

  private hit({ against, seats, at, speed }: EventOf<'hit'>): void {
    const { scene, state } = this;
    const strength = progress(speed, 0, 340);
    const isSpringy =
      against !== 'bumper' &&
      isActive(state.chaos, against === 'wall' ? 'crazy-carnival' : 'assassination');
    for (const seat of seats) {
      scene.puppet(seat).squash(at, strength);
      if (strength > 0.4) scene.puppet(seat).feel('ouch', 40);
    }
    const count = Math.ceil(strength * 4);
    scene.juice.burst(at, { count, sprites: ['bumper-kart/spark'], size: 24, speed: 7, life: 22 });
    if (strength > 0.55) {
      scene.juice.burst(at, {
        count: 1,
        sprites: ['bumper-kart/pow'],
        size: 78,
        speed: 0,
        life: 14,
      });
    }
    if (isSpringy)
      scene.juice.burst(at, { count: 8, colors: CONFETTI, size: 15, speed: 9, life: 34 });
    if (against === 'bumper') scene.ringBumper(at);
    this.playAt(isSpringy ? SOUNDS.boing : SOUNDS[against], at, 0.3 + 0.7 * strength);
    this.jolt(seats, strength);
  }

  private wreck({ type, seat, kind, at, speed }: EventOf<'knock' | 'smash'>): void {
    const { scene, state } = this;
    const colors = [THEMES[state.track].dust];
    if (type === 'knock') {
      scene.juice.burst(at, { count: 2, colors, size: 20, speed: 3, life: 18 });
      this.playAt(KNOCKS[kind], at, progress(speed, -100, 350));
      return;
    }
    const { angle } = itemAt(state.karts, seat);
    const flying = { direction: angle, spread: 2.6, speed: 13, life: 36, drag: 0.91 };
    scene.juice.burst(at, { count: 4, colors, size: 38, speed: 3, life: 24 });
    scene.juice.burst(at, { ...flying, count: 6, sprites: ['bumper-kart/plank'], size: 30 });
    scene.puppet(seat).squash(at, 0.5);
    if (state.mode !== 'time-trial') this.say(seat, `+${SCORE.perSmash}`);
    this.playAt(SOUNDS.smash, at);
    this.jolt([seat], 0.45);
  }

  private coin({ seat, kind }: EventOf<'coin'>): void {
    const kart = itemAt(this.state.karts, seat);
    const { label, color } = COIN_LOOKS[kind];
    this.scene.juice.burst(kart, {
      count: 10,
      colors: [color, COLOR.cream],
      size: 15,
      speed: 7,
      life: 26,
    });
    this.scene.puppet(seat).feel('cheer', 45);
    this.say(seat, label, COLOR.cream);
    this.playAt(SOUNDS[kind], kart, this.state.players.includes(seat) ? 1 : 0.35);
  }

  private shove(seat: number): void {
    const kart = itemAt(this.state.karts, seat);
    this.scene.juice.burst(kart, { count: 10, size: 34, speed: 6, life: 26 });
    this.scene.puppet(seat).feel('ouch', 30);
    this.say(seat, 'Hup!', COLOR.cream);
    this.playAt(SOUNDS.shove, kart);
  }

  private chaos({ stage: step, kind }: EventOf<'chaos'>): void {
    const { sound } = this.stage;
    const { title, detail } = CHAOS_LOOKS[kind];
    sound.play({ warning: SOUNDS.siren, active: STINGS[kind], calm: SOUNDS.calm }[step], {
      pitch: 1,
    });
    if (step === 'warning') this.stage.announce(`${title}: ${detail}`);
    if (step === 'active') this.scene.juice.shake(5);
  }

  private lap(seat: number): void {
    const { players, settings, karts } = this.state;
    if (!players.includes(seat)) return;
    const { lapTimes, place } = itemAt(karts, seat);
    const isFinal = lapTimes.length === settings.laps - 1;
    const lap = isFinal ? 'Final lap!' : `Lap ${lapTimes.length + 1}`;
    this.say(seat, `${lap}  ${formatClock(lapTimes.at(-1) ?? 0)}`);
    this.stage.sound.play(isFinal ? SOUNDS.finalLap : SOUNDS.lap, { pitch: 1 });
    this.stage.announce(`${seatName(this.state, seat)}, ${ordinal(place)}: ${lap}`);
  }

  private finish(seat: number): void {
    const { stage, state } = this;
    const kart = itemAt(state.karts, seat);
    this.scene.juice.burst(kart, { count: 36, colors: CONFETTI, size: 17, speed: 13, life: 70 });
    stage.sound.play(state.players.includes(seat) ? SOUNDS.finish : SOUNDS.rivalHome, { pitch: 1 });
    stage.announce(`${seatName(state, seat)} finishes ${ordinal(kart.place)}`);
  }

  private phase(name: Phase['name']): void {
    const { stage, state } = this;
    const leader = seatName(state, itemAt(standings(state), 0));
    const [effect, words] = (
      {
        countdown: [SOUNDS.lap, TRACKS[state.track].label],
        racing: [SOUNDS.go, 'Go!'],
        flag: [SOUNDS.calm, 'The race is over'],
        standings: [SOUNDS.standings, `${leader} leads the cup`],
        podium: [SOUNDS.podium, `${leader} wins`],
      } as const
    )[name];
    stage.sound.play(effect, { pitch: 1 });
    stage.announce(words);
  }
}
