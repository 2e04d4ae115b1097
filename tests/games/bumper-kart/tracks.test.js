import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { ENGLISH } from '../../../src/framework/language.ts';
import { EDITOR } from '../../../src/games/bumper-kart/editor/index.ts';
import { problemsOf } from '../../../src/games/bumper-kart/making/check.ts';
import { readTrack } from '../../../src/games/bumper-kart/making/read.ts';
import { surprise } from '../../../src/games/bumper-kart/making/surprise.ts';
import { keyOf, readCode, writeCode } from '../../../src/games/bumper-kart/rules/design-code.ts';
import { courseFor } from '../../../src/games/bumper-kart/rules/design-course.ts';
import {
  readDesign,
  readFile,
  writeFile,
} from '../../../src/games/bumper-kart/rules/design-file.ts';
import { countProps } from '../../../src/games/bumper-kart/rules/design.ts';
import { TRACKS, WILD_CUP } from '../../../src/games/bumper-kart/rules/tracks.ts';

// prettier-ignore
const ROAD = [[1200, 1090], [2200, 1090, 200], [2200, 150, 200], [200, 150, 200], [200, 1090, 200]];
const shipped = (id) =>
  readFile(
    readFileSync(
      new URL(`../../../src/games/bumper-kart/rules/files/${id}.json`, import.meta.url),
      'utf8',
    ),
  );

function problemsIn(json) {
  const design = readDesign(json);
  return problemsOf(design, courseFor(design));
}

function refusalOf(text) {
  const { text: message, values } = EDITOR.read(
    typeof text === 'string' ? text : JSON.stringify(text),
  );
  return ENGLISH(message, values);
}

describe('a road', () => {
  const lap = 2 * (2000 + 940) - 8 * 200 + 2 * Math.PI * 200;
  // prettier-ignore
  test.each([
    ['as given', ROAD],
    ['the other way round', [ROAD[0], ...ROAD.slice(1).reverse()]],
    ['with its first point again', [...ROAD, ROAD[0]]],
    ['with every point twice', ROAD.flatMap((point) => [point, point])],
    ['with points along a straight', ROAD.toSpliced(1, 0, [1500, 1090], [2190, 1090, 50])],
    ['with no radii', ROAD.map(([x, y]) => [x, y])],
  ])('%s is the same loop from the same line', (_, road) => {
    const course = courseFor(readDesign({ road }));
    expect(problemsIn({ road })).toEqual([]);
    expect(Math.abs(course.lapLength - lap)).toBeLessThan(3);
    expect([course.road[0].x, course.road[0].y].map(Math.round)).toEqual([1200, 1090]);
  });

  test.each(Object.keys(TRACKS))('that of %s passes the checks', (id) => {
    expect(problemsIn({ road: TRACKS[id].road, shortcut: TRACKS[id].shortcut })).toEqual([]);
  });
});

// prettier-ignore
test.each([
  [/off the field/, { road: ROAD.with(2, [2390, 150, 200]).with(1, [2390, 1090, 200]) }, [2390, 800]],
  [/too tight/, { road: ROAD.with(2, [2200, 150, 20]) }, [2200, 150]],
  [/along road/, { road: [[1200, 700], [2200, 1090], [2200, 150], [1200, 540], [200, 150], [200, 1090]] }, [1200, 620]],
  [/too short/, { road: [[500, 500], [1000, 500], [1000, 1000], [500, 1000]] }, [550, 550]],
  [/starting grid/, { road: ROAD, items: [{ kind: 'pile', at: 0.97 }] }, [1030, 1090]],
  [/through the wall/, { road: ROAD, items: [{ kind: 'pile', at: 0.1, side: 90 }] }, [1750, 1180]],
  [/finish line/, { road: ROAD, shortcut: [[200, 800], [2200, 800]] }, [1200, 800]],
  [/open ground/, { road: ROAD, shortcut: [[1900, 1090], [2200, 800]] }, [2050, 950]],
])('%s is found where it is', (words, json, [x, y]) => {
  const [{ text, at }] = problemsIn(json);
  expect(text).toMatch(words);
  expect(Math.hypot(at.x - x, at.y - y)).toBeLessThan(300);
});

