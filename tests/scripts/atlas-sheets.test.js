import { describe, expect, test } from 'vitest';
import { bitmapOf, crop, frameAt, image, noise, packFiles, png, svg } from './atlas-fixtures.js';

const SHEET = noise(12, 8);
const PICTURE = await png(SHEET);
const OTHER = await png(noise(12, 8, 2));
const LEFT = await crop(SHEET, 0, 0, 5, 8);
const FRAMES = { 'a.png': frameAt(0, 0, 5, 8), 'b.png': frameAt(5, 0, 5, 8) };

const sheet = (frames = FRAMES, picture = 'hero.png') => ({
  frames,
  meta: { image: picture, size: { w: 12, h: 8 } },
});
const asArray = (frames) =>
  Object.entries(frames).map(([filename, rest]) => ({ filename, ...rest }));
const packSheet = (json) => packFiles({ 'hero.json': json, 'hero.png': PICTURE });

async function expectBothFrames(files) {
  const packed = await packFiles(files);
  expect(packed.names).toEqual(['a', 'b']);
  expect(await packed.pixels('a')).toEqual(LEFT);
  return packed;
}

describe.each([
  ['hash', (frames) => frames],
  ['array', asArray],
])('the %s form', (_, form) => {
  test.each([false, true])('restores a trimmed frame exactly (rotated: %s)', async (rotated) => {
    const kept = noise(5, 3, 7);
    const clear = { background: '#0000' };
    const stored = await bitmapOf(image(kept).rotate(rotated ? 90 : 0));
    const frame = {
      frame: { x: 2, y: 1, w: 5, h: 3 },
      rotated,
      trimmed: true,
      spriteSourceSize: { x: 1, y: 2, w: 5, h: 3 },
      sourceSize: { w: 9, h: 6 },
    };
    const picture = image(stored).extend({ left: 2, top: 1, ...clear });
    const packed = await packFiles({
      'hero.json': { frames: form({ 'star.png': frame }) },
      'hero.png': await picture.png().toBuffer(),
    });
    const whole = image(kept).extend({ left: 1, top: 2, right: 3, bottom: 1, ...clear });
    expect(await packed.pixels('star')).toEqual(await bitmapOf(whole));
  });

  test.each([
    ['hero 0.aseprite', 'hero 0'],
    ['hero 0.ase', 'hero 0'],
    ['Sprite-0001 0.', 'Sprite-0001 0'],
    ['KEY.PNG', 'KEY'],
    ['walk.1.png', 'walk.1'],
    ['walk.1', 'walk.1'],
    ['key.over.png', 'key.over'],
    ['hero.idle', 'hero.idle'],
    ['v1.2/run', 'v1.2/run'],
    ['.\\foes\\bat.png', 'foes/bat'],
    ['cafe\u0301.png', 'café'],
    ['say "hi".png', 'say "hi"'],
    ['__proto__', '__proto__'],
    ['constructor.png', 'constructor'],
  ])('names the frame %s', async (label, name) => {
    const packed = await packSheet(sheet(form({ [label]: frameAt(0, 0, 5, 8) })));
    expect(packed.names).toEqual([name]);
    expect(await packed.pixels(name)).toEqual(LEFT);
  });
});

describe('frames', () => {
  test("take the sheet's folder", async () => {
    const packed = await packFiles({ 'zombie/hero.json': sheet(), 'zombie/hero.png': PICTURE });
    expect(packed.names).toEqual(['zombie/a', 'zombie/b']);
  });

  test('keep their names and also make animations and button states', async () => {
    const labels = ['key.png', 'key.over.png', 'walk.0.png', 'walk.1.png'];
    const frames = Object.fromEntries(labels.map((label, x) => [label, frameAt(x, 0, 5, 8)]));
    const packed = await packSheet(sheet(frames));
    expect(packed.names).toEqual(['key', 'key.over', 'walk.0', 'walk.1', 'walk']);
    expect(await packed.pixels('key', 'over')).toEqual(await crop(SHEET, 1, 0, 5, 8));
    expect(await packed.pixels('walk', 1)).toEqual(await crop(SHEET, 3, 0, 5, 8));
  });

  test("lose Aseprite's inner padding", async () => {
    const padded = { ...frameAt(0, 0, 3, 4), frame: { x: 1, y: 0, w: 7, h: 8 } };
    const packed = await packSheet(sheet({ a: padded }));
    expect(await packed.pixels('a')).toEqual(await crop(SHEET, 3, 2, 3, 4));
  });

  test('come from every page of a multipack', async () => {
    const page = (name, picture) => ({
      image: picture,
      frames: asArray({ [name]: frameAt(0, 0, 5, 8) }),
    });
    await expectBothFrames({
      'pack.json': { textures: [page('b', 'pack-0.png'), page('a', 'pack-1.png')] },
      'pack-0.png': OTHER,
      'pack-1.png': PICTURE,
    });
  });
});

