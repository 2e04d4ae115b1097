import sharp, { type Sharp } from 'sharp';
import { blank, CHANNELS, copyArea } from './bitmap.ts';
import { blaming } from './files.ts';
import { groupBy } from './group.ts';
import { nestSvg } from './nest.ts';
import type { Packing } from './pack.ts';

async function paint(packing: Packing): Promise<Sharp> {
  const sheet = blank(packing);
  // File by file, so that each is decoded once and then let go.
  for (const picture of [...groupBy(packing.pictures, ({ files }) => files[0]).values()].flat()) {
    copyArea(await picture.load(), { x: 0, y: 0 }, sheet, picture, picture);
  }
  const { data, width, height } = sheet;
  return sharp(data, { raw: { width, height, channels: CHANNELS } });
}

export async function sheetPng(packing: Packing): Promise<Buffer> {
  return (await paint(packing)).png().toBuffer();
}

/** A sheet for the page: drawings as one SVG, and bitmaps as WebP. */
export async function sheetUrl(packing: Packing): Promise<string> {
  const { width, height, pictures } = packing;
  let body = '';
  for (const [index, { svg, origin, x, y }] of pictures.entries()) {
    if (!svg) return bitmapUrl(packing);
    body += await blaming(origin, () => nestSvg(svg, { x, y }, `s${index}`));
  }
  const sheet = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`;
  return `data:image/svg+xml,${sheet.replace(/[%#\t\r\n]/g, encodeURIComponent)}`;
}

async function bitmapUrl(packing: Packing): Promise<string> {
  // Keeping every pixel of a JPEG would cost several times its size.
  const isLossy = packing.pictures.every((picture) => picture.isLossy && !picture.pixelSize);
  const options = isLossy ? { quality: 90, smartSubsample: true } : { lossless: true };
  const file = await (await paint(packing)).webp(options).toBuffer();
  return `data:image/webp;base64,${file.toString('base64')}`;
}
