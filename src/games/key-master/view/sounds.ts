import type { Effect } from '../../../framework/audio/sound.ts';
import { arpeggio } from '../../../framework/audio/tune.ts';
import { itemAt } from '../../../sim/list.ts';
import type { Event } from '../rules/state.ts';

const BELL = { wave: 'triangle', seconds: 0.28, volume: 0.24 } as const;
const BRASS = { wave: 'square', seconds: 0.16, volume: 0.13, lowpass: 2600, sustain: 0.5 } as const;
const THUD = { wave: 'sine', pitch: 150, slideTo: 50, seconds: 0.16, volume: 0.45 } as const;
const LATCH: Effect = [
  { wave: 'noise', pitch: 3000, seconds: 0.04, volume: 0.3 },
  { wave: 'square', pitch: 180, slideTo: 90, seconds: 0.08, volume: 0.16, delay: 0.06 },
];

export const SOUNDS: Readonly<Record<Event['kind'], Effect>> = {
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
  cheese: [
    { wave: 'noise', pitch: 2600, seconds: 0.03, volume: 0.12 },
    { wave: 'triangle', pitch: 440, seconds: 0.14, volume: 0.26 },
  ],
  'all-cheese': arpeggio('D5 A5 D6 F#6 A6', 0.06, { ...BELL, delay: 0.1 }),
  'chain-lost': arpeggio('A4 F4', 0.08, { ...BELL, seconds: 0.14, volume: 0.12 }),
  dash: [{ wave: 'noise', pitch: 700, slideTo: 4200, seconds: 0.24, volume: 0.3, attack: 0.03 }],
  'dash-ready': [{ wave: 'sine', pitch: 1175, seconds: 0.07, volume: 0.08 }],
  squeeze: [{ wave: 'sine', pitch: 380, slideTo: 1100, seconds: 0.11, volume: 0.2 }],
  leap: [
    { wave: 'triangle', pitch: 300, slideTo: 1300, seconds: 0.24, volume: 0.26, vibrato: [18, 90] },
  ],
  crouch: arpeggio('D4 A4 A4', 0.09, { ...BRASS, wave: 'sawtooth', seconds: 0.09, volume: 0.2 }),
  charge: [0, 0.07, 0.14, 0.21].map((delay) => ({ ...THUD, seconds: 0.06, delay })),
  crash: [THUD, ...arpeggio('G5 C#6', 0, { wave: 'square', seconds: 0.3, volume: 0.07 })],
  'gate-shut': [
    { wave: 'sawtooth', pitch: 900, slideTo: 500, seconds: 0.06, volume: 0.06 },
    ...LATCH,
  ],
  'gate-open': [
    {
      wave: 'sawtooth',
      pitch: 420,
      slideTo: 760,
      seconds: 0.25,
      volume: 0.07,
      lowpass: 1600,
      vibrato: [30, 120],
    },
  ],
  slam: [
    THUD,
    { wave: 'triangle', pitch: 900, slideTo: 220, seconds: 0.35, volume: 0.22, vibrato: [14, 160] },
  ],
  'candle-low': arpeggio('D5 G#4 D5 G#4', 0.14, BRASS),
  'candle-out': [
    { wave: 'noise', pitch: 1600, slideTo: 300, seconds: 0.4, volume: 0.3 },
    ...arpeggio('D4 A3 D3', 0.25, { ...BELL, seconds: 0.5, delay: 0.3 }),
  ],
};

export const CANDLE_TICK: Effect = [{ wave: 'square', pitch: 880, seconds: 0.04, volume: 0.08 }];
export const FOOTSTEP: Effect = [{ wave: 'noise', pitch: 3800, seconds: 0.025, volume: 0.05 }];
export const PAWSTEP: Effect = [
  { wave: 'sine', pitch: 120, slideTo: 55, seconds: 0.1, volume: 0.36 },
];

/** Semitones above the first bite: each link of a chain is a step up the tune's own scale. */
const SCALE = [0, 1, 3, 5, 7, 8, 10];
const HIGHEST_STEP = 17;

export function pitchOfLink(links: number): number {
  const step = Math.min(HIGHEST_STEP, Math.max(0, links - 1));
  return 2 ** (Math.floor(step / SCALE.length) + itemAt(SCALE, step % SCALE.length) / 12);
}
