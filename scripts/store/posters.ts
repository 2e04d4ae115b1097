// Covers, from the posters that the games draw.
import { readFile } from 'node:fs/promises';
import type { Browser } from '@playwright/test';
import type { Rect } from '../../src/framework/rect.ts';
import { ship } from '../atlas/shipment.ts';
import type { Source } from '../atlas/source.ts';
import { bundle } from '../bundle.ts';
import { faceFile } from '../messages/face.ts';
import type * as inPage from './in-page.ts';
import { titled } from './lettering.ts';

declare const wall: typeof inPage;

/** The size that itch.io asks for. */
const COVER = { width: 630, height: 500 };
const GAP = 14;

export async function drawWall(
  browser: Browser,
  art: readonly Source[],
  wanted: inPage.Wall,
): Promise<Buffer> {
  const { sheets, text } = await ship(art);
  const page = await browser.newPage();
  await page.addScriptTag({
    content: await bundle(new URL('in-page.ts', import.meta.url), 'wall'),
  });
  const url = await page.evaluate(
    async (given) => {
      document.fonts.add(await new FontFace('Lilita One', `url(${given.face})`).load());
      return wall.drawWall(given.wanted, JSON.parse(given.text), given.urls);
    },
    {
      wanted,
      text,
      urls: sheets.map((sheet) => [sheet.name, sheet.url] as const),
      face: `data:font/woff2;base64,${await readFile(faceFile('.'), 'base64')}`,
    },
  );
  await page.close();
  return Buffer.from(url.slice(url.indexOf(',')), 'base64');
}

/** Shares an area out among the games, in rows of nearly equal length, the shorter first. */
export function inRows(ids: readonly string[], area: Rect, rows: number): inPage.Wall['posters'] {
  const h = (area.h + GAP) / rows - GAP;
  const startOf = (row: number): number => Math.floor((row * ids.length) / rows);
  return Array.from({ length: rows }, (_, row) => {
    const own = ids.slice(startOf(row), startOf(row + 1));
    const w = (area.w + GAP) / own.length - GAP;
    const y = area.y + row * (h + GAP);
    return own.map((id, place) => ({ id, frame: { x: area.x + place * (w + GAP), y, w, h } }));
  }).flat();
}

/** One game's poster fills it; several hang in two rows. */
export async function drawCover(
  browser: Browser,
  art: readonly Source[],
  name: string,
  ids: readonly string[],
): Promise<Buffer> {
  const framed = ids.length > 1;
  const posters = framed
    ? inRows(ids, { x: GAP, y: 110, w: COVER.width - 2 * GAP, h: COVER.height - 110 - GAP }, 2)
    : inRows(ids, { x: 0, y: 0, w: COVER.width, h: COVER.height }, 1);
  const picture = await drawWall(browser, art, { ...COVER, posters, framed });
  const band = { x: 20, y: framed ? 2 : COVER.height - 118, w: COVER.width - 40, h: 110 };
  return titled(picture, name, band).png().toBuffer();
}
