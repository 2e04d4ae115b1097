// The pictures for the store page and the README.
import type { Browser } from '@playwright/test';
import sharp from 'sharp';
import { COLOR } from '../../src/framework/theme.ts';
import { GAMES } from '../../src/games/list.ts';
import { itemAt } from '../../src/sim/list.ts';
import type { Site } from '../drive/site.ts';
import { withCamera, type Camera } from './tour.ts';

const COVER = { width: 630, height: 500 };
const SCREENSHOT = { width: 1280, height: 720 };
const UPRIGHT = { width: 1080, height: 2100 };
const LOGO = { x: 20, y: 10, width: 880, height: 175 };
type Clip = typeof LOGO;
/** Left, top, width and height on the cover. */
const POSTER_PLACES = [
  [6, 108, 306, 214],
  [318, 108, 306, 214],
  [6, 328, 202, 166],
  [214, 328, 202, 166],
  [422, 328, 202, 166],
] as const;

export async function shootStore(browser: Browser, site: Site): Promise<void> {
  await withCamera(browser, site, SCREENSHOT, async (camera) => {
    await camera.open();
    await camera.shoot('store-menu');
    for (const game of GAMES) {
      await camera.reachScene(game);
      await camera.shoot(`store-${game.id}`, 1);
    }
  });
  await withCamera(browser, site, UPRIGHT, shootCover);
}

/** The logo over the five posters, all cut from the upright menu. */
async function shootCover({ open, driver }: Camera): Promise<void> {
  await open();
  // With focus off the cards, none of them is raised or playing.
  await driver.page.locator('[data-id="mute"]').focus();
  await driver.advance(15);
  const cut = async (clip: Clip, width: number, height: number): Promise<Buffer> =>
    sharp(await driver.page.screenshot({ clip }))
      .resize(width, height)
      .toBuffer();

  const pieces = [{ input: await cut(LOGO, 504, 100), left: 63, top: 4 }];
  for (const [index, [left, top, width, height]] of POSTER_PLACES.entries()) {
    const { x, y } = await driver.centreOf(`game-${itemAt(GAMES, index).id}`);
    const poster = { x: x - 220, y: y - 250, width: 440, height: 370 };
    pieces.push({ input: await cut(poster, width, height), left, top });
  }
  await sharp({ create: { ...COVER, channels: 3, background: COLOR.dusk } })
    .composite(pieces)
    .toFile('shots/store-cover-630x500.png');
  console.log('shots/store-cover-630x500.png');
}
