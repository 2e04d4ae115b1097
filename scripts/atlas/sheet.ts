import sharp from 'sharp';
import { blank, CHANNELS, copyArea } from './bitmap.ts';
import { blaming } from './files.ts';
import type { Packing } from './pack.ts';
import { nestSvg } from './svg.ts';

export async function sheetPng(packing: Packing): Promise<Buffer> {
  const sheet = blank(packing);
  await Promise.all(
    packing.pictures.map(async (picture) => {
      copyArea(await picture.load(), { x: 0, y: 0 }, sheet, picture, picture);
    }),
  );
  const { data, width, height } = sheet;
  return sharp(data, { raw: { width, height, channels: CHANNELS } })
    .png()
    .toBuffer();
}

/**
 * The sheet for the page. While all the art is plain vector it ships as one SVG, a fraction of the
 * PNG's size, which the page rasterises once. Any other source makes it a PNG.
 */
export async function sheetUrl(packing: Packing): Promise<string> {
  const { width, height, pictures } = packing;
  let body = '';
  for (const [index, { svg, origin, x, y }] of pictures.entries()) {
    const element = svg && (await blaming(origin, () => nestSvg(svg, { x, y }, `s${index}`)));
    if (!element) return `data:image/png;base64,${(await sheetPng(packing)).toString('base64')}`;
    body += element;
  }
  const sheet = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`;
  return `data:image/svg+xml,${sheet.replace(/[%#\t\r\n]/g, encodeURIComponent)}`;
}
