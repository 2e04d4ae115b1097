// The pictures in the README and docs/.
import type { Browser } from '@playwright/test';
import sharp from 'sharp';
import { COLOR } from '../../src/framework/theme.ts';
import { GAMES } from '../../src/games/list.ts';
import type { Site } from '../drive/site.ts';
import { withCamera } from './tour.ts';

const SIZE = { width: 960, height: 540 };
const TILE = { width: 560, height: 315 };
const [COLUMNS, GAP] = [3, 8];

async function sideBySide(pictures: readonly Buffer[], file: string): Promise<void> {
  const [across, down] = [TILE.width + GAP, TILE.height + GAP];
  const tiles = await Promise.all(
    pictures.map(async (picture, index) => ({
      input: await sharp(picture).resize(TILE).toBuffer(),
      left: (index % COLUMNS) * across,
      top: Math.floor(index / COLUMNS) * down,
    })),
  );
  const [width, height] = [COLUMNS * across - GAP, Math.ceil(tiles.length / COLUMNS) * down - GAP];
  await sharp({ create: { width, height, channels: 3, background: COLOR.ink } })
    .composite(tiles)
    .webp({ quality: 90 })
    .toFile(file);
  console.log(file);
}

export function shootManual(browser: Browser, site: Site): Promise<void> {
  return withCamera(browser, site, SIZE, async (camera) => {
    const shoot = async (settle = 15): Promise<Buffer> => {
      await camera.driver.advance(settle);
      return camera.driver.page.screenshot();
    };
    await camera.open();
    const games = [await shoot()];
    for (const game of GAMES) {
      await camera.reachScene(game);
      games.push(await shoot(1));
    }
    await sideBySide(games, 'docs/games.webp');

    await camera.open();
    await camera.choose('party');
    await camera.driver.press('KeyW', 'KeyI');
    const more = [await shoot()];
    await camera.open('game=bumper-kart&editor=1');
    await camera.choose('surprise');
    more.push(await shoot());
    await camera.open('game=speedway&seed=1');
    await camera.choose('play');
    await camera.driver.untilResult();
    await camera.choose('challenge');
    await camera.driver.untilReady();
    more.push(await shoot());
    await sideBySide(more, 'docs/together.webp');
  });
}
