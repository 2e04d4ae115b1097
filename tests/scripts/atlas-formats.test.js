// Each fixture is cut from noise, so that a frame which is off by one pixel shows.
import { describe, expect, test } from 'vitest';
import { bitmapOf, crop, frameAt, image, noise, packFiles, png, svg } from './atlas-fixtures.js';

const SHEET = noise(12, 8);
const PICTURE = await png(SHEET);
const CLEAR = { background: '#0000' };
const part = (x, y, w, h) => crop(SHEET, x, y, w, h);
const framed = (bitmap, margins) => bitmapOf(image(bitmap).extend({ ...margins, ...CLEAR }));
const packData = (name, data, more) => packFiles({ [name]: data, 'hero.png': PICTURE, ...more });

describe('ordinary exports', () => {
  const one = (changes, meta) => ({ frames: { a: { ...frameAt(2, 1, 5, 3), ...changes } }, meta });

  test('a meta that repeats a key', async () => {
    const text = JSON.stringify(one({}, { scale: 1 })).replace('"scale"', '"scale":2,"scale"');
    expect(await (await packData('hero.json', text)).pixels('a')).toEqual(await part(2, 1, 5, 3));
  });

  test("Adobe Animate's trimmed frames, with the untrimmed size twice", async () => {
    const trim = { spriteSourceSize: { x: 1, y: 2, w: 9, h: 6 }, sourceSize: { w: 9, h: 6 } };
    expect(await (await packData('hero.json', one(trim))).pixels('a')).toEqual(
      await framed(await part(2, 1, 5, 3), { left: 1, top: 2, right: 3, bottom: 1 }),
    );
  });

  test("TexturePacker's crop, keep position", async () => {
    const json = one({ spriteSourceSize: { x: 37, y: 2, w: 5, h: 3 } });
    const packed = await packData('hero.json', json);
    expect(await packed.pixels('a')).toEqual(await part(2, 1, 5, 3));
    expect(packed.notes).toEqual([expect.stringMatching(/hero\.json: .*cropped size/)]);
  });

  test("Aseprite's trim by grid, which overhangs the canvas", async () => {
    const trim = { spriteSourceSize: { x: 2, y: -1, w: 5, h: 3 }, sourceSize: { w: 6, h: 4 } };
    const packed = await packData('hero.json', one(trim, { app: 'https://www.aseprite.org/' }));
    expect(await packed.pixels('a')).toEqual(
      await framed(await part(2, 2, 4, 2), { left: 2, bottom: 2 }),
    );
  });

  test('any overhang that is clear', async () => {
    const picture = await png(await framed(await part(0, 0, 6, 8), { right: 6 }));
    const json = one({ sourceSize: { w: 4, h: 3 } });
    const packed = await packData('hero.json', json, { 'hero.png': picture });
    expect(await packed.pixels('a')).toEqual(await part(2, 1, 4, 3));
  });
});

