// A tiptoeing dance in the Greek seven-eight (3 + 2 + 2), in D Hijaz. Its form is A, A', B, A'.
import type { Tune } from '../../../framework/audio/tune.ts';
import { accompany, rests } from '../../kit/chords.ts';

const TIPTOE = 'D4 . . F#4 . G4 . | A4 . Bb4 A4 . . . | G4 . A4 G4 . F#4 Eb4 | F#4 . . D4 . . .';
const ASK = 'D4 . . F#4 . G4 . | A4 . Bb4 C5 . D5 . | C5 . Bb4 A4 . G4 Bb4 | A4 - - . . . .';
const ANSWER =
  'C5 . D5 C5 . Bb4 A4 | Bb4 . C5 Bb4 . A4 G4 | A4 G4 F#4 G4 . Eb4 . | D4 - - . . A3 .';
const SOAR = [
  'G4 - Bb4 D5 - D5 - | Eb5 D5 C5 D5 - - - | C5 - Eb5 G5 - F#5 Eb5 | D5 - - - - . .',
  'Eb5 - D5 C5 - Bb4 C5 | D5 - C5 Bb4 - A4 G4 | C5 Bb4 A4 G4 - F#4 G4 | A4 - - Eb4 - - -',
].join('|');

/** For each chord, a bar of bass and a bar of off-beat lyre. */
const CHORDS = {
  D: { bass: 'D2 . . A2 . D3 .', lyre: '. F#3+A3 . . F#3+A3 . A3+D4' },
  Gm: { bass: 'G2 . . D3 . Bb2 .', lyre: '. G3+Bb3 . . G3+Bb3 . Bb3+D4' },
  Cm: { bass: 'C2 . . G2 . C3 .', lyre: '. G3+C4 . . G3+C4 . C4+Eb4' },
  Eb: { bass: 'Eb2 . . Bb2 . Eb2 .', lyre: '. G3+Bb3 . . G3+Bb3 . Bb3+Eb4' },
} as const;

const UNDER_ASK = 'D D Cm D D D Gm D';
const UNDER_ANSWER = 'D D Cm D Cm Gm Eb D';
const UNDER_SOAR = 'Gm Gm Cm D Cm Gm Cm D';
const CHANGES = [UNDER_ASK, UNDER_ANSWER, UNDER_SOAR, UNDER_ANSWER].join(' ');

export const TUNE: Tune = {
  beatsPerMinute: 152,
  stepsPerBeat: 2,
  parts: [
    {
      voice: { wave: 'sawtooth', volume: 0.12, lowpass: 2000 },
      notes: [TIPTOE, ASK, TIPTOE, ANSWER, rests(8, 7), TIPTOE, ANSWER].join('|'),
    },
    {
      voice: { wave: 'triangle', volume: 0.16, attack: 0.03, sustain: 0.6, vibrato: [5.5, 18] },
      notes: [
        rests(16, 7),
        SOAR,
        'D5 - - - - - - | . . . . . . . | C5 - - - - - - | A4 - - - - . .',
        rests(4, 7),
      ].join('|'),
    },
    {
      voice: { wave: 'triangle', volume: 0.2, sustain: 0.4 },
      notes: accompany(CHORDS, CHANGES, 'bass'),
    },
    {
      voice: { wave: 'square', volume: 0.035, lowpass: 1300 },
      notes: accompany(CHORDS, CHANGES, 'lyre'),
    },
  ],
  drums: 'k . h t . t h | k . h t h s . | k . h t . t h | k h h t t s h',
};
