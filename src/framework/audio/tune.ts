import type { Effect, Tone } from './sound.ts';

/**
 * Bars are separated by `|` and steps by spaces. A step is a note (`C4`, `F#3`, `Bb2`), a chord
 * (`C4+E4+G4`), `-` to hold the note before, or `.` to rest. Drum steps are `k` (kick), `s` (snare),
 * `h` (hi-hat) and `t` (tom), and join with `+` too. A shorter part repeats under a longer one.
 */
export interface Tune {
  readonly beatsPerMinute: number;
  readonly stepsPerBeat: number;
  readonly parts: readonly Part[];
  readonly drums: string;
}

export interface Part {
  readonly voice: Omit<Tone, 'pitch' | 'seconds'>;
  readonly notes: string;
}

/** A tune made ready to play: what sounds at each of its steps. */
export interface Score {
  readonly stepSeconds: number;
  readonly steps: readonly Effect[];
}

const DRUMS: Readonly<Record<string, Effect>> = {
  k: [{ wave: 'sine', pitch: 150, slideTo: 45, seconds: 0.16, volume: 0.42 }],
  s: [
    { wave: 'noise', pitch: 2200, seconds: 0.13, volume: 0.26 },
    { wave: 'triangle', pitch: 210, slideTo: 140, seconds: 0.08, volume: 0.14 },
  ],
  h: [{ wave: 'noise', pitch: 9000, seconds: 0.04, volume: 0.08 }],
  t: [{ wave: 'sine', pitch: 210, slideTo: 105, seconds: 0.2, volume: 0.28 }],
};

/** The pitch in Hz of a note such as `F#3`. */
export function noteHz(note: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(note) ?? [];
  if (!letter) throw new Error(`"${note}" is not a note.`);
  const shift = accidental === '#' ? 1 : accidental === 'b' ? -1 : 0;
  const semitone = 'C D EF G A B'.indexOf(letter) + shift + 12 * Number(octave);
  return 440 * 2 ** ((semitone - 57) / 12);
}

/** Notes one after another, `gap` seconds apart: for jingles. */
export function arpeggio(notes: string, gap: number, voice: Omit<Tone, 'pitch'>): Effect {
  return notes.split(' ').map((note, index) => ({
    ...voice,
    pitch: noteHz(note),
    delay: (voice.delay ?? 0) + index * gap,
  }));
}

export function barsOf(notes: string): string[][] {
  return notes.split('|').map((bar) => bar.trim().split(/\s+/));
}

function readLine(notes: string, sound: (symbol: string, steps: number) => Effect): Effect[] {
  const symbols = barsOf(notes).flat();
  return symbols.map((symbol, index) => {
    if (symbol === '.' || symbol === '-') return [];
    let steps = 1;
    while (symbols[index + steps] === '-') steps++;
    return symbol.split('+').flatMap((one) => sound(one, steps));
  });
}

function drum(symbol: string): Effect {
  const effect = DRUMS[symbol];
  if (!effect) throw new Error(`"${symbol}" is not a drum.`);
  return effect;
}

export function readTune({ beatsPerMinute, stepsPerBeat, parts, drums }: Tune): Score {
  const stepSeconds = 60 / beatsPerMinute / stepsPerBeat;
  const lines = parts.map(({ voice, notes }) =>
    readLine(notes, (note, steps) => [
      { ...voice, pitch: noteHz(note), seconds: steps * stepSeconds },
    ]),
  );
  lines.push(readLine(drums, drum));
  const length = Math.max(...lines.map((line) => line.length));
  const steps = Array.from({ length }, (_, step) =>
    lines.flatMap((line) => line[step % line.length] ?? []),
  );
  return { stepSeconds, steps };
}