describe('the condensed atlas', () => {
  const atlas = {
    key: { x: 4, y: 1, w: 3, h: 2, over_x: 8, over_y: 5, down_x: 0, down_y: 0 },
    bat: { x: 1, y: 3, w: 2, h: 4, frames: [5, 1, 5].map((x) => ({ x, y: 3 })) },
  };
  const script = `// The "title" screen's art {
    throw new Error('It was run.');
    const MODES = { up: 0, over: /[{']/ };
    GAME_ATLAS = {
      'key': { x: 4, y: 1, w: 3, h: 2, /* lit */ over_x: 8, over_y: 5, down_x: 0, down_y: 0, },
      "bat" : ${JSON.stringify(atlas.bat)}, // flaps
    };
    class Button {}`;

  test.each([
    ['hero.json', atlas],
    ['coordinates.json', atlas],
    ['atlas.json', atlas],
    ['commented.json', `// Ours\n${JSON.stringify(atlas)}`],
    ['GameAtlas.js', script],
    ['module.mjs', `export default ${JSON.stringify(atlas)}`],
  ])('comes with its states and frames from %s', async (name, data) => {
    const packed = await packData(name, data, { 'dot.png': await png(noise(2, 2)) });
    expect(packed.names).toEqual(['bat', 'dot', 'key']);
    expect(await packed.pixels('key')).toEqual(await part(4, 1, 3, 2));
    expect(await packed.pixels('key', 'over')).toEqual(await part(8, 5, 3, 2));
    expect(await packed.pixels('key', 'down')).toEqual(await part(0, 0, 3, 2));
    for (const [frame, x] of [5, 1, 5].entries()) {
      expect(await packed.pixels('bat', frame)).toEqual(await part(x, 3, 2, 4));
    }
  });

  test('takes the picture that its script names, and asks where it names none', async () => {
    const other = { 'other.png': await png(noise(12, 8, 2)) };
    const packed = await packData('a.js', `image.src = 'img/hero.png';\n${script}`, other);
    expect(packed.names).toEqual(['bat', 'key', 'other']);
    await expect(packData('a.js', script, other)).rejects.toThrow(/could be .*hero.* or .*other/);
  });

  test("keeps an entry's own pixel_size, over the folder's", async () => {
    const marked = { ...atlas, key: { ...atlas.key, pixel_size: 3 } };
    const packed = await packData('hero.json', marked, { 'pixel-art.json': { scale: 5 } });
    expect(['key', 'bat'].map((name) => packed.atlas.get(name).pixelSize)).toEqual([3, 5]);
  });

  test('numbers a list of boxes, and says which entries are no sprites', async () => {
    const letters = [2, 3].map((w) => ({ x: w, y: 0, w, h: 4 }));
    const packed = await packData('hero.json', { ...atlas, letters, speed: 3 });
    expect(await packed.pixels('letters.1')).toEqual(await part(3, 0, 3, 4));
    expect(packed.notes).toEqual([expect.stringMatching(/hero\.json: Skipped .*: speed\./)]);
  });

  test.each([
    ['"key" needs "x" to be a whole number', 'A = { key: { x: 2 * 2, y: 0, w: 1, h: 1 } }'],
    ['"key" needs "h"', 'A = { key: { x: 0, y: 0, w: 1 } }'],
    ['"key" appears twice', script.replace('"bat"', 'key')],
    ['"key" reaches outside its 12×8', script.replace('over_x: 8', 'over_x: 10')],
    ['not valid JavaScript: .* on line 6', script.replace('0, },', '0, }')],
  ])('is refused: %s', (cause, text) =>
    expect(packData('hero.js', text)).rejects.toThrow(new RegExp(`hero\\.js: .*${cause}`)),
  );
});

describe('Starling XML', () => {
  const xml = (...entries) =>
    `<?xml version="1.0"?>\n<TextureAtlas imagePath="sheet.png"><!-- Made by hand -->
    ${entries.map((entry) => `<SubTexture ${entry}/>`).join('\n')}</TextureAtlas>`;
  const BOX = 'name="a &amp; b.png" x="2" y="1" width="5" height="3"';
  const TRIM = 'frameX="-1" frameY="-2" frameWidth="9" frameHeight="8"';

  test.each([
    ['as it is', xml(BOX)],
    ['with an entry doubled', xml(BOX, BOX)],
    ['in UTF-16', Buffer.from(`\uFEFF${xml(BOX)}`, 'utf16le')],
  ])('is read %s, though it names another picture', async (_, text) => {
    const packed = await packData('hero.xml', text);
    expect(packed).toMatchObject({ names: ['a & b'], notes: [] });
    expect(await packed.pixels('a & b')).toEqual(await part(2, 1, 5, 3));
  });

  test('restores trimmed, rotated and empty frames', async () => {
    const turned = `${BOX.replace('a &amp; b', 'turned')} ${TRIM} rotated="true"`;
    const empty = `name="empty" x="0" y="0" width="0" height="0" ${TRIM}`;
    const packed = await packData('hero.xml', xml(`${BOX} ${TRIM}`, turned, empty));
    const kept = await part(2, 1, 5, 3);
    const upright = await bitmapOf(image(kept).rotate(-90));
    expect(await packed.pixels('a & b')).toEqual(
      await framed(kept, { left: 1, top: 2, right: 3, bottom: 3 }),
    );
    expect(await packed.pixels('turned')).toEqual(
      await framed(upright, { left: 1, top: 2, right: 5, bottom: 1 }),
    );
    expect((await packed.pixels('empty')).data).toEqual(Buffer.alloc(9 * 8 * 4));
  });

  test.each([
    ['needs x to be a whole number.* "2.5"', xml(BOX.replace('"2"', '"2.5"'))],
    ['needs height .* missing', xml(BOX.replace('height', 'h'))],
    ['needs rotated to be true or false', xml(`${BOX} rotated="left"`)],
    ['is flipped', xml(`${BOX} flipX="true"`)],
    ['does not fit', xml(`${BOX} frameWidth="4" frameHeight="4"`)],
    ['not valid XML: line:3', xml(BOX).slice(0, -20)],
  ])('is refused: %s', (cause, text) =>
    expect(packData('hero.xml', text)).rejects.toThrow(new RegExp(`hero\\.xml: .*${cause}`)),
  );
});

