import sharp from 'sharp';
import { optimize } from 'svgo';
import type { Packing, Placed } from './pack.ts';

export async function sheetPng({ width, height, pictures }: Packing): Promise<Buffer> {
  const overlays = await Promise.all(
    pictures.map(async (picture) => ({
      input: await sharp(picture.data).resize(picture.width, picture.height).png().toBuffer(),
      left: picture.x,
      top: picture.y,
    })),
  );
  return sharp({ create: { width, height, channels: 4, background: '#0000' } })
    .composite(overlays)
    .png()
    .toBuffer();
}

/**
 * The sheet for the page. While all the art is plain vector it ships as one SVG, a fraction of the
 * PNG's size, which the page rasterises once. Text and embedded pictures would look different from
 * browser to browser, so they, like any PNG source, make it a PNG.
 */
export async function sheetUrl(packing: Packing): Promise<string> {
  const { width, height, pictures } = packing;
  const isPlainVector = ({ format, data }: Placed): boolean =>
    format === 'svg' && !/<(text|image|foreignObject)\b/.test(data.toString());
  if (!pictures.every(isPlainVector)) {
    return `data:image/png;base64,${(await sheetPng(packing)).toString('base64')}`;
  }
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${pictures.map(nested).join('')}</svg>`;
  return `data:image/svg+xml,${svg.replace(/[%#\n]/g, encodeURIComponent)}`;
}

/** A source as an element of the sheet, with ids and classes that no other source shares. */
function nested({ data, x, y, width, height }: Placed, index: number): string {
  const place = (attributes: Record<string, string>): void => {
    if (!attributes.viewBox) attributes.viewBox = `0 0 ${width / 2} ${height / 2}`;
    Object.assign(attributes, { x: `${x}`, y: `${y}`, width: `${width}`, height: `${height}` });
    delete attributes.xmlns;
  };
  return optimize(data.toString(), {
    plugins: [
      'preset-default',
      { name: 'prefixIds', params: { prefix: `s${index}`, delim: '' } },
      {
        name: 'placeOnSheet',
        fn: () => ({
          element: {
            enter: (node, parent) => {
              if (parent.type === 'root') place(node.attributes);
            },
          },
        }),
      },
    ],
  }).data;
}
