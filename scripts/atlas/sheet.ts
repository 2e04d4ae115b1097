import sharp, { type Sharp } from 'sharp';
import { blank, CHANNELS, copyArea } from './bitmap.ts';
import { blaming } from './files.ts';
import type { Packing } from './pack.ts';
import { nestSvg } from './svg.ts';

async function paint(packing: Packing): Promise<Sharp> {
  const sheet = blank(packing);
  await Promise.all(
    packing.pictures.map(async (picture) => {
      copyArea(await picture.load(), { x: 0, y: 0 }, sheet, picture, picture);
    }),
  );
  const { data, width, height } = sheet;
  return sharp(data, { raw: { width, height, channels: CHANNELS } });
}

export async function sheetPng(packing: Packing): Promise<Buffer> {
  return (await paint(packing)).png().toBuffer();
}

/** A sheet for the page: drawings as one SVG, and bitmaps as lossless WebP. */
export async function sheetUrl(packing: Packing): Promise<string> {
  const { width, height, pictures } = packing;
  let body = '';
  for (const [index, { svg, origin, x, y }] of pictures.entries()) {
    if (!svg) {
      const file = await (await paint(packing)).webp({ lossless: true }).toBuffer();
      return `data:image/webp;base64,${file.toString('base64')}`;
    }
    body += await blaming(origin, () => nestSvg(svg, { x, y }, `s${index}`));
  }
  const sheet = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`;
  return `data:image/svg+xml,${sheet.replace(/[%#\t\r\n]/g, encodeURIComponent)}`;
}
