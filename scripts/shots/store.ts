// The pictures for the store page and the README.
import type { Browser } from '@playwright/test';
import sharp from 'sharp';
import { GAMES } from '../../src/games/list.ts';
import type { Site } from '../drive/site.ts';
import { withCamera } from './tour.ts';

const COVER = { width: 630, height: 500 };
const SCREENSHOT = { width: 1280, height: 720 };

export async function shootStore(browser: Browser, site: Site): Promise<void> {
  await withCamera(browser, site, SCREENSHOT, async (camera) => {
    for (const game of GAMES) {
      await camera.reachScene(game);
      await camera.shoot(`store-${game.id}`, 1);
    }
    await camera.open();
    await camera.shoot('store-menu');
  });
  // The cover is the menu's logo and cards, without the row of buttons beneath them.
  await withCamera(browser, site, { width: 1260, height: 1145 }, async ({ open, driver }) => {
    await open();
    await driver.advance(15);
    const menu = await driver.page.screenshot({ clip: { x: 0, y: 0, width: 1260, height: 1000 } });
    await sharp(menu).resize(COVER).toFile('shots/store-cover-630x500.png');
    console.log('shots/store-cover-630x500.png');
  });
}
