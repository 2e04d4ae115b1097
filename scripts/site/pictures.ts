// The site's icons and its preview for links, made from branding/ without a browser.
import sharp from 'sharp';
import { COLOR } from '../../src/framework/theme.ts';
import { titled } from '../store/lettering.ts';

export const ICON_FILE = 'branding/icon.svg';
export const POSTERS_FILE = 'branding/posters.jpg';
export const PREVIEW = { width: 1200, height: 630 };

/** A maskable icon may be cut down to a circle four fifths as wide, so it keeps further inside. */
const ICON_SHARE = { any: 0.84, maskable: 0.66 };

export async function appIcon(size: number, purpose: keyof typeof ICON_SHARE): Promise<Buffer> {
  const side = Math.round(size * ICON_SHARE[purpose]);
  const input = await sharp(ICON_FILE).resize(side, side, { fit: 'inside' }).png().toBuffer();
  return sharp({ create: { width: size, height: size, channels: 3, background: COLOR.blue } })
    .composite([{ input }])
    .png({ palette: true, effort: 1 })
    .toBuffer();
}

export async function linkPreview(name: string): Promise<Buffer> {
  const posters = await sharp(POSTERS_FILE).resize(PREVIEW).png().toBuffer();
  const band = { x: 60, y: 20, w: PREVIEW.width - 120, h: 150 };
  return titled(posters, name, band).jpeg({ quality: 88 }).toBuffer();
}
