// What a player hears, sees and feels when something happens, written as one plain value.
import type { Effect, Variation } from '../../framework/audio/sound.ts';
import { clamp, progress } from '../../sim/math.ts';
import { distance, type Point } from '../../sim/vector.ts';
import type { Burst, Juice } from './juice.ts';

/** Words that float up from a point, in the units that the view draws its floaters in. */
export interface Words {
  readonly text: string;
  readonly at: Point;
  readonly size: number;
  readonly color?: string;
}

/** Every part is optional. `pitch`, `volume` and `pan` vary the sound. */
export type Cue = Variation & {
  readonly sound?: Effect;
  readonly words?: Words;
  readonly shake?: number;
  /** Ticks. */
  readonly freeze?: number;
  /** Milliseconds. */
  readonly vibrate?: number;
  /** For a screen reader. */
  readonly announce?: string;
} & (
    | { readonly bursts: readonly Burst[]; readonly at: Point }
    | { readonly bursts?: never; readonly at?: never }
  );

/**
 * Plays every part of a cue. Attract mode shows the world alone, so it gets no words.
 *
 *     playCue(juice, { sound: CRASH, bursts: [SPARKS], at: car, shake: 12, announce: t('Crash!') });
 */
export function playCue(juice: Juice, cue: Cue): void {
  const { stage } = juice;
  const { sound, bursts, at, words, shake, freeze, vibrate, announce, ...variation } = cue;
  if (sound && variation.volume !== 0) stage.sound.play(sound, variation);
  if (bursts) for (const burst of bursts) juice.burst(at, burst);
  if (words && stage.role !== 'attract') juice.float(words.at, words.text, words.size, words.color);
  if (shake) juice.shake(shake);
  if (freeze) juice.freeze(freeze);
  if (vibrate) stage.vibrate(vibrate);
  if (announce) stage.announce(announce);
}

/** Never wholly in one ear, which is tiring in headphones and silent with one of them out. */
const WIDEST_PAN = 0.8;

/** The pan of something `across` to the listener's right. At `reach` it is as wide as it gets. */
export function panOf(across: number, reach: number): number {
  return clamp(across / reach, -1, 1) * WIDEST_PAN;
}

/** A sound is at full volume within `near`, and fades to `faintest`, or to nothing, at `far`. */
export interface Earshot {
  readonly near: number;
  readonly far: number;
  readonly faintest?: number;
}

/** Places a cue's sound: `{ sound: PAWSTEP, ...heardFrom(cat, mouse, { near: 2, far: 12 }) }`. */
export function heardFrom(
  source: Point,
  listener: Point,
  { near, far, faintest = 0 }: Earshot,
): { readonly volume: number; readonly pan: number } {
  return {
    volume: Math.max(faintest, 1 - progress(distance(source, listener), near, far)),
    pan: panOf(source.x - listener.x, far / 2),
  };
}
