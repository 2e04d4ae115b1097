import type { Tune } from '../../../framework/audio/tune.ts';

const bars = (...lines: string[]): string => lines.join(' | ');
const oomPah = (root: string, fifth: string): string => `${root} . ${fifth} . ${root} . ${fifth} .`;
const offbeats = (chord: string): string => `. ${chord} `.repeat(4);

const CHORDS = {
  Dm: [oomPah('D2', 'A2'), offbeats('F3+A3+D4')],
  Gm: [oomPah('G2', 'D2'), offbeats('G3+Bb3+D4')],
  A7: [oomPah('A2', 'E2'), offbeats('G3+C#4+E4')],
  Bb: [oomPah('Bb2', 'F2'), offbeats('F3+Bb3+D4')],
  F: [oomPah('F2', 'C3'), offbeats('F3+A3+C4')],
  C7: [oomPah('C3', 'G2'), offbeats('E3+Bb3+C4')],
  climb: ['A2 . G2 . F2 . E2 .', 'G3+C#4+E4 . . . G3+C#4+E4 . . .'],
} as const;

const VERSE = ['Dm', 'Dm', 'Gm', 'Dm', 'Gm', 'Dm', 'A7'] as const;
const BRIDGE = ['F', 'C7', 'C7', 'F', 'Bb', 'Gm', 'A7', 'climb'] as const;
const CHANGES = [...VERSE, 'climb', ...VERSE, 'Dm', ...BRIDGE] as const;

const SCURRY = bars(
  'A4 G#4 A4 D5 F5 . D5 .',
  'A4 G#4 A4 D5 F5 E5 D5 A4',
  'Bb4 A4 Bb4 D5 G5 . D5 .',
  'F5 E5 F5 D5 A4 - . .',
);
const BEAT = 'k h s h k h s h';

/** A galop in D minor: the mouse scurries twice, then makes a break for it in F major. */
export const TUNE: Tune = {
  beatsPerMinute: 168,
  stepsPerBeat: 2,
  parts: [
    {
      voice: { wave: 'square', volume: 0.085, lowpass: 2800, sustain: 0.4 },
      notes: bars(
        SCURRY,
        'G5 F5 E5 D5 Bb4 . G5 . | F5 E5 D5 C#5 D5 . F5 . | E5 D#5 E5 G5 F5 E5 D5 C#5 | A4 . A5 . A4 . . .',
        SCURRY,
        'G5 A5 Bb5 G5 D5 . Bb5 . | A5 G5 F5 E5 D5 . A5 . | G5 F5 E5 D5 C#5 A4 B4 C#5 | D5 - A4 . D5 . . C5',
        'A5 - - F5 C5 - F5 A5 | G5 - - E5 C5 - - . | Bb5 - - G5 E5 - G5 Bb5 | A5 - G#5 A5 F5 - - .',
        'D5 F5 Bb5 - A5 - F5 . | D5 G5 Bb5 - A5 - G5 . | E5 F5 F#5 G5 G#5 A5 Bb5 A5 | G5 . E5 . C#5 . Bb4 .',
      ),
    },
    {
      voice: { wave: 'triangle', volume: 0.2, sustain: 0.7 },
      notes: bars(...CHANGES.map((chord) => CHORDS[chord][0])),
    },
    {
      voice: { wave: 'sawtooth', volume: 0.035, lowpass: 1500 },
      notes: bars(...CHANGES.map((chord) => CHORDS[chord][1])),
    },
  ],
  drums: bars(BEAT, BEAT, BEAT, 'k h s h k k s h', BEAT, BEAT, BEAT, 'k . s s t t s s'),
};
