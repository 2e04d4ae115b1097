import { clamp } from '../../sim/math.ts';
import { between, createRandom } from '../../sim/random.ts';
import type { Effect, Hum, Sound, Variation } from './sound.ts';
import { Synth, type Humming } from './synth.ts';
import { readTune, type Score, type Tune } from './tune.ts';

/** Seconds of music scheduled ahead: enough to ride out a slow frame. */
const LOOKAHEAD = 0.2;
/** The same effect twice within this many seconds would only be louder. */
const REPEAT_GAP = 0.03;
const HUM_LIFE = 0.6;
const MUSIC_LEVEL = 0.9;
const EFFECTS_LEVEL = 1.5;
/** The limiter takes signals up to this far over full scale. */
const HEADROOM = 4;

interface Playing {
  readonly tune: Tune;
  readonly score: Score;
  readonly output: GainNode;
  step: number;
  time: number;
}

/** Effects, hums and a looping tune, mixed through a limiter so that nothing can clip. */
export class Mixer implements Sound {
  private readonly synth: Synth;
  private readonly music: GainNode;
  private readonly effects: GainNode;
  private readonly random = createRandom(0, 'pitch');
  private readonly lastPlayed = new WeakMap<Effect, number>();
  private readonly hums = new Map<string, { humming: Humming; tunedAt: number }>();
  private playing: Playing | undefined;

  constructor(private readonly context: BaseAudioContext) {
    const curve = Float32Array.from({ length: 2049 }, (_, index) => {
      return 0.95 * Math.tanh((index / 1024 - 1) * HEADROOM);
    });
    const limiter = new WaveShaperNode(context, { curve });
    limiter.connect(context.destination);
    this.synth = new Synth(context);
    this.music = new GainNode(context, { gain: 0 });
    this.effects = new GainNode(context, { gain: 0 });
    this.music.connect(limiter);
    this.effects.connect(limiter);
  }

  /** Each from 0 to 1. */
  setVolumes(music: number, effects: number): void {
    this.music.gain.value = (music ** 1.5 * MUSIC_LEVEL) / HEADROOM;
    this.effects.gain.value = (effects ** 1.5 * EFFECTS_LEVEL) / HEADROOM;
  }

  play(effect: Effect, { pitch, volume, pan }: Variation = {}): void {
    const now = this.context.currentTime;
    if (now - (this.lastPlayed.get(effect) ?? -1) < REPEAT_GAP) return;
    this.lastPlayed.set(effect, now);
    let output: AudioNode = this.effects;
    if (pan) {
      // A panner shares one channel's power between two, where an unpanned sound gets both in full.
      output = new GainNode(this.context, { gain: Math.SQRT2 });
      const panner = new StereoPannerNode(this.context, { pan: clamp(pan, -1, 1) });
      output.connect(panner).connect(this.effects);
    }
    const shift = pitch ?? between(this.random, 0.96, 1.04);
    for (const tone of effect) this.synth.play(tone, now, output, shift, volume);
  }

  hum(id: string, hum: Hum): void {
    const tunedAt = this.context.currentTime;
    const humming = this.hums.get(id)?.humming ?? this.synth.startHum(hum, tunedAt, this.effects);
    humming.tune(hum, tunedAt);
    this.hums.set(id, { humming, tunedAt });
  }

  /** Call once a frame with the tune that should be playing, if any. */
  update(tune: Tune | undefined): void {
    const now = this.context.currentTime;
    for (const [id, { humming, tunedAt }] of this.hums) {
      if (now - tunedAt < HUM_LIFE) continue;
      humming.stop(now);
      this.hums.delete(id);
    }
    if (tune !== this.playing?.tune) this.changeTune(tune, now);
    const { playing } = this;
    if (!playing) return;
    const { steps, stepSeconds } = playing.score;
    playing.time = Math.max(playing.time, now);
    for (; playing.time < now + LOOKAHEAD; playing.time += stepSeconds) {
      const tones = steps[playing.step++ % steps.length] ?? [];
      for (const tone of tones) this.synth.play(tone, playing.time, playing.output);
    }
  }

  private changeTune(tune: Tune | undefined, now: number): void {
    this.playing?.output.gain.setTargetAtTime(0, now, 0.05);
    this.playing = tune && {
      tune,
      score: readTune(tune),
      output: new GainNode(this.context),
      step: 0,
      time: now + 0.1,
    };
    this.playing?.output.connect(this.music);
  }
}
