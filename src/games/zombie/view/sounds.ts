import type { Effect, Tone } from '../../../framework/audio/sound.ts';
import { arpeggio } from '../../../framework/audio/tune.ts';
import type { TrickKind } from '../rules/tuning.ts';

const BELL = { wave: 'triangle', seconds: 0.22, volume: 0.2 } as const;
const THROAT = { wave: 'sawtooth', attack: 0.12, sustain: 0.5, lowpass: 620 } as const;

function thud(volume: number, delay = 0): Tone {
  return { wave: 'sine', pitch: 120, slideTo: 42, seconds: 0.16, volume, delay };
}

function rattle(count: number, gap: number): Effect {
  return Array.from({ length: count }, (_, tap) => ({
    wave: 'square',
    pitch: 700 + (tap % 3) * 170 + tap * 25,
    seconds: 0.03,
    volume: 0.1,
    delay: tap * gap,
  }));
}

/** A streak climbs this scale, which is the tune's, a note a step. Semitones above D. */
export const STREAK_SCALE = [0, 2, 3, 5, 7, 8, 11, 12, 14, 15];

export const SOUNDS = {
  step: [
    { wave: 'triangle', pitch: 293.66, seconds: 0.13, volume: 0.22 },
    { wave: 'noise', pitch: 900, seconds: 0.06, volume: 0.14 },
  ],
  stumble: [
    thud(0.4),
    { wave: 'sawtooth', pitch: 170, slideTo: 70, seconds: 0.22, volume: 0.18, lowpass: 900 },
  ],
  miss: [{ wave: 'square', pitch: 110, seconds: 0.07, volume: 0.1, lowpass: 600 }],
  wipe: [{ wave: 'noise', pitch: 500, slideTo: 2400, seconds: 0.12, volume: 0.28 }],
  multiplier: arpeggio('D5 F5 A5 D6', 0.05, BELL),
  dodge: [thud(0.45, 0.15), ...arpeggio('A5 D6', 0.07, BELL)],
  heartbeat: [thud(0.5), thud(0.34, 0.15)],
  groan: [
    { ...THROAT, pitch: 118, slideTo: 82, seconds: 0.9, volume: 0.22, vibrato: [7, 70] },
    { ...THROAT, pitch: 179, slideTo: 117, seconds: 0.8, volume: 0.1, vibrato: [5, 90] },
  ],
  dash: [{ wave: 'noise', pitch: 500, slideTo: 2600, seconds: 0.35, volume: 0.2, attack: 0.15 }],
  slam: [
    thud(0.5),
    { wave: 'noise', pitch: 3000, seconds: 0.2, volume: 0.24 },
    { wave: 'square', pitch: 233, seconds: 0.5, volume: 0.08 },
    { wave: 'square', pitch: 341, seconds: 0.4, volume: 0.06 },
    ...arpeggio('D5 F#5 A5 D6', 0.08, { ...BELL, delay: 0.2 }),
  ],
  earth: [{ wave: 'noise', pitch: 160, seconds: 1.1, volume: 0.45, attack: 0.2, sustain: 0.5 }],
  ready: arpeggio('A4', 0, BELL),
  go: arpeggio('A4 D5', 0.09, BELL),
  roar: [
    {
      ...THROAT,
      pitch: 210,
      slideTo: 70,
      seconds: 0.8,
      volume: 0.36,
      lowpass: 1500,
      vibrato: [24, 160],
    },
  ],
  bite: [
    thud(0.55),
    { wave: 'noise', pitch: 1400, slideTo: 300, seconds: 0.18, volume: 0.4 },
    ...arpeggio('A3 G#3 G3 D3', 0.17, { ...BELL, seconds: 0.35, delay: 0.25 }),
  ],
  dawn: arpeggio('D4 F#4 A4 D5 F#5 A5 D6', 0.11, { ...BELL, seconds: 0.9, volume: 0.15 }),
} as const satisfies Record<string, Effect>;

export const TRICK_SOUNDS: Readonly<Record<TrickKind, Record<'warning' | 'strike', Effect>>> = {
  lunge: {
    warning: [
      { wave: 'sine', pitch: 2100, seconds: 0.45, volume: 0.13, sustain: 0.8, vibrato: [32, 110] },
    ],
    strike: [...SOUNDS.roar, thud(0.4, 0.4)],
  },
  mud: {
    warning: [0, 0.3].map((delay) => ({
      wave: 'noise',
      pitch: 3200,
      slideTo: 900,
      seconds: 0.2,
      volume: 0.26,
      delay,
    })),
    strike: [thud(0.3), { wave: 'noise', pitch: 900, slideTo: 180, seconds: 0.25, volume: 0.42 }],
  },
  veil: {
    warning: [{ wave: 'noise', pitch: 600, slideTo: 1800, seconds: 0.8, volume: 0.2, attack: 0.6 }],
    strike: [
      {
        wave: 'sine',
        pitch: 1175,
        slideTo: 587,
        seconds: 2,
        volume: 0.17,
        attack: 0.2,
        sustain: 0.6,
        vibrato: [6, 90],
      },
    ],
  },
  sprint: { warning: rattle(14, 0.07), strike: [...SOUNDS.dash, ...rattle(9, 0.15)] },
};
