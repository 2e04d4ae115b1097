import type { Tune } from '../../../framework/audio/tune.ts';
import { accompany, rests } from '../../kit/chords.ts';

// A danse macabre in D minor: a tiptoeing theme twice over, then a wailing bridge.
const THEME =
  'D5 . F5 . A5 G#5 A5 . | F5 . D5 . A4 - - . | Bb4 . D5 . G5 F#5 G5 . | E5 . C#5 . A4 - - .';
const ASKS =
  'D5 . F5 . A5 G#5 A5 . | D6 . A5 . F5 - D5 . | Bb5 A5 G5 F5 E5 F5 G5 G#5 | A5 - - . A4 . C#5 .';
const ANSWERS =
  'D5 . F5 . A5 G#5 A5 . | Bb5 . G5 . D5 - G5 . | A5 G5 F5 E5 A4 B4 C#5 E5 | D5 - - . D4 . . .';
const WAIL = [
  'G5 - - - Bb5 - A5 G5 | F5 - - - A5 - - - | E5 - - - G5 - F5 E5 | F5 - E5 - D5 - - -',
  'G5 - - - Bb5 - D6 - | F6 - - - D6 - A5 - | G#5 - - - B5 - D6 - | C#6 - - - A5 - - -',
].join(' | ');

const CHORDS = {
  Dm: { bass: 'D2 . A2 . D3 . A2 .', stab: 'F3+A3+D4' },
  Gm: { bass: 'G2 . D3 . Bb2 . D3 .', stab: 'G3+Bb3+D4' },
  A: { bass: 'A2 . E2 . A2 G2 F2 E2', stab: 'G3+A3+C#4' },
  Bb: { bass: 'Bb2 . F2 . Bb2 . D3 .', stab: 'F3+Bb3+D4' },
  E: { bass: 'E2 . B2 . E3 . G#2 .', stab: 'G#3+B3+D4' },
} as const;
const CHANGES = 'Dm Dm Gm A Dm Dm Bb A  Dm Dm Gm A Dm Gm A Dm  Gm Dm A Dm Gm Dm E A';

export const TUNE: Tune = {
  beatsPerMinute: 138,
  stepsPerBeat: 2,
  parts: [
    {
      voice: { wave: 'square', volume: 0.085, lowpass: 2400 },
      notes: [THEME, ASKS, THEME, ANSWERS, rests(8, 8)].join(' | '),
    },
    {
      voice: { wave: 'sine', volume: 0.14, attack: 0.06, sustain: 0.7, vibrato: [6, 35] },
      notes: [rests(16, 8), WAIL].join(' | '),
    },
    {
      voice: { wave: 'sawtooth', volume: 0.035, lowpass: 1300 },
      notes: accompany(CHORDS, CHANGES, '. stab . stab . stab . stab'),
    },
    {
      voice: { wave: 'triangle', volume: 0.2, sustain: 0.5 },
      notes: accompany(CHORDS, CHANGES, 'bass'),
    },
  ],
  drums: 'k . s h k . s h | k . s h k k s h | k . s h k . s h | k . s h k t s+t t',
};
