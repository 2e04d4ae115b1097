import { describe, expect, test } from 'vitest';
import { crop, frameAt, noise, packFiles, png, svg } from './atlas-fixtures.js';

const SHEET = noise(12, 3);
const PICTURE = await png(SHEET);
const NUMBERED = [0, 1, 2, 3].map((frame) => `hero ${frame}.aseprite`);
const tag = (name, from, to, more) => ({ name, from, to, direction: 'forward', ...more });

/** Four frames in a row, which last 10, 20, 30 and 40 ms. */
function packExport(frameTags, labels = NUMBERED, more = {}) {
  const frames = labels.map((label, n) => [
    label,
    { ...frameAt(3 * n, 0, 3, 3), duration: 10 * (n + 1) },
  ]);
  const meta = { app: 'https://www.aseprite.org/', image: 'out.png', frameTags };
  return packFiles({
    'out.json': { frames: Object.fromEntries(frames), meta },
    'out.png': PICTURE,
    'pixel-art.json': { scale: 4 },
    ...more,
  });
}

async function expectFrames(packed, name, order) {
  expect(packed.atlas.get(name).durations).toEqual(order.map((n) => 10 * (n + 1)));
  for (const [step, n] of order.entries()) {
    expect(await packed.pixels(name, step)).toEqual(await crop(SHEET, 3 * n, 0, 3, 3));
  }
}

describe("Aseprite's export", () => {
  test('keeps its frames, and makes one animation of them all', async () => {
    const packed = await packExport([]);
    expect(packed.names.toSorted()).toEqual(['hero', 'hero 0', 'hero 1', 'hero 2', 'hero 3']);
    expect(packed.notes).toEqual([]);
    await expectFrames(packed, 'hero', [0, 1, 2, 3]);
  });

  test.each([
    ['forward', [1, 2, 3], 6],
    ['reverse', [3, 2, 1], 6],
    ['pingpong', [1, 2, 3, 2], 5],
    ['pingpong_reverse', [3, 2, 1, 2], 5],
  ])('plays a tag %s', async (direction, order, stopAfter) => {
    const twice = tag('twice', 1, 3, { direction, repeat: '2' });
    const packed = await packExport([tag('walk', 1, 3, { direction }), twice]);
    await expectFrames(packed, 'hero/walk', order);
    expect(packed.atlas.get('hero/walk').stopAfter).toBeUndefined();
    expect(packed.atlas.get('hero/twice').stopAfter).toBe(stopAfter);
  });

  test('numbers a repeated tag name, and says so', async () => {
    const packed = await packExport([tag('go', 0, 1), tag('go', 2, 3), tag('go-2', 1, 1)]);
    await expectFrames(packed, 'hero/go', [0, 1]);
    await expectFrames(packed, 'hero/go-2', [1]);
    await expectFrames(packed, 'hero/go-3', [2, 3]);
    expect(packed.notes).toEqual([expect.stringMatching(/out\.json: .*becomes "go-3"/)]);
  });

  test.each([
    ['hero/run', [3, 2], ['hero #idle 0', 'hero #idle 1', 'hero #run 0', 'hero #run 1']],
    ['h (Hat)/run', [3, 2], ['h (Body) 0', 'h (Body) 1', 'h (Hat) 0', 'h (Hat) 1']],
    ['hero/run', [1, 0], ['hero.0', 'hero.1', 'hero.2', 'hero.3']],
    ['hero/run', [3, 0], ['hero 0', 'hero 10', 'hero 11', 'hero 2']],
    ['out/run', [1, 0], ['0', '1', '2', '3']],
  ])('makes %s, %j, of %j', async (name, order, labels) => {
    const packed = await packExport([tag('run', 0, 1, { direction: 'reverse' })], labels);
    await expectFrames(packed, name, order);
  });

  test('finds tags across frames that are named after them', async () => {
    const labels = ['idle 0', 'idle 1', 'run 0', 'run 1'];
    await expectFrames(await packExport([tag('run', 2, 3)], labels), 'out/run', [2, 3]);
  });

  test.each([
    [/tags are skipped/, [tag('go', 2, 9)], NUMBERED, {}],
    [/tags are skipped/, [tag('go', 0, 1)], ['a 0', 'a 1', 'b 0', 'b 1'], {}],
    [/"go" is skipped, as it has no frames/, [tag('go', 0, -1)], NUMBERED, {}],
    [/"hero" is skipped, as .*hero\.svg/, [], NUMBERED, { 'hero.svg': svg('') }],
  ])('says what it leaves out: %s', async (line, ...rest) => {
    const { notes, names } = await packExport(...rest);
    expect(notes).toEqual([expect.stringMatching(line)]);
    expect(names.filter((name) => name.includes('/'))).toEqual([]);
  });

  test('is refused for an unknown direction', () =>
    expect(packExport([tag('go', 0, 1, { direction: 'up' })])).rejects.toThrow(
      /out\.json: Tag "go" needs one of the directions/,
    ));
});

describe('pixel-art.json', () => {
  test('marks the bitmaps in and below its folder, and the nearest decides', async () => {
    const bitmaps = ['a', 'g/a', 'g/boss', 'g/poster', 'g/sub/a', 'g/own/a', 'g2/a'];
    const { atlas } = await packFiles({
      ...Object.fromEntries(bitmaps.map((name) => [`${name}.png`, PICTURE])),
      'g/drawing.svg': svg(''),
      'g/pixel-art.json': { scale: 4, files: { 'boss.png': 6, 'poster.png': false } },
      'g/own/pixel-art.json': { scale: 2 },
    });
    const marked = [...atlas].filter(([, { pixelSize }]) => pixelSize);
    expect(Object.fromEntries(marked.map(([name, { pixelSize }]) => [name, pixelSize]))).toEqual({
      'g/a': 4,
      'g/boss': 6,
      'g/sub/a': 4,
      'g/own/a': 2,
    });
  });

  test('is suggested for an Aseprite sheet that has none', async () => {
    const json = { frames: { a: frameAt(0, 0, 3, 3) }, meta: { frameTags: [] } };
    const { notes } = await packFiles({ 'a.json': json, 'a.png': PICTURE });
    expect(notes).toEqual([expect.stringMatching(/a\.json: .*add pixel-art\.json/)]);
  });

  test.each([
    ['"scale" needs to be a number above 0', { scale: 0 }],
    ['"zoom" is not one of scale, files', { zoom: 4 }],
    ['"b.png" is not a bitmap in its folder', { scale: 4, files: { 'b.png': 2 } }],
    ['on line 1', '{ "scale" 4 }'],
  ])('is refused: %s', (cause, json) =>
    expect(packFiles({ 'a.png': PICTURE, 'pixel-art.json': json })).rejects.toThrow(
      new RegExp(`pixel-art\\.json: .*${cause}`),
    ),
  );
});
