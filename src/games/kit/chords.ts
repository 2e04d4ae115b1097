// Writes a tune's accompanying parts from its chord changes.

/** Each chord by its name, with whatever the patterns call for: a note, a stab or a whole bar. */
export type Chords = Readonly<Record<string, Readonly<Record<string, string>>>>;

/**
 * One bar of `pattern` for each chord named in `changes`. Each word of the pattern is filled from
 * the chord; `.` and `-` stay as they are.
 *
 *     const CHORDS = { C: { root: 'C3', stab: 'E4+G4' }, G: { root: 'G2', stab: 'D4+G4' } };
 *     accompany(CHORDS, 'C G', 'root . stab -'); // 'C3 . E4+G4 - | G2 . D4+G4 -'
 */
export function accompany(chords: Chords, changes: string, pattern: string): string {
  const bar = (name: string): string =>
    pattern.replace(/\w+/g, (word) => {
      const notes = chords[name]?.[word];
      if (notes === undefined) throw new Error(`The chord "${name}" has no "${word}".`);
      return notes;
    });
  return changes.trim().split(/\s+/).map(bar).join(' | ');
}

/** Silent bars, for a part that waits its turn. */
export function rests(bars: number, stepsPerBar: number): string {
  const bar = Array<string>(stepsPerBar).fill('.').join(' ');
  return Array<string>(bars).fill(bar).join(' | ');
}
