import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { atlasText } from '../../scripts/atlas/entries.ts';
import { sheetsByFolder } from '../../scripts/atlas/layout.ts';
import { pack } from '../../scripts/atlas/pack.ts';
import { readSources } from '../../scripts/atlas/sources.ts';
import { sprites } from '../../scripts/atlas/vite-plugin.ts';
import { writeAtlas } from '../../scripts/atlas/write.ts';
import { overlaps } from '../../src/framework/rect.ts';
import { folderOf, frameAt, noise, packFiles, packFolder, png, svg } from './atlas-fixtures.js';

const read = (...parts) => readFileSync(path.join(...parts), 'utf8');

test('the committed atlas.json is fresh', async () => {
  const fresh = atlasText(sheetsByFolder(await readSources('sprites')));
  expect(read('atlas.json'), 'Run `npm run atlas`').toBe(fresh);
});

describe('packing', () => {
  const box = (width, height) => ({ origin: 'big.png', width, height });

  test('keeps pictures on the sheet, on even pixels and 4 apart', () => {
    const side = fc.integer({ min: 1, max: 300 });
    const check = (sizes) => {
      const [{ width, height, pictures }] = pack(sizes.map(([w, h]) => box(w, h)));
      const rects = pictures.map((p) => ({ x: p.x, y: p.y, w: p.width + 4, h: p.height + 4 }));
      for (const rect of rects) {
        expect([rect.x % 2, rect.y % 2]).toEqual([0, 0]);
        expect(rect.x + rect.w <= width && rect.y + rect.h <= height).toBe(true);
        expect(rects.filter((other) => overlaps(rect, other))).toEqual([rect]);
      }
    };
    fc.assert(fc.property(fc.array(fc.tuple(side, side), { minLength: 1 }), check), { seed: 1 });
  });

  test('uses the whole width before it starts another sheet', () => {
    expect(pack(Array(3).fill(box(2000, 2000)))).toMatchObject([{ width: 4008, height: 4008 }]);
    expect(pack([box(4092, 4092)])).toMatchObject([{ width: 4096, height: 4096 }]);
    expect(pack(Array(9).fill(box(2000, 2000))).map((s) => s.pictures.length)).toEqual([4, 4, 1]);
    expect(() => pack([box(9, 9), box(4093, 1)])).toThrow(/big\.png .* at 4093×1.*4092/);
  });

  test('refuses more than 5000 pictures', async () => {
    const frames = Array.from({ length: 5001 }, (_, n) => ({
      filename: `f${n}`,
      ...frameAt(0, 0, 1, 1),
    }));
    const files = { 'a.json': { frames }, 'a.png': await png(noise(1, 1)) };
    await expect(packFiles(files)).rejects.toThrow(/a\.json.*limit of 5000 pictures/);
  });
});

describe('writing', () => {
  test.each(['.', 'out'])('ignores its own output in %s among the sources', async (out) => {
    const from = folderOf({ 'a.svg': svg('') });
    await packFolder(from, path.join(from, out));
    expect(await packFolder(from, path.join(from, out))).toMatchObject({ names: ['a'], notes: [] });
  });

  test.each(['sheet', 'atlas'])("never overwrites an artist's %s", async (stem) => {
    const from = folderOf({
      [`${stem}.json`]: { frames: { a: frameAt(0, 0, 2, 2) } },
      [`${stem}.png`]: await png(noise(2, 2)),
    });
    await expect(packFolder(from, from)).rejects.toThrow('is a source, and would be overwritten');
    expect(readdirSync(from)).toHaveLength(2);
  });

  test.each([true, false])('keeps the old files on a fault (sheet: %s)', async (withSheet) => {
    const from = folderOf({ 'cut.png': (await png(noise(20, 20))).subarray(0, 400) });
    const out = folderOf({ 'atlas.json': 'old', 'sheet.png': 'old' });
    await expect(writeAtlas({ from, out, withSheet })).rejects.toThrow(/cut\.png: It is damaged/);
    expect(readdirSync(out).map((file) => read(out, file))).toEqual(['old', 'old']);
  });

  test('keeps the old sheet when the atlas cannot be written', async () => {
    const out = folderOf({ 'atlas.json/x': '', 'sheet.png': 'old' });
    await expect(packFolder(folderOf({ 'a.svg': svg('') }), out)).rejects.toThrow('is a folder');
    expect(read(out, 'sheet.png')).toBe('old');
  });

  test('sees a picture that was saved again', async () => {
    const from = folderOf({ 'a.png': await png(noise(2, 2)) });
    await packFolder(from);
    writeFileSync(path.join(from, 'a.png'), await png(noise(3, 3)));
    expect(await (await packFolder(from)).pixels('a')).toEqual(noise(3, 3));
  });

  test('says when there is nothing to pack', async () => {
    await expect(packFiles({ 'notes.txt': 'x' })).rejects.toThrow('has no SVG, PNG or exported');
    await expect(packFolder('no-such-place')).rejects.toThrow('no-such-place is not a folder.');
  });
});

describe('the command', () => {
  const script = ['node_modules/tsx/dist/cli.mjs', 'scripts/atlas.ts'].map((f) => path.resolve(f));
  const run = (cwd, ...args) =>
    spawnSync(process.execPath, [...script, ...args], { cwd, encoding: 'utf8' });
  const project = () =>
    folderOf({ 'atlas.json': 'old', 'sprites/a.svg': svg(''), 'other/b.svg': svg('') });

  test("rewrites the project's atlas.json and nothing else", () => {
    const root = project();
    expect(run(root)).toMatchObject({ status: 0, stdout: 'Packed 1 picture into 24×24.\n' });
    expect(JSON.parse(read(root, 'atlas.json'))).toEqual({ a: { x: 0, y: 0, w: 20, h: 20 } });
    expect(readdirSync(root).sort()).toEqual(['atlas.json', 'other', 'sprites']);
  });

  test('packs another folder only into --out', () => {
    const root = project();
    const refusal = { status: 1, stderr: expect.stringMatching(/^--from needs --out.*\n$/) };
    expect(run(root, '--from', 'other')).toMatchObject(refusal);
    expect(run(root, '--from', 'other', '--out', 'new/out').status).toBe(0);
    expect(readdirSync(path.join(root, 'new/out')).sort()).toEqual(['atlas.json', 'sheet.png']);
    expect(read(root, 'atlas.json')).toBe('old');
  });
});

test.each([
  ['serve', expect.stringContaining('__proto__')],
  ['build', 'old'],
])('the Vite plugin hands the page every name (%s)', async (command, atlasOnDisk) => {
  const root = folderOf({ 'atlas.json': 'old', 'sprites/__proto__.svg': svg('') });
  const plugin = sprites();
  plugin.configResolved({ root, command });
  const code = await plugin.load(plugin.resolveId('virtual:sprites'));
  const page = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  expect(Object.keys(page.atlas)).toEqual(['__proto__']);
  expect(page.sheetUrls.get('')).toMatch(/^data:image\//);
  expect(read(root, 'atlas.json')).toEqual(atlasOnDisk);
});
