import { expect, test } from 'vitest';
import { readAtlas } from '../../src/framework/atlas.ts';

const BOX = { x: 1, y: 2, w: 10, h: 20 };
const SHEET = { width: 100, height: 50 };
const read = (entry) => readAtlas({ key: entry }, SHEET).get('key');

test('a plain sprite looks the same in every state', () => {
  const at = { x: 1, y: 2 };
  expect(read(BOX)).toEqual({ w: 10, h: 20, up: at, over: at, down: at, frames: [] });
});

test("a button's states may stand anywhere, even at 0, 0", () => {
  expect(read({ ...BOX, over_x: 90, over_y: 30, down_x: 0, down_y: 0 })).toMatchObject({
    over: { x: 90, y: 30 },
    down: { x: 0, y: 0 },
  });
});

test('an animation keeps its frames in order', () => {
  const frames = [40, 0, 20].map((x) => ({ x, y: 0 }));
  expect(read({ ...BOX, frames }).frames).toEqual(frames);
});

test("names are the atlas's own, never an object's", () => {
  const atlas = readAtlas(JSON.parse(`{"__proto__": ${JSON.stringify(BOX)}}`));
  expect([...atlas.keys()]).toEqual(['__proto__']);
  expect(atlas.get('constructor')).toBeUndefined();
});

test.each([[null], [[]], ['text']])('%j is not an atlas', (json) => {
  expect(() => readAtlas(json)).toThrow('The atlas is not a JSON object of named sprites.');
});

test.each([
  ['is not an object', 7],
  ['needs "w" to be a whole number, 1 or more', { ...BOX, w: 0 }],
  ['needs "h" to be a whole number, 1 or more', { ...BOX, h: '20' }],
  ['needs "x" to be a whole number, 0 or more', { ...BOX, x: -1 }],
  ['needs "y" to be a whole number, 0 or more', { ...BOX, y: 0.5 }],
  ['needs "over_y" to be a whole number, 0 or more', { ...BOX, over_x: 0 }],
  ['has "frames" that is not a list', { ...BOX, frames: {} }],
  ['has a frame that is not an object', { ...BOX, frames: [null] }],
  ['needs "durations" to be a number above 0 for each frame', { ...BOX, durations: [5] }],
  ['needs "pixel_size" to be a number above 0', { ...BOX, pixel_size: 0 }],
  ['needs "stop_after" to be a whole number, 1 or more', { ...BOX, stop_after: 0 }],
  ['is on the sheet "lost", which is missing', { ...BOX, sheet: 'lost' }],
  ['reaches outside the 100×50 sheet', { ...BOX, x: 91 }],
  ['reaches outside the 100×50 sheet', { ...BOX, down_x: 0, down_y: 31 }],
  ['reaches outside the 100×50 sheet', { ...BOX, frames: [{ x: 91, y: 0 }] }],
])('a message names the entry that %s', (problem, entry) => {
  expect(() => read(entry)).toThrow(`Atlas entry "key" ${problem}.`);
});
