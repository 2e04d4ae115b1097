import type { Tune } from '../../../framework/audio/tune.ts';
import { accompany } from '../../kit/chords.ts';

const bars = (...lines: string[]): string => lines.join(' | ');

const CHORDS = {
  Dm: { root: 'D2', fifth: 'A2', stab: 'F3+A3+D4' },
  Gm: { root: 'G2', fifth: 'D2', stab: 'G3+Bb3+D4' },
  A7: { root: 'A2', fifth: 'E2', stab: 'G3+C#4+E4' },
  Bb: { root: 'Bb2', fifth: 'F2', stab: 'F3+Bb3+D4' },
  F: { root: 'F2', fifth: 'C3', stab: 'F3+A3+C4' },
  C7: { root: 'C3', fifth: 'G2', stab: 'E3+Bb3+C4' },
};
const VERSE = 'Dm Dm Gm Dm Gm Dm A7';
const BRIDGE = 'F C7 C7 F Bb Gm A7';

/** Two verses and the bridge. The first verse and the bridge end on a bar of `turnaround`. */
function part(pattern: string, turnaround: string): string {
  const over = (changes: string): string => accompany(CHORDS, changes, pattern);
  return bars(over(VERSE), turnaround, over(`${VERSE} Dm ${BRIDGE}`), turnaround);
}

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
      notes: part('root . fifth . root . fifth .', 'A2 . G2 . F2 . E2 .'),
    },
    {
      voice: { wave: 'sawtooth', volume: 0.035, lowpass: 1500 },
      notes: part('. stab . stab . stab . stab', 'G3+C#4+E4 . . . G3+C#4+E4 . . .'),
    },
  ],
  drums: bars(BEAT, BEAT, BEAT, 'k h s h k k s h', BEAT, BEAT, BEAT, 'k . s s t t s s'),
};
