import type { Effect, Sound } from '../../../framework/audio/sound.ts';
import { arpeggio } from '../../../framework/audio/tune.ts';

const CHIME = { wave: 'triangle', seconds: 0.16, volume: 0.2 } as const;
const HORN = { wave: 'square', seconds: 0.22, volume: 0.11, lowpass: 2600, sustain: 0.5 } as const;

export const SOUNDS = {
  pass: [{ wave: 'noise', pitch: 900, slideTo: 300, seconds: 0.2, volume: 0.07, attack: 0.05 }],
  whoosh: [
    { wave: 'noise', pitch: 3200, slideTo: 400, seconds: 0.34, volume: 0.34, attack: 0.05 },
    { wave: 'sawtooth', pitch: 330, slideTo: 170, seconds: 0.28, volume: 0.06, lowpass: 1200 },
  ],
  combo: arpeggio('E5 B5', 0.05, CHIME),
  signal: arpeggio('A5 A5', 0.2, { wave: 'square', seconds: 0.03, volume: 0.06 }),
  crash: [
    { wave: 'noise', pitch: 1400, slideTo: 120, seconds: 0.8, volume: 0.55 },
    { wave: 'sine', pitch: 130, slideTo: 32, seconds: 0.55, volume: 0.5 },
    {
      wave: 'sawtooth',
      pitch: 1250,
      slideTo: 700,
      seconds: 0.8,
      volume: 0.05,
      delay: 0.15,
      vibrato: [22, 70],
    },
    ...arpeggio('F#6 C6 A6 D#6', 0.13, {
      wave: 'triangle',
      seconds: 0.09,
      volume: 0.09,
      delay: 0.4,
    }),
  ],
  skid: [
    { wave: 'sawtooth', pitch: 1100, slideTo: 650, seconds: 0.45, volume: 0.06, vibrato: [25, 80] },
  ],
  bump: [
    { wave: 'square', pitch: 150, slideTo: 70, seconds: 0.1, volume: 0.18, lowpass: 900 },
    { wave: 'noise', pitch: 4200, seconds: 0.1, volume: 0.14 },
  ],
  lap: [
    ...arpeggio('A5 E6', 0.07, CHIME),
    { wave: 'noise', pitch: 1300, seconds: 0.8, volume: 0.07, attack: 0.25 },
  ],
  refuel: arpeggio('A3 E4 A4 C#5', 0.05, { wave: 'sine', seconds: 0.1, volume: 0.3 }),
  warning: arpeggio('B4 F4 B4 F4', 0.14, { ...HORN, seconds: 0.12 }),
  splutter: arpeggio('E2 D2 C2 A1', 0.13, {
    wave: 'sawtooth',
    seconds: 0.09,
    volume: 0.25,
    lowpass: 700,
  }),
  gain: arpeggio('C#5 E5 A5', 0.045, CHIME),
  loss: arpeggio('E4 C4', 0.07, { ...CHIME, volume: 0.13 }),
  second: [{ ...HORN, pitch: 880, seconds: 0.08 }],
  fanfare: arpeggio('A4 C#5 E5 A5 E5 A5', 0.1, HORN),
} as const satisfies Record<string, Effect>;

const GEAR_SPAN = 0.34;

/** The note climbs with speed, and drops back a little at each change of gear. */
export function playEngine(sound: Sound, effort: number): void {
  const pitch = 46 + 78 * effort + 26 * ((effort / GEAR_SPAN) % 1);
  const lowpass = 380 + 900 * effort;
  sound.hum('engine', { wave: 'sawtooth', pitch, volume: 0.05 + 0.025 * effort, lowpass });
  sound.hum('exhaust', {
    wave: 'square',
    pitch: pitch * 0.505,
    volume: 0.035,
    lowpass: lowpass / 2,
  });
}
