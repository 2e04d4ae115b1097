import { describe, expect, it } from 'vitest';
import { accompany, rests } from '../../../src/games/kit/chords.ts';

const CHORDS = {
  C: { root: 'C3', stab: 'E4+G4', walk: 'C3 D3 E3 F#3' },
  G7: { root: 'G2', stab: 'F4+B4', walk: 'G2 . B2 .' },
};

describe('an accompaniment', () => {
  it('is one bar of the pattern for each chord', () => {
    expect(accompany(CHORDS, 'C\n  G7 ', 'root . stab -')).toBe('C3 . E4+G4 - | G2 . F4+B4 -');
    expect(accompany(CHORDS, 'G7 C', 'walk')).toBe('G2 . B2 . | C3 D3 E3 F#3');
  });

  it('names what is missing', () => {
    expect(() => accompany(CHORDS, 'C Am', 'root')).toThrow('The chord "Am" has no "root".');
  });

  it('can rest', () => {
    expect(rests(2, 3)).toBe('. . . | . . .');
  });
});
