import type { Effect } from '../../../framework/audio/sound.ts';
import { arpeggio } from '../../../framework/audio/tune.ts';
import type { ChaosKind, PropKind } from '../rules/state.ts';

const chime = { wave: 'square', seconds: 0.12, volume: 0.11, lowpass: 4200 } as const;
const brass = {
  wave: 'sawtooth',
  seconds: 0.24,
  volume: 0.14,
  lowpass: 2600,
  sustain: 0.5,
} as const;
const crowd = {
  wave: 'noise',
  pitch: 1300,
  seconds: 1.5,
  volume: 0.2,
  attack: 0.25,
  sustain: 0.3,
} as const;

export const SOUNDS = {
  count: [{ ...chime, pitch: 440, seconds: 0.22, volume: 0.18, sustain: 0.6 }],
  go: [{ ...chime, pitch: 880, seconds: 0.6, volume: 0.2, sustain: 0.6 }, crowd],
  wall: [
    { wave: 'sine', pitch: 150, slideTo: 55, seconds: 0.16, volume: 0.45 },
    { wave: 'noise', pitch: 900, seconds: 0.09, volume: 0.22 },
  ],
  kart: [
    { wave: 'sine', pitch: 120, slideTo: 60, seconds: 0.12, volume: 0.45 },
    { wave: 'triangle', pitch: 240, slideTo: 430, seconds: 0.2, volume: 0.3, vibrato: [26, 180] },
  ],
  boing: [
    { wave: 'triangle', pitch: 170, slideTo: 720, seconds: 0.36, volume: 0.38, vibrato: [19, 300] },
  ],
  bumper: [
    { wave: 'sine', pitch: 1180, seconds: 0.35, volume: 0.22 },
    { wave: 'triangle', pitch: 190, slideTo: 90, seconds: 0.14, volume: 0.4 },
  ],
  smash: [
    { wave: 'noise', pitch: 1900, slideTo: 500, seconds: 0.26, volume: 0.42 },
    { wave: 'square', pitch: 170, slideTo: 60, seconds: 0.12, volume: 0.18, lowpass: 900 },
    { wave: 'noise', pitch: 3200, seconds: 0.05, volume: 0.16, delay: 0.12 },
  ],
  skid: [{ wave: 'noise', pitch: 2700, seconds: 0.2, volume: 0.06, attack: 0.04 }],
  red: arpeggio('E5 G#5 B5', 0.05, chime),
  blue: arpeggio('A5 C#6 E6 A6', 0.045, chime),
  kick: [{ wave: 'noise', pitch: 600, slideTo: 3200, seconds: 0.3, volume: 0.24, attack: 0.03 }],
  shove: [{ wave: 'sine', pitch: 260, slideTo: 1100, seconds: 0.32, volume: 0.28 }],
  lap: arpeggio('G5 C6', 0.1, { ...chime, seconds: 0.2 }),
  finalLap: arpeggio('C5 E5 G5 E5 G5 C6', 0.085, brass),
  lead: arpeggio('E5 A5', 0.07, { ...chime, wave: 'triangle', volume: 0.2 }),
  wrongWay: arpeggio('D#3 D3', 0.2, { ...brass, lowpass: 900, volume: 0.22 }),
  finish: [...arpeggio('G4 C5 E5 G5 E5 G5 C6', 0.11, brass), crowd],
  rivalHome: arpeggio('C5 G4', 0.12, chime),
  standings: arpeggio('C5 D5 E5 F5 G5 A5 B5 C6', 0.06, { ...chime, delay: 0.7 }),
  podium: [...arpeggio('C5 C5 C5 F5 A5 F5 A5 C6', 0.14, brass), { ...crowd, seconds: 3 }],
  siren: [0, 0.45, 0.9].map((delay) => ({
    ...brass,
    pitch: 520,
    slideTo: 900,
    seconds: 0.4,
    delay,
  })),
  calm: arpeggio('G5 E5 C5', 0.08, { ...chime, wave: 'triangle', volume: 0.18 }),
} as const satisfies Record<string, Effect>;

export const KNOCKS: Readonly<Record<PropKind, Effect>> = {
  crate: [{ wave: 'triangle', pitch: 260, slideTo: 130, seconds: 0.08, volume: 0.36 }],
  barrel: [{ wave: 'sine', pitch: 190, slideTo: 140, seconds: 0.22, volume: 0.4 }],
  cone: [{ wave: 'triangle', pitch: 620, slideTo: 380, seconds: 0.06, volume: 0.24 }],
  fence: [{ wave: 'square', pitch: 200, slideTo: 150, seconds: 0.07, volume: 0.14, lowpass: 1200 }],
};

/** Each event starts with a sound of its own. */
export const STINGS: Readonly<Record<ChaosKind, Effect>> = {
  'crazy-carnival': arpeggio('C6 B5 Bb5 B5 Bb5 A5 G#5 G5', 0.07, chime),
  'jet-speed': [
    { wave: 'noise', pitch: 300, slideTo: 5000, seconds: 0.9, volume: 0.4, attack: 0.3 },
    { ...brass, pitch: 110, slideTo: 660, seconds: 0.8 },
  ],
  'oily-hands': [
    { wave: 'sine', pitch: 1100, slideTo: 260, seconds: 0.6, volume: 0.3, vibrato: [11, 400] },
  ],
  assassination: arpeggio('A3 A3 D#4', 0.17, { ...brass, seconds: 0.36, volume: 0.22 }),
  'no-brakes': [{ ...brass, pitch: 1700, slideTo: 1250, seconds: 0.6, vibrato: [30, 60] }],
  'eyes-crossed': arpeggio('G5 E5 G5 E5', 0.16, {
    wave: 'sine',
    seconds: 0.16,
    volume: 0.28,
    vibrato: [9, 90],
  }),
  'total-chaos': [
    { wave: 'noise', pitch: 500, slideTo: 90, seconds: 1, volume: 0.5 },
    ...arpeggio('C4 F#4 C5 F#5 C6 F#6', 0.07, brass),
  ],
};