describe('saving and renaming', () => {
  const text = JSON.stringify(sheet(), null, '\t');
  const utf16 = () => Buffer.from(`\uFEFF${text}`, 'utf16le');

  test.each([
    ['a byte-order mark', `\uFEFF${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['UTF-16 LE', utf16()],
    ['UTF-16 BE', utf16().swap16()],
  ])('JSON with %s is read', (_, json) =>
    expectBothFrames({ 'hero.json': json, 'hero.png': PICTURE }),
  );

  test.each([
    ['upper case', 'HERO.JSON', 'Hero.PNG', 'hero.png'],
    ['both renamed', 'new.json', 'new.png', 'hero.png'],
    ['JSON renamed', 'new.json', 'hero.png', 'hero.png'],
    ['picture renamed', 'hero.json', 'new.png', 'hero.png'],
    ['renamed apart', 'data.json', 'art.png', 'hero.png'],
    ['a double extension', 'new.png.json', 'new.png', 'hero.png'],
    ['a Windows path', 'data.json', 'hero.png', 'C:\\Users\\Al\\hero.png'],
    ['a subfolder', 'data.json', 'img/hero.png', 'img\\hero.png'],
  ])('the picture is found: %s', (_, json, picture, named) =>
    expectBothFrames({ [json]: sheet(FRAMES, named), [picture]: PICTURE }),
  );

  test('a guess by size is told', async () => {
    const { notes } = await expectBothFrames({ 'data.json': sheet(), 'art.png': PICTURE });
    expect(notes).toEqual([expect.stringMatching(/data\.json: Took .*art\.png/)]);
  });

  test("a copied pair uses its own picture, though it names the original's", async () => {
    const packed = await packFiles({
      'hero.json': sheet({ original: frameAt(0, 0, 5, 8) }),
      'hero.png': OTHER,
      'hero copy.json': sheet(),
      'hero copy.png': PICTURE,
    });
    expect(await packed.pixels('a')).toEqual(LEFT);
    expect(await packed.pixels('original')).not.toEqual(LEFT);
  });

  test('litter and unrelated JSON are passed over', async () => {
    const { notes } = await expectBothFrames({
      'hero.json': sheet(),
      'hero.png': PICTURE,
      'hero.aseprite': 'x',
      '._hero.json': 'x',
      '._hero.png': 'x',
      '.DS_Store': 'x',
      '__MACOSX/hero.png': 'x',
      'timing.json': { frames: [1, 2, 3] },
      'settings.json': '// comment\n{}',
    });
    expect(notes).toHaveLength(2);
  });
});

describe('a faulty sheet is refused by file and cause', () => {
  const one = (changes) => sheet({ a: { ...frameAt(0, 0, 5, 8), ...changes } });
  const text = JSON.stringify(sheet(), null, 2);

  test.each([
    ['is empty', ''],
    ['not valid JSON', text.slice(0, 90)],
    ['not valid JSON.* on line 3', '{\n"frames": {\n,}}'],
    ['"a.png" appears twice', text.replace('b.png', 'a.png')],
    ['both make "a"', sheet([...asArray(FRAMES), ...asArray(FRAMES)])],
    ['both make "a"', sheet({ ...FRAMES, 'a.jpg': frameAt(0, 0, 1, 1) })],
    ['Frame number 1 has no name', sheet(asArray({ '': frameAt(0, 0, 5, 8) }))],
    ['is garbled', Buffer.from(text.replace('a.png', 'é.png'), 'latin1')],
    ['lists no frames', sheet([])],
    ['"a" is not an object', sheet({ a: null })],
    ['"a" needs frame.x .* it is -1', one({ frame: { x: -1, y: 0, w: 5, h: 8 } })],
    ['"a" needs frame.w .* it is missing', one({ frame: { x: 0, y: 0 } })],
    ['"a" needs "rotated"', one({ rotated: 'false' })],
    ['"a" is a polygon', one({ triangles: [] })],
    ['"a" has no width', one(frameAt(0, 0, 0, 8))],
    ['"a" reaches outside', one(frameAt(8, 0, 5, 8))],
    ['"a" reaches outside', one({ ...frameAt(0, 0, 9, 2), rotated: true })],
    ['"a" does not fit', one({ sourceSize: { w: 4, h: 8 } })],
    ['"a" is trimmed, but', one({ sourceSize: { w: 9, h: 9 }, spriteSourceSize: undefined })],
    ['its spriteSourceSize is 4×8', one({ spriteSourceSize: { x: 0, y: 0, w: 4, h: 8 } })],
    ['24×16 picture, but .*hero.png is 12×8', { ...sheet(), meta: { size: { w: 24, h: 16 } } }],
    ['at 1000000×1000000', one({ sourceSize: { w: 1e6, h: 1e6 } })],
  ])('%s', (cause, json) =>
    expect(packSheet(json)).rejects.toThrow(new RegExp(`hero\\.json.*${cause}`)),
  );

  test.each([
    [/hero\.json: Its picture "hero.png" is not beside it/, {}],
    [/hero\.json: .* could be .*x\.png or .*y\.png/, { 'x.png': PICTURE, 'y.png': OTHER }],
    [
      /hero\.json: .* could be .*hero\.png or .*x\.png/,
      { 'hero.json': sheet(FRAMES, 'x.png'), 'hero.png': PICTURE, 'x.png': OTHER },
    ],
    [/data\.json: The file is empty/, { 'data.json': '', 'hero.png': PICTURE }],
    [/data\.json: It is not valid JSON/, { 'data.json': '{\n', 'hero.png': PICTURE }],
    [/hero\.png: It is damaged/, { 'hero.png': PICTURE.subarray(0, 200) }],
    [/hero\.json .* and .*a\.svg both make "a"/, { 'hero.png': PICTURE, 'a.svg': svg('') }],
  ])('%s', (message, files) =>
    expect(packFiles({ 'hero.json': sheet(), ...files })).rejects.toThrow(message),
  );
});
