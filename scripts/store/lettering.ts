import sharp, { type Sharp } from 'sharp';
import type { Rect } from '../../src/framework/rect.ts';
import { COLOR } from '../../src/framework/theme.ts';
import { openFace } from '../messages/face.ts';

/** As a share of the letters' size. */
const OUTLINE = 0.2;

/** Sets a name over a picture, as large as fits `band`. Outlines need no font on the machine. */
export function titled(picture: Buffer, name: string, band: Rect): Sharp {
  const face = openFace('.');
  const { glyphs, positions } = face.layout(name.toUpperCase());
  // Glyph 0 stands for whatever a face lacks.
  if (glyphs.some(({ id }) => id === 0)) {
    console.warn(`The type face lacks a letter of "${name}", so a picture goes without the name.`);
    return sharp(picture);
  }
  let [letters, width] = ['', 0];
  for (const [index, glyph] of glyphs.entries()) {
    letters += glyph.path.translate(width, 0).scale(1, -1).toSVG();
    width += positions[index]?.xAdvance ?? 0;
  }
  const edge = face.unitsPerEm * OUTLINE;
  const box = [-edge, -face.ascent - edge / 2, width + 2 * edge, face.ascent + 2 * edge];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${band.w}" height="${band.h}" viewBox="${box.join(' ')}">
    <g stroke="${COLOR.ink}" stroke-width="${edge}" stroke-linejoin="round">
      <path d="${letters}" transform="translate(0 ${edge / 3})"/><path d="${letters}"/>
    </g>
    <path d="${letters}" fill="${COLOR.gold}"/>
  </svg>`;
  return sharp(picture).composite([{ input: Buffer.from(svg), left: band.x, top: band.y }]);
}
