import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { sheetsByFolder } from '../../scripts/atlas/layout.ts';
import { sheetPng, sheetUrl } from '../../scripts/atlas/sheet.ts';
import { readSources } from '../../scripts/atlas/sources.ts';
import { bitmapOf, folderOf, image, noise, packFiles, png, svg } from './atlas-fixtures.js';

const RED = [255, 0, 0, 255];
const filled = (width, height, pixel) => ({
  width,
  height,
  data: Buffer.from(
    Array(width * height)
      .fill(pixel)
      .flat(),
  ),
});
const square = (side) => `<rect width="${side}" height="${side}" fill="red"/>`;

const ILLUSTRATOR = `<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
  <!ENTITY ns_svg "http://www.w3.org/2000/svg">
]>
<svg xmlns="&ns_svg;" xmlns:xlink="http://www.w3.org/1999/xlink" x="0px" y="0px"
  viewBox="0 0 10 10" overflow="visible" style="enable-background:new 0 0 10 10;overflow:visible">
<style type="text/css">.st0{fill:#FF0000;}</style>
<defs><rect id="SVGID_1_" class="st0" width="40" height="5"/></defs>
<use xlink:href="#SVGID_1_"/><rect class="st0" y="5" width="10" height="40"/>
</svg>`;
const INKSCAPE = `<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<svg width="2.6458333mm" height="2.6458333mm" viewBox="0 0 2.6458333 2.6458333"
  xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"
  xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" xmlns="http://www.w3.org/2000/svg">
<sodipodi:namedview inkscape:document-units="mm"/>
<g inkscape:label="Ébauche"><rect style="fill:#ff0000" width="3" height="3"/></g>
</svg>`;

describe('SVG', () => {
  test.each([
    ['px', svg(square(10), 'width="10px" height="10px"')],
    ['pt', svg(square(10), 'width="7.5pt" height="7.5pt"')],
    ['only a viewBox', svg(square(10), 'viewBox="0,0,10,10"')],
    ['percentages', svg(square(10), 'width="100%" height="100%" viewBox="0 0 10 10"')],
    ['one side', svg(square(500), 'height="10" viewBox="0 0 500 500"')],
    ['no namespace', `<svg width="10" height="10">${square(10)}</svg>`],
    ['Illustrator', ILLUSTRATOR],
    ['Inkscape', INKSCAPE],
    ['UTF-16', Buffer.from(`\uFEFF${INKSCAPE.replace('UTF-8', 'UTF-16')}`, 'utf16le')],
  ])('is packed at twice its size: %s', async (_, drawing) => {
    const packed = await packFiles({ 'ui/Key.SVG': drawing });
    expect(await packed.pixels('ui/Key')).toEqual(filled(20, 20, RED));
  });

  test('is drawn at twice its size, not enlarged afterwards', async () => {
    const packed = await packFiles({ 'a.svg': svg(square(0.5), 'width="1" height="1"') });
    expect([...(await packed.pixels('a')).data]).toEqual([...RED, ...Array(12).fill(0)]);
  });

  test.each([
    ['needs a width and a height', svg('', '')],
    ['needs a width and a height', svg('', 'width="0" height="4"')],
    ['"2em" is not a number of px', svg('', 'width="2em" height="2em"')],
    ['starts with <html>', '<html></html>'],
    ['line:2:', svg('\n<g>')],
    ['links to "photo.png"', svg('<image href="photo.png"/>')],
    ['is empty', ''],
    ['over the 4 MB limit', svg(' '.repeat(5e6))],
  ])('is refused: %s', (cause, drawing) =>
    expect(packFiles({ 'a.svg': drawing })).rejects.toThrow(new RegExp(`a\\.svg: .*${cause}`)),
  );
});

describe('PNG', () => {
  const colour = noise(7, 5);
  const grey = filled(3, 3, [90, 90, 90, 128]);
  const opaque = filled(3, 3, [90, 90, 90, 255]);
  const red = filled(3, 3, RED);

  test.each([
    ['translucent', colour, image(colour).png()],
    ['interlaced', colour, image(colour).png({ progressive: true })],
    ['16-bit', colour, image(colour).toColourspace('rgb16').png()],
    ['grey with alpha', grey, image(grey).toColourspace('b-w').png()],
    ['16-bit grey', grey, image(grey).toColourspace('grey16').png()],
    ['grey', opaque, image(opaque).removeAlpha().toColourspace('b-w').png()],
    ['palette', red, image(red).png({ palette: true })],
  ])('keeps every pixel: %s', async (_, expected, saved) => {
    const packed = await packFiles({ 'a.PNG': await saved.toBuffer() });
    expect(await packed.pixels('a')).toEqual(expected);
  });

  test('is refused beyond the limit', async () => {
    await expect(packFiles({ 'a.png': await png(noise(8193, 1)) })).rejects.toThrow(
      /a\.png: It is 8193×1, and the limit is 8192/,
    );
  });
});

