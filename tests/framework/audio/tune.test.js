import { expect, test } from 'vitest';
import { arpeggio, barsOf, noteHz, readTune } from '../../../src/framework/audio/tune.ts';

const voice = { wave: 'square', volume: 0.1 };
const read = (notes, drums = '.') =>
  readTune({ beatsPerMinute: 120, stepsPerBeat: 2, parts: [{ voice, notes }], drums });

test.each([
  ['A4', 440],
  ['C4', 261.63],
  ['E2', 82.41],
  ['F#3', 185],
  ['Gb3', 185],
  ['B3', 246.94],
  ['Cb4', 246.94],
])('%s is %d Hz', (note, hz) => {
  expect(noteHz(note)).toBeCloseTo(hz, 1);
});

test.each(['H4', 'c4', 'C', 'C##4', ''])('"%s" is not a note', (note) => {
  expect(() => noteHz(note)).toThrow(`"${note}" is not a note.`);
});

test("an arpeggio spaces its notes after the voice's own delay", () => {
  expect(arpeggio('A3 A4', 0.25, { ...voice, seconds: 1, delay: 0.5 })).toEqual([
    { ...voice, seconds: 1, pitch: 220, delay: 0.5 },
    { ...voice, seconds: 1, pitch: 440, delay: 0.75 },
  ]);
});

test('bars may be laid out over lines', () => {
  expect(barsOf('\n  A4  - |\n  . C4\n')).toEqual([
    ['A4', '-'],
    ['.', 'C4'],
  ]);
});

test('notes hold across bars, rest, and sound together as chords', () => {
  const tone = (pitch, seconds) => ({ ...voice, pitch, seconds });
  expect(read('A4 - | - . | A3+A5')).toEqual({
    stepSeconds: 0.25,
    steps: [[tone(440, 0.75)], [], [], [], [tone(220, 0.25), tone(880, 0.25)]],
  });
});

test('a shorter line repeats under a longer one', () => {
  const waves = read('. . . A4', 'k+h .').steps.map((step) => step.map(({ wave }) => wave).join());
  expect(waves).toEqual(['sine,noise', '', 'sine,noise', 'square']);
});

test('an unknown drum is named', () => {
  expect(() => read('A4', 'k x')).toThrow('"x" is not a drum.');
});
