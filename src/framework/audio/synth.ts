import { createRandom, between } from '../../sim/random.ts';
import type { Hum, Tone } from './sound.ts';

const SILENT = 0.0008;

/** A source and its filter, with the one parameter that sets its pitch. */
interface Voice {
  readonly source: AudioScheduledSourceNode;
  readonly output: AudioNode;
  readonly pitch: AudioParam;
  readonly detune: AudioParam;
  readonly lowpass: AudioParam | undefined;
}

/** Turns descriptions of sounds into Web Audio nodes. It works on an offline context too. */
export class Synth {
  private readonly noise: AudioBuffer;

  constructor(private readonly context: BaseAudioContext) {
    const random = createRandom(0, 'noise');
    this.noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = this.noise.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = between(random, -1, 1);
  }

  play(tone: Tone, time: number, destination: AudioNode, pitch = 1, volume = 1): void {
    const peak = tone.volume * volume;
    if (peak <= SILENT) return;
    const start = time + (tone.delay ?? 0);
    const attack = Math.min(tone.attack ?? 0.004, tone.seconds * 0.9);
    const end = start + tone.seconds;
    const voice = this.createVoice(tone);
    voice.pitch.setValueAtTime(this.audible(tone.pitch * pitch), start);
    if (tone.slideTo)
      voice.pitch.exponentialRampToValueAtTime(this.audible(tone.slideTo * pitch), end);

    const envelope = new GainNode(this.context, { gain: 0 });
    const holdsUntil = start + Math.max(attack, tone.seconds * Math.min(0.95, tone.sustain ?? 0));
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(peak, start + attack);
    // An exponential decay is soon inaudible, so it stops at a tenth and a line finishes it.
    envelope.gain.setValueAtTime(peak, holdsUntil).exponentialRampToValueAtTime(peak / 10, end);
    envelope.gain.linearRampToValueAtTime(0, end + 0.03);
    voice.output.connect(envelope).connect(destination);

    const sources = [voice.source];
    if (tone.vibrato) {
      const [frequency, gain] = tone.vibrato;
      const wobble = new OscillatorNode(this.context, { frequency });
      wobble.connect(new GainNode(this.context, { gain })).connect(voice.detune);
      sources.push(wobble);
    }
    for (const source of sources) {
      source.start(start);
      source.stop(end + 0.04);
    }
  }

  /** Starts a continuous note. It dies away unless `tune` keeps being called. */
  startHum(first: Hum, time: number, destination: AudioNode): Humming {
    const voice = this.createVoice(first);
    const level = new GainNode(this.context, { gain: 0 });
    voice.pitch.value = this.audible(first.pitch);
    voice.output.connect(level).connect(destination);
    voice.source.start(time);
    return {
      tune: (hum, now) => {
        voice.pitch.setTargetAtTime(this.audible(hum.pitch), now, 0.03);
        if (hum.lowpass) voice.lowpass?.setTargetAtTime(this.audible(hum.lowpass), now, 0.03);
        level.gain.cancelScheduledValues(now).setTargetAtTime(hum.volume, now, 0.03);
        level.gain.setTargetAtTime(0, now + 0.12, 0.04);
      },
      stop: (now) => voice.source.stop(now),
    };
  }

  private audible(hertz: number): number {
    return Math.min(Math.max(hertz, 1), this.context.sampleRate * 0.45);
  }

  private createVoice({ wave, lowpass }: Hum): Voice {
    const { context } = this;
    let source: AudioScheduledSourceNode;
    let tuned: OscillatorNode | BiquadFilterNode;
    if (wave === 'noise') {
      source = new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
      tuned = new BiquadFilterNode(context, { type: 'bandpass', Q: 0.7 });
      source.connect(tuned);
    } else {
      source = tuned = new OscillatorNode(context, { type: wave });
    }
    const filter = lowpass ? new BiquadFilterNode(context, { frequency: lowpass }) : undefined;
    const output = filter ? tuned.connect(filter) : tuned;
    return {
      source,
      output,
      pitch: tuned.frequency,
      detune: tuned.detune,
      lowpass: filter?.frequency,
    };
  }
}

export interface Humming {
  tune(hum: Hum, now: number): void;
  stop(now: number): void;
}
