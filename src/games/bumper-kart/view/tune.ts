import type { Tune } from '../../../framework/audio/tune.ts';
import { accompany } from '../../kit/chords.ts';

/** One bar of oom-pah for each chord: its root and fifth below, and its notes on the off-beats. */
const CHORDS = {
  C: { root: 'C3', fifth: 'G2', stab: 'E4+G4' },
  C7: { root: 'C3', fifth: 'E3', stab: 'E4+Bb4' },
  D7: { root: 'D3', fifth: 'A2', stab: 'F#4+C5' },
  Dm: { root: 'D3', fifth: 'A2', stab: 'F4+A4' },
  E7: { root: 'E3', fifth: 'B2', stab: 'D4+G#4' },
  F: { root: 'F2', fifth: 'C3', stab: 'F4+A4' },
  Fm: { root: 'F2', fifth: 'G#2', stab: 'F4+G#4' },
  G7: { root: 'G2', fifth: 'D3', stab: 'F4+B4' },
  A7: { root: 'A2', fifth: 'E3', stab: 'C#4+G4' },
  Am: { root: 'A2', fifth: 'E3', stab: 'E4+A4' },
};

const CHANGES = `
  C  C  G7 G7 Dm G7 C  G7
  C  C7 F  Fm C  A7 G7 C
  Am E7 Am C7 F  C  D7 G7`;

const MELODY = [
  // A: a fairground galop, with a chromatic wink.
  'E5 D#5 E5 G5 . E5 C5 . | G4 C5 E5 G5 A5 - G5 . | F5 E5 F5 B5 . G5 D5 . | B4 D5 F5 A5 G5 - . .',
  'A5 G#5 A5 F5 . D5 F5 A5 | G5 F#5 G5 D5 . B4 D5 F5 | E5 G5 C6 G5 E5 - C5 . | D5 . G4 . A4 Bb4 B4 D5',
  'E5 D#5 E5 G5 . E5 C5 . | G4 C5 E5 G5 Bb5 - G5 . | A5 G#5 A5 C6 . A5 F5 . | G#5 - C6 - D6 C6 G#5 F5',
  'E5 G5 C6 - G5 - E5 . | C#5 E5 A5 - G5 - E5 . | F5 A5 G5 F5 D5 B4 G4 B4 | C5 . G5 . C6 . . .',
  // B: the chase, in the minor and in longer notes.
  'A5 - - E5 A5 B5 C6 - | B5 - - G#5 E5 - D5 - | C5 E5 A5 - - G5 A5 C6 | Bb5 - - G5 E5 - C5 -',
  'A5 - C6 - A5 G5 F5 - | G5 - C6 - G5 F5 E5 - | F#5 A5 D6 A5 F#5 D5 E5 F#5 | G5 . G5 . F5 . D5 D#5',
].join(' | ');

const BEAT = 'k h s h k h s h | k h s h k k s h';

export const TUNE: Tune = {
  beatsPerMinute: 164,
  stepsPerBeat: 2,
  parts: [
    {
      voice: { wave: 'square', volume: 0.085, lowpass: 3200, sustain: 0.5, vibrato: [6, 12] },
      notes: MELODY,
    },
    {
      voice: { wave: 'triangle', volume: 0.2, sustain: 0.6 },
      notes: accompany(CHORDS, CHANGES, 'root . fifth . root . fifth fifth'),
    },
    {
      voice: { wave: 'sawtooth', volume: 0.04, lowpass: 1700 },
      notes: accompany(CHORDS, CHANGES, '. stab . stab . stab . .'),
    },
  ],
  drums: `${BEAT} | ${BEAT} | ${BEAT} | k h s h k h s h | k s s t t s k+s s`,
};
