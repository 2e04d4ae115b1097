// What the page is given, and what it costs.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { createOpener } from '../../scripts/atlas/bitmap.ts';
import { costsOf, ship } from '../../scripts/atlas/shipment.ts';
import { readSources } from '../../scripts/atlas/sources.ts';
import { writeAtlas } from '../../scripts/atlas/write.ts';
import { readAtlas } from '../../src/framework/atlas.ts';
import { bitmapOf, crop, folderOf, image, noise, png, svg } from './atlas-fixtures.js';

const shipFiles = async (files) => ship(await readSources(folderOf(files)));
const DRAWING = svg('<circle r="5"/>');

test('a bitmap costs about its own size, beside drawings that stay vector', async () => {
  const strip = await image(noise(48, 12)).png({ palette: true, colours: 16 }).toBuffer();
  const before = await shipFiles({ 'game/a.svg': DRAWING });
  const after = await shipFiles({ 'game/a.svg': DRAWING, 'game/b.png': strip });
  expect(after.sheets[0].url).toBe(before.sheets[0].url);
  const [[old], [cost]] = [costsOf(before), costsOf(after)];
  expect(cost.bytes - old.bytes).toBeLessThan(1000);
  expect(cost.line).toMatch(/^game\/ adds \d\.\d KB to the page \(1 vector, 1 bitmap\)\.$/);
});

test('a JPEG sheet is not shipped at several times its size', async () => {
  const photo = await image(noise(256, 256)).removeAlpha().blur(2).jpeg().toBuffer();
  const [{ bytes }] = costsOf(await shipFiles({ 'a.jpg': photo, 'a.json': { cell: 256 } }));
  expect(bytes).toBeLessThan(3 * photo.length);
});

test('every visible pixel of a bitmap reaches the page, whichever sheet a state is on', async () => {
  const over = noise(20, 20);
  for (let alpha = 3; alpha < over.data.length; alpha += 4) over.data[alpha] ||= 1;
  const { sheets, text } = await shipFiles({ 'a.svg': DRAWING, 'a.over.png': await png(over) });
  const { x, y, sheet } = readAtlas(JSON.parse(text)).get('a').over;
  const { url } = sheets.find(({ name }) => name === sheet);
  const shipped = await bitmapOf(sharp(Buffer.from(url.split(',')[1], 'base64')));
  expect(await crop(shipped, x, y, 20, 20)).toEqual(over);
});

test("a change in one folder moves no other folder's entries", async () => {
  const files = { 'a/x.svg': DRAWING, 'b/x.svg': DRAWING, 'c/x.svg': DRAWING };
  const more = { 'b/y.svg': svg('', 'width="90" height="90"') };
  const [before, after] = [await shipFiles(files), await shipFiles({ ...files, ...more })];
  const others = ({ text }) => text.split('\n\n').filter((lines) => !lines.includes('"b/'));
  expect(others(after)).toEqual(others(before));
  expect(others(after)).toHaveLength(2);
});

test('art that outgrows one sheet goes on to the next', async () => {
  const tall = svg('', 'width="1" height="2000"');
  const wide = svg('', 'width="2046" height="50"');
  const [from, out] = [folderOf({ 'tall.svg': tall, 'wide.svg': wide }), folderOf({})];
  await writeAtlas({ from, out, withSheet: true });
  expect(readdirSync(out)).toEqual(['atlas.json', 'sheet-2.png', 'sheet.png']);
  expect(JSON.parse(readFileSync(path.join(out, 'atlas.json'), 'utf8'))).toEqual({
    tall: { x: 0, y: 0, w: 2, h: 4000 },
    wide: { x: 0, y: 0, w: 4092, h: 100, sheet: 'sheet-2.png' },
  });
});

test('only the last bitmap stays decoded', async () => {
  const folder = folderOf({ 'a.png': await png(noise(2, 2)), 'b.png': await png(noise(2, 2)) });
  const open = createOpener();
  const [a, b] = [await open(path.join(folder, 'a.png')), await open(path.join(folder, 'b.png'))];
  const first = await a.load();
  expect(await a.load()).toBe(first);
  await b.load();
  expect(await a.load()).not.toBe(first);
});
