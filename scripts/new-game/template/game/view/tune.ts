import type { Tune } from '../../../../../src/framework/audio/tune.ts';

const CALL = 'G4 . C5 D5 E5 - C5 . | A4 . C5 E5 A5 - G5 .';

export const TUNE: Tune = {
  beatsPerMinute: 138,
  stepsPerBeat: 2,
  parts: [
    {
      voice: { wave: 'square', volume: 0.07, lowpass: 2400 },
      notes: `${CALL} | F5 . A5 F5 C5 - D5 E5 | D5 - B4 . G4 - . . |
        ${CALL} | F5 E5 D5 C5 A4 - C5 . | B4 . D5 . G5 - . . |
        E5 G5 . E5 C6 - G5 . | E5 A5 . E5 C6 - A5 . | A5 G5 F5 . C5 . F5 A5 | G5 - D5 . B4 . D5 . |
        ${CALL} | F5 . A5 F5 D5 - C5 . | B4 . G4 B4 D5 - . .`,
    },
    {
      voice: { wave: 'triangle', volume: 0.22 },
      notes:
        'C3 . G3 . C3 . G3 . | A2 . E3 . A2 . E3 . | F2 . C3 . F2 . C3 . | G2 . D3 . G2 . B2 .',
    },
  ],
  drums: 'k . h . s . h h',
};
