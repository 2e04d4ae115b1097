import type { Effect, Tone } from '../../../framework/audio/sound.ts';
import { arpeggio } from '../../../framework/audio/tune.ts';

const LYRE = { wave: 'triangle', seconds: 0.3, volume: 0.2 } as const;

function bellow(pitch: number, slideTo: number, seconds: number, delay = 0): Tone {
  const throat = { wave: 'sawtooth', lowpass: 750, attack: 0.03, sustain: 0.6 } as const;
  return { ...throat, pitch, slideTo, seconds, delay, volume: 0.3, vibrato: [24, 70] };
}

function crunch(delay: number): Tone {
  return { wave: 'noise', pitch: 1300, slideTo: 500, seconds: 0.09, volume: 0.22, delay };
}

export const SOUNDS = {
  level: arpeggio('D4 F#4 A4 D5', 0.09, LYRE),
  go: arpeggio('A5 A5', 0.09, { wave: 'sine', seconds: 0.25, volume: 0.14 }),
  appeared: [{ wave: 'sine', pitch: 520, slideTo: 880, seconds: 0.1, volume: 0.09 }],
  picked: [
    ...arpeggio('D5 A5', 0.06, { ...LYRE, seconds: 0.18 }),
    { wave: 'noise', pitch: 6500, seconds: 0.08, volume: 0.12 },
  ],
  trayFull: [
    { wave: 'square', pitch: 200, slideTo: 160, seconds: 0.1, volume: 0.08, lowpass: 900 },
  ],
  // A gong's partials are not harmonics.
  served: [196, 311, 466, 742].map((pitch, partial) => ({
    wave: 'sine',
    pitch,
    seconds: 1.2 - partial * 0.2,
    volume: 0.22 - partial * 0.045,
  })),
  biting: [0, 0.28, 0.56, 0.84, 1.12].map(crunch),
  ate: [
    { wave: 'sine', pitch: 320, slideTo: 110, seconds: 0.14, volume: 0.25 },
    ...arpeggio('A5 D6', 0.07, { ...LYRE, volume: 0.15, delay: 0.1 }),
  ],
  cleared: arpeggio('D4 F#4 A4 D5 F#5 A5 D6', 0.08, { ...LYRE, seconds: 0.45, delay: 0.2 }),
  spotted: [bellow(95, 170, 0.5), { wave: 'square', pitch: 1245, seconds: 0.12, volume: 0.1 }],
  puzzled: [{ ...bellow(105, 190, 0.24), volume: 0.2 }],
  gaveUp: [{ wave: 'noise', pitch: 900, slideTo: 300, seconds: 0.3, volume: 0.16 }],
  rumble: [{ ...bellow(70, 48, 0.9), lowpass: 380, vibrato: [11, 320] }],
  hungry: [bellow(80, 150, 0.4), bellow(150, 70, 0.8, 0.35)],
  hoofbeat: [
    { wave: 'sine', pitch: 130, slideTo: 55, seconds: 0.11, volume: 0.3 },
    { wave: 'noise', pitch: 800, seconds: 0.035, volume: 0.16 },
  ],
  caught: [
    { wave: 'noise', pitch: 3800, slideTo: 900, seconds: 0.45, volume: 0.35 },
    { wave: 'sine', pitch: 140, slideTo: 35, seconds: 0.35, volume: 0.45 },
    ...[0, 1, 2, 3].map((laugh) =>
      bellow(165 - laugh * 14, 115 - laugh * 10, 0.17, 0.6 + laugh * 0.24),
    ),
  ],
} as const satisfies Record<string, Effect>;
