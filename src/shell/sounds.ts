import type { Effect } from '../framework/audio/sound.ts';
import { arpeggio, type Tune } from '../framework/audio/tune.ts';
import { accompany } from '../games/kit/chords.ts';

const BLIP = { wave: 'square', seconds: 0.07, volume: 0.09, lowpass: 2600 } as const;
const BELL = { wave: 'triangle', seconds: 0.3, volume: 0.24 } as const;

export const MOVE: Effect = [{ wave: 'triangle', pitch: 620, seconds: 0.05, volume: 0.16 }];
export const CONFIRM: Effect = arpeggio('E5 B5', 0.05, BLIP);
export const BACK: Effect = arpeggio('A4 D4', 0.05, BLIP);
export const READY: Effect = arpeggio('G4', 0, { ...BELL, seconds: 0.18 });
export const GO: Effect = arpeggio('G5', 0, BELL);
export const MEDAL: Effect = arpeggio('G5 C6 E6', 0.06, BELL);
export const FANFARE: Effect = arpeggio('C5 E5 G5 C6 G5 C6 E6', 0.085, BELL);

const CHORDS = {
  F: { stab: 'A3+C4+F4' },
  Dm: { stab: 'A3+D4+F4' },
  Gm: { stab: 'Bb3+D4+G4' },
  C: { stab: 'G3+C4+E4' },
  Bb: { stab: 'Bb3+D4+F4' },
  Am: { stab: 'A3+C4+E4' },
  G7: { stab: 'B3+D4+F4' },
  C7: { stab: 'Bb3+C4+E4' },
};

/** An easy-going shuffle in F, for the menu. */
export const MENU_TUNE: Tune = {
  beatsPerMinute: 112,
  stepsPerBeat: 2,
  parts: [
    {
      voice: { wave: 'square', volume: 0.085, lowpass: 2200, sustain: 0.4, vibrato: [5, 8] },
      notes: `C5 . A4 C5 - F5 E5 F5 | A5 - G5 F5 - D5 - . | D5 . Bb4 D5 - G5 F5 D5 | E5 - - C5 - - . . |
        C5 . A4 C5 - F5 E5 F5 | A5 - C6 A5 - F5 - D5 | G5 - F5 D5 E5 - G5 E5 | F5 - - - . . F5 G5 |
        A5 - - G5 F5 - D5 F5 | G5 - - E5 C5 - . . | E5 G5 A5 C6 - A5 G5 E5 | F5 - - D5 - - . D5 |
        Bb5 - A5 G5 - F5 D5 F5 | A5 - G5 F5 - C5 A4 C5 | D5 F5 G5 B4 - D5 F5 - | E5 - G5 - C5 - Bb4 -`,
    },
    {
      voice: { wave: 'triangle', volume: 0.26, sustain: 0.5 },
      notes: `F2 - . F2 C3 - A2 . | D2 - . D2 A2 - F2 . | G2 - . G2 D3 - Bb2 . | C2 - . C3 G2 - E2 . |
        F2 - . F2 C3 - A2 . | D2 - . D2 A2 - F2 . | G2 - Bb2 . C3 - C2 . | F2 - C3 - F2 G2 A2 . |
        Bb2 - . Bb2 F2 - Bb2 . | C3 - . C3 G2 - Bb2 . | A2 - . A2 E2 - A2 . | D2 - . D3 A2 - F2 . |
        G2 - . G2 D3 - G2 . | F2 - . F2 A2 - C3 . | G2 - . G2 B2 - D3 . | C3 - Bb2 - G2 - E2 -`,
    },
    {
      voice: { wave: 'sine', volume: 0.07 },
      notes: accompany(
        CHORDS,
        'F Dm Gm C F Dm Gm F Bb C Am Dm Gm F G7 C7',
        '. . stab . . stab - .',
      ),
    },
  ],
  drums: 'k h s h k k s h | k h s h k h s h | k h s h k k s h | k h s h k s t t',
};
