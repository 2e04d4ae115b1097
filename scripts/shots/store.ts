// The pictures for the cabinet's store page, and for previews of links.
import { writeFile } from 'node:fs/promises';
import type { Browser } from '@playwright/test';
import sharp from 'sharp';
import { GAMES } from '../../src/games/list.ts';
import { readSources } from '../atlas/sources.ts';
import { readCollection } from '../build/collection.ts';
import type { Site } from '../drive/site.ts';
import { POSTERS_FILE, PREVIEW } from '../site/pictures.ts';
import { SCREENSHOT } from '../store/game-pictures.ts';
import { drawCover, drawWall, inRows } from '../store/posters.ts';
import { withCamera } from './tour.ts';

const COVER_FILE = 'shots/store-cover-630x500.png';
const IDS = GAMES.map(({ id }) => id);

export async function shootStore(browser: Browser, site: Site): Promise<void> {
  await withCamera(browser, site, SCREENSHOT, async (camera) => {
    await camera.open();
    await camera.shoot('store-menu');
    for (const game of GAMES) {
      await camera.reachScene(game);
      await camera.shoot(`store-${game.id}`, 1);
    }
  });
  const [art, { name }] = [await readSources('sprites'), await readCollection()];
  await writeFile(COVER_FILE, await drawCover(browser, art, name, IDS));
  console.log(COVER_FILE);
}

/** The top is left empty, for the name that each build sets there. */
export async function shootPreview(browser: Browser): Promise<void> {
  const area = { x: 24, y: 190, w: PREVIEW.width - 48, h: PREVIEW.height - 230 };
  const posters = inRows(IDS, area, Math.ceil(IDS.length / 6));
  const wall = { ...PREVIEW, posters, framed: true };
  const picture = await drawWall(browser, await readSources('sprites'), wall);
  await sharp(picture).jpeg({ quality: 90, mozjpeg: true }).toFile(POSTERS_FILE);
  console.log(POSTERS_FILE);
}
