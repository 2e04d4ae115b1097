// Surf rock in A minor: a low twanging riff, then a chorus that opens out into C major.
import type { Tune } from '../../../framework/audio/tune.ts';
import { accompany } from '../../kit/chords.ts';

const RIFF = `A3 . A3 C4 - A3 E4 - | D4 C4 A3 G3 A3 - - . | A3 . A3 C4 - A3 G4 - | E4 - Eb4 D4 C4 D4 E4 -`;
const VERSE = `${RIFF} | D4 . D4 F4 - D4 A4 - | G4 F4 D4 C4 D4 - - . | F4 - A4 C5 - A4 F4 - | E4 G#4 B4 D5 E5 - - .`;
const REPRISE = `${RIFF} | F4 - A4 C5 - A4 F4 - | E4 - G#4 B4 - G#4 E4 - | A4 - E4 C4 A3 - - - | . . G4 G4 A4 - B4 -`;
const CHORUS = `C5 - - E5 - - G5 - | D5 - - B4 - G4 A4 B4 | C5 - - A4 - C5 F5 - | E5 - - - . C5 D5 E5 |
  F5 - - E5 - D5 C5 - | D5 - - G5 - D5 B4 - | E5 E5 D5 D5 C5 C5 B4 B4 | G#4 - B4 - E4 - . .`;

const CHORDS = {
  Am: { bass: 'A2 A2 E3 A2 G2 A2 E3 G2', organ: 'A3+C4+E4' },
  Dm: { bass: 'D2 D2 A2 D2 C3 D3 A2 F2', organ: 'A3+D4+F4' },
  F: { bass: 'F2 F2 C3 F2 A2 F2 C3 F2', organ: 'A3+C4+F4' },
  E: { bass: 'E2 E2 B2 E2 D3 E3 B2 G#2', organ: 'G#3+B3+E4' },
  C: { bass: 'C3 C3 G2 C3 E3 C3 G2 C3', organ: 'G3+C4+E4' },
  G: { bass: 'G2 G2 D3 G2 B2 G2 D3 G2', organ: 'G3+B3+D4' },
} as const;
const CHANGES = `
  Am Am Am Am Dm Dm F E
  Am Am Am Am F E Am G
  C G F C F G E E`;

const BEAT = 'k+h h s+h s k+h k s+h h | k+h h s+h h k+h k s+h h';

export const TUNE: Tune = {
  beatsPerMinute: 168,
  stepsPerBeat: 2,
  parts: [
    {
      voice: { wave: 'sawtooth', volume: 0.11, lowpass: 2400, sustain: 0.4, vibrato: [7, 14] },
      notes: [VERSE, REPRISE, CHORUS].join('|'),
    },
    {
      voice: { wave: 'triangle', volume: 0.2, sustain: 0.5 },
      notes: accompany(CHORDS, CHANGES, 'bass'),
    },
    {
      voice: { wave: 'square', volume: 0.03, lowpass: 1500 },
      notes: accompany(CHORDS, CHANGES, '. . organ organ . . organ .'),
    },
  ],
  drums: `${BEAT} | ${BEAT} | ${BEAT} | k+h h s+h s k+h k s+h h | s s t t s t k+t s`,
};