describe('states and animations', () => {
  const pictures = async (...names) =>
    Object.fromEntries(
      await Promise.all(names.map(async (name, seed) => [name, await png(noise(4, 4, seed))])),
    );

  test('gather under one name, with frames in numerical order', async () => {
    const packed = await packFiles(await pictures('k.png', 'k.down.png', 'w.2.png', 'w.10.png'));
    expect(packed.names).toEqual(['k', 'w']);
    expect(await packed.pixels('k', 'over')).toEqual(noise(4, 4, 0));
    expect(await packed.pixels('k', 'down')).toEqual(noise(4, 4, 1));
    expect(await packed.pixels('w')).toEqual(noise(4, 4, 2));
    expect(await packed.pixels('w', 1)).toEqual(noise(4, 4, 3));
  });

  test.each([
    [/k\.over\.png: A button state needs a plain "k"/, ['k.over.png'], {}],
    [/w\.01\.png and .*w\.1\.png both make/, ['w.01.png', 'w.1.png'], {}],
    [/k\.over\.svg is 20×20, but must match the 4×4/, ['k.png'], { 'k.over.svg': svg('') }],
  ])('are refused: %s', async (message, names, more) => {
    await expect(packFiles({ ...(await pictures(...names)), ...more })).rejects.toThrow(message);
  });
});

describe("the page's sheet", () => {
  const sheetsOf = async (folder) => sheetsByFolder(await readSources(folder));
  const gradient = (colour) =>
    svg(
      `<linearGradient id="g"><stop stop-color="${colour}"/><stop offset="100%"/></linearGradient>` +
        '<circle cx="5" cy="5" r="9" fill="url(#g)"/>',
    );

  /** The largest share of any one picture's pixels, padding included, that plainly differ. */
  async function worstDifference(packing) {
    const url = await sheetUrl(packing);
    const shipped = Buffer.from(await (await fetch(url)).arrayBuffer());
    const onGrey = (file) => bitmapOf(sharp(file).flatten({ background: '#808080' }));
    const [page, sheet] = [await onGrey(shipped), await onGrey(await sheetPng(packing))];
    expect([page.width, page.height]).toEqual([sheet.width, sheet.height]);
    const shares = packing.pictures.map(({ name, x, y, width, height }) => {
      let differing = 0;
      for (let row = y; row < y + height + 4; row++) {
        const start = (row * page.width + x) * 3;
        for (let at = start; at < start + (width + 4) * 3; at++) {
          if (Math.abs(page.data[at] - sheet.data[at]) > 48) differing++;
        }
      }
      return { name, share: differing / (width * height * 3) };
    });
    return { url, ...shares.reduce((a, b) => (b.share > a.share ? b : a)) };
  }

  test('is one SVG in which ids, classes and overflow stay with their own drawing', async () => {
    const folder = folderOf({
      'blue.svg': gradient('#00f'),
      'green.svg': gradient('#0f0'),
      'illustrator.svg': ILLUSTRATOR,
      'illustrator-blue.svg': ILLUSTRATOR.replace('#FF0000', '#0000FF'),
      'inkscape.svg': INKSCAPE,
      'tags.svg': svg(`<style>rect{fill:lime}</style>${square(4)}${square(2)}`),
      'wide.svg': svg(square(9), 'width="20" height="10" viewBox="-2 -2 10 10"'),
    });
    const { url, share } = await worstDifference((await sheetsOf(folder))[0]);
    expect(url).toMatch(/^data:image\/svg\+xml,/);
    expect(share).toBe(0);
  });

  test.each([
    ['a bitmap', async () => ({ 'b.png': await png(noise(4, 4)) })],
    ['text', () => ({ 'b.svg': svg('<text y="8">A</text>') })],
    [
      'a style sheet that cannot be inlined',
      () => ({ 'b.svg': svg(`<style>@media screen{rect{fill:blue}}</style>${square(4)}`) }),
    ],
  ])('stays vector beside %s', async (_, more) => {
    const sheets = await sheetsOf(folderOf({ 'a.svg': svg(square(5)), ...(await more()) }));
    expect(await Promise.all(sheets.map(worstDifference))).toMatchObject([
      { name: 'a', share: 0, url: expect.stringMatching(/^data:image\/svg/) },
      { name: 'b', share: 0, url: expect.stringMatching(/^data:image\/webp/) },
    ]);
  });

  test("looks like sheet.png for the project's own sprites", async () => {
    for (const sheet of await sheetsOf('sprites')) {
      const { name, share } = await worstDifference(sheet);
      // Minifying rounds coordinates, which may move an edge pixel here and there.
      expect(share, name).toBeLessThan(0.005);
    }
  });
});
