import type { Effect } from '../../../framework/audio/sound.ts';
import { arpeggio } from '../../../framework/audio/tune.ts';
import type { Event } from '../rules/state.ts';

const BELL = { wave: 'triangle', seconds: 0.28, volume: 0.24 } as const;
const BRASS = { wave: 'square', seconds: 0.16, volume: 0.13, lowpass: 2600, sustain: 0.5 } as const;
const LATCH: Effect = [
  { wave: 'noise', pitch: 3000, seconds: 0.04, volume: 0.3 },
  { wave: 'square', pitch: 180, slideTo: 90, seconds: 0.08, volume: 0.16, delay: 0.06 },
];

export const SOUNDS: Readonly<Record<Event, Effect>> = {
  ready: arpeggio('A3 D4', 0.16, BELL),
  go: arpeggio('A4 D5', 0.07, BRASS),
  key: arpeggio('D5 F#5 A5 D6 F#6', 0.05, BELL),
  rattle: [0, 0.08, 0.15, 0.25].flatMap((delay) => [
    { wave: 'noise', pitch: 2400, seconds: 0.04, volume: 0.22, delay },
    { wave: 'triangle', pitch: 130, slideTo: 80, seconds: 0.06, volume: 0.3, delay },
  ]),
  'cut-off': arpeggio('G#5 D6', 0.08, { wave: 'sine', seconds: 0.2, volume: 0.16 }),
  yawn: [
    {
      wave: 'sawtooth',
      pitch: 520,
      slideTo: 210,
      seconds: 0.6,
      volume: 0.12,
      attack: 0.15,
      lowpass: 1100,
    },
  ],
  nap: [
    {
      wave: 'sawtooth',
      pitch: 70,
      seconds: 0.55,
      volume: 0.2,
      attack: 0.2,
      lowpass: 420,
      vibrato: [24, 500],
    },
  ],
  wake: [
    {
      wave: 'sawtooth',
      pitch: 330,
      slideTo: 700,
      seconds: 0.12,
      volume: 0.12,
      lowpass: 1800,
      sustain: 0.9,
    },
    {
      wave: 'sawtooth',
      pitch: 700,
      slideTo: 380,
      seconds: 0.22,
      volume: 0.12,
      lowpass: 1500,
      delay: 0.11,
    },
  ],
  'close-call': [{ wave: 'sine', pitch: 1500, slideTo: 2300, seconds: 0.13, volume: 0.12 }],
  caught: [
    { wave: 'noise', pitch: 900, seconds: 0.18, volume: 0.45 },
    { wave: 'sine', pitch: 2200, slideTo: 900, seconds: 0.14, volume: 0.2 },
    ...arpeggio('A3 G#3 G3', 0.22, {
      ...BRASS,
      seconds: 0.22,
      lowpass: 900,
      volume: 0.2,
      delay: 0.2,
    }),
    {
      ...BRASS,
      pitch: 185,
      slideTo: 150,
      seconds: 0.55,
      lowpass: 900,
      volume: 0.2,
      delay: 0.86,
      vibrato: [7, 40],
    },
  ],
  escaped: [...LATCH, ...arpeggio('D5 F#5 A5 F#5 A5 D6', 0.085, { ...BRASS, delay: 0.14 })],
  won: [
    ...LATCH,
    ...arpeggio('A4 D5 F#5 A5 F#5 A5 B5 C#6', 0.11, { ...BRASS, delay: 0.14 }),
    ...arpeggio('D4 F#5 A5 D6', 0, { ...BRASS, seconds: 0.9, volume: 0.08, delay: 1.05 }),
  ],
};

export const FOOTSTEP: Effect = [{ wave: 'noise', pitch: 3800, seconds: 0.025, volume: 0.05 }];
export const PAWSTEP: Effect = [
  { wave: 'sine', pitch: 120, slideTo: 55, seconds: 0.1, volume: 0.36 },
];
