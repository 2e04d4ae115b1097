/** One synthesised note or burst of noise. */
export interface Tone {
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** Hz. For noise, the centre of the band that is heard. */
  readonly pitch: number;
  /** Hz to slide to by the end. */
  readonly slideTo?: number;
  readonly seconds: number;
  /** From 0 to 1; about 0.2 is an ordinary effect and 0.6 a crash. */
  readonly volume: number;
  /** Seconds before it starts. */
  readonly delay?: number;
  /** Seconds to reach full volume. */
  readonly attack?: number;
  /** The share of its length for which it holds full volume before it dies away. */
  readonly sustain?: number;
  /** Hz above which it is muffled. */
  readonly lowpass?: number;
  /** Wobbles a second, and their depth in cents. */
  readonly vibrato?: readonly [rate: number, depth: number];
}

export type Effect = readonly Tone[];

export interface Variation {
  /** Multiplies every pitch. Left out, the pitch varies a little by itself. */
  readonly pitch?: number;
  readonly volume?: number;
  /** From -1, left, to 1, right. */
  readonly pan?: number;
}

export type Hum = Pick<Tone, 'wave' | 'pitch' | 'volume' | 'lowpass'>;

export interface Sound {
  play(effect: Effect, variation?: Variation): void;
  /** A continuous note, such as an engine's. Call it every tick: it dies away when calls stop. */
  hum(id: string, hum: Hum): void;
}

export const SILENCE: Sound = { play: () => undefined, hum: () => undefined };