// prettier-ignore
test.each([
  [/three corners/, { road: [[200, 600], [1200, 600], [2200, 600]] }],
  [/65 corners, and the limit is 64/, { road: Array.from({ length: 65 }, (_, x) => [x, 0]) }],
  [/210 props, and the limit is 200/, { road: ROAD, items: Array(21).fill({ kind: 'pile', at: 0.5, size: 4 }) }],
  [/limit is 100,000 characters/, { road: ROAD, name: 'x'.repeat(100_000) }],
  [/road\[1\] must be \[x, y\].*"2200"/, { road: ROAD.with(1, ['2200', 1090]) }],
  [/road\[1\] is off the field/, { road: ROAD.with(1, [2500, 1090]) }],
  [/theme cannot be "mars"/, { road: ROAD, theme: 'mars' }],
  [/no field "itmes"/, { road: ROAD, itmes: [] }],
  [/items\[0\].at must be a number from 0 to 1/, { road: ROAD, items: [{ kind: 'coins' }] }],
  [/not valid JSON/, '{"road": [[1, 2],]}'],
])('%s is the reason for a refusal', (words, input) => {
  expect(refusalOf(input)).toMatch(words);
});

describe('a code', () => {
  const design = { ...shipped('pinball-pier'), name: 'Zoë’s <b>🏁</b> {track}' };
  const code = writeCode(design, [3600, 3400, 3300]);

  test('holds the whole track, as its file does', () => {
    expect(readCode(code)).toEqual({ design, medals: [3600, 3400, 3300] });
    expect(readFile(writeFile(design))).toEqual(design);
  });

  test.each([
    ['in a message', `Try my jc track! ${code}. Fun?`],
    ['wrapped and quoted', code.replace(/.{40}/g, '$&\r\n&gt; ')],
    ['in lower case', code.toLowerCase()],
    ['in a link', `https://example.org/?code=${code.replace(/.{50}/, '$&%0A')}&from=chat`],
  ])('is found %s', (_, text) => {
    expect(readTrack(text)).toEqual(design);
  });

  test('says what has happened to it', () => {
    expect(refusalOf(code.slice(0, -9))).toMatch(/cut short/);
    expect(refusalOf(code.slice(0, 60) + (code[60] === 'A' ? 'B' : 'A') + code.slice(61))).toMatch(
      /damaged/,
    );
    expect(refusalOf(code.replace('JCTRACK1', 'JCTRACK2'))).toMatch(/newer/);
  });

  test("has a key that follows the track's shape and not its name", () => {
    expect(keyOf({ ...design, name: 'Other' })).toBe(keyOf(design));
    expect(keyOf({ ...design, theme: 'moon' })).not.toBe(keyOf(design));
    expect(keyOf({ ...design, items: design.items.slice(1) })).not.toBe(keyOf(design));
  });
});

test.each(WILD_CUP)('the file of %s is a good track, with a short code', (id) => {
  expect(problemsIn(shipped(id))).toEqual([]);
  expect(writeCode(shipped(id), [1, 1, 1]).length).toBeLessThanOrEqual(500);
});

test.each([1, 2, 3, 4, 5, 6])('surprise %i is a furnished track without a problem', (seed) => {
  const design = surprise(seed);
  expect(problemsIn(design)).toEqual([]);
  expect(countProps(design.items)).toBeGreaterThan(35);
  expect(design.items.some(({ kind }) => kind === 'coins')).toBe(true);
  expect(readCode(writeCode(design)).design).toEqual(design);
});

test('a straight that is off the field is marked all along', () => {
  const road = ROAD.with(2, [2200, 40, 200]).with(3, [200, 40, 200]);
  const marks = problemsIn({ road }).filter(({ text }) => /off the field/.test(text));
  expect(marks.some(({ at }) => Math.abs(at.x - 1200) < 250 && at.y === 40)).toBe(true);
});
