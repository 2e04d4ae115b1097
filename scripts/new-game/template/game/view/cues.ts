// What each event looks, sounds and feels like.
import type { Effect } from '../../../../../src/framework/audio/sound.ts';
import { arpeggio } from '../../../../../src/framework/audio/tune.ts';
import type { Translate } from '../../../../../src/framework/language.ts';
import { COLOR } from '../../../../../src/framework/theme.ts';
import type { Cue } from '../../../../../src/games/kit/cue.ts';
import type { Event } from '../rules/state.ts';

const MUNCH = arpeggio('E5 A5', 0.06, { wave: 'triangle', seconds: 0.14, volume: 0.25 });
const WHOOSH: Effect = [{ wave: 'noise', pitch: 500, slideTo: 2400, seconds: 0.25, volume: 0.25 }];
const POP: Effect = [{ wave: 'sine', pitch: 300, slideTo: 900, seconds: 0.12, volume: 0.35 }];
const OUCH: Effect = [{ wave: 'sawtooth', pitch: 320, slideTo: 70, seconds: 0.35, volume: 0.25 }];

export function cueOf({ kind, at, points = 0 }: Event, t: Translate): Cue {
  const puffs = (count: number, ...colors: string[]): Cue => ({
    at,
    bursts: [{ count, colors, size: 16, speed: 6, life: 28 }],
  });
  const words = { text: t('+{points}', { points }), at, size: 22 + Math.min(18, points / 6) };
  switch (kind) {
    case 'ate':
      return { ...puffs(8, COLOR.red, COLOR.cream), sound: MUNCH, words };
    case 'rolled':
      return { ...puffs(6, COLOR.cream), sound: WHOOSH };
    case 'popped':
      return { ...puffs(14, COLOR.plum), sound: POP, pitch: 1 + points / 150, words, shake: 5 };
    case 'hurt':
      return {
        ...puffs(16, COLOR.gold),
        sound: OUCH,
        shake: 14,
        vibrate: 80,
        announce: t('Ouch!'),
      };
  }
}