describe('a grid', () => {
  test.each([
    [{ cell: 4 }, 6, [4, 4, 4, 4]],
    [{ cell: { w: 4, h: 2 }, count: 5 }, 5, [4, 2, 4, 2]],
    [{ cell: 2, margin: 1, spacing: 2 }, 6, [5, 5, 2, 2]],
    [{ cell: 3, columns: 3, rows: 2 }, 6, [3, 3, 3, 3]],
  ])('%j is cut in reading order', async (json, count, fifth) => {
    const packed = await packData('hero.json', json);
    expect(packed.atlas.get('hero').frames).toHaveLength(count);
    expect(await packed.pixels('hero', 4)).toEqual(await part(...fifth));
  });

  test('names its animations', async () => {
    const json = { cell: 4, duration: 80, animations: { walk: [2, 3, 2] } };
    const packed = await packData('hero.json', json);
    expect(packed.atlas.get('hero/walk').durations).toEqual([80, 80, 80]);
    expect(await packed.pixels('hero/walk', 1)).toEqual(await part(0, 4, 4, 4));
  });

  test.each([
    ['12×8 picture does not divide into 5×5 cells', { cell: 5 }],
    ['"cell" needs to be like 16', { cell: '4x4' }],
    ['"gap" is not one of', { cell: 4, gap: 1 }],
    ['"6" reaches outside', { cell: 4, count: 7 }],
    ['beyond the limit of 5000', { cell: 1, count: 1e9 }],
    ['"walk" needs a list of cells from 0 to 5', { cell: 4, animations: { walk: [6] } }],
  ])('is refused: %s', (cause, json) =>
    expect(packData('hero.json', json)).rejects.toThrow(new RegExp(`hero\\.json: .*${cause}`)),
  );
});

test.each([
  ['foes.plist', '<plist/>'],
  ['foes.atlas', 'foes.png\nsize: 8,8'],
  ['foes.json.txt', '{"frames":{}}'],
  ['foes.xml', '<TextureAtlas><sprite n="a" x="0" y="0" w="1" h="1"/></TextureAtlas>'],
  ['foes.js', 'draw();'],
  ['foes.json', { bat: { x: 0, y: 0, w: 4, h: 4 } }],
  ['old/atlas.json', '{\n  "a": {"x":0,"y":0,"w":2,"h":2}\n}\n'],
])('%s is not skipped without a line', async (name, data) => {
  const packed = await packFiles({ [name]: data, 'a.svg': svg(''), 'License.txt': 'CC0' });
  expect(packed.names).toEqual(['a']);
  expect(packed.notes).toEqual([expect.stringMatching(new RegExp(`${name.slice(-8)}: Skipped`))]);
});

test.each([
  ['hero.json', `{"frames":{"a":{"frame":{"x":${'['.repeat(1e5)}${']'.repeat(1e5)}}}}}`],
  ['hero.xml', `<TextureAtlas>${'<a>'.repeat(3e4)}${'</a>'.repeat(3e4)}</TextureAtlas>`],
])('deep nesting in %s is given as the reason', (name, text) =>
  expect(packData(name, text)).rejects.toThrow(`${name}: It is nested too deeply`),
);
