// What a store page shows of one game alone.
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { hasBot } from '../../src/games/absent.ts';
import type { Game } from '../../src/games/game.ts';
import { seconds } from '../../src/sim/time.ts';
import type { Source } from '../atlas/source.ts';
import { withBrowser } from '../drive/site.ts';
import { withCamera, type Camera } from '../shots/tour.ts';
import { drawCover } from './posters.ts';

export const SCREENSHOT = { width: 1280, height: 720 };
const BETWEEN_MOMENTS = [4, 2, 3, 3, 3].map(seconds);

/** Writes the cover and the screenshots beside the game's page, and names each as it is done. */
export async function shootStorePage(
  game: Game,
  art: readonly Source[],
  folder: string,
): Promise<void> {
  const write = async (name: string, picture: Buffer): Promise<void> => {
    await writeFile(path.join(folder, name), picture);
    console.log(path.join(folder, name));
  };
  await withBrowser(
    async (browser, site) => {
      await write('cover.png', await drawCover(browser, art, game.title, [game.id]));
      await withCamera(browser, site, SCREENSHOT, async (camera) => {
        await camera.open();
        await camera.driver.advance(15);
        await write('screenshot-title.png', await camera.driver.page.screenshot());
        for (const [index, { id }] of game.modes.entries()) {
          // Modes that begin alike would give the same picture from one seed.
          await camera.start(game, id, index + 1);
          await write(`screenshot-${id}.png`, await fullestMoment(camera, game));
        }
      });
    },
    await readFile(path.join(folder, 'index.html')),
  );
}

/** The picture with most going on compresses worst, which passes over fades and empty stretches. */
async function fullestMoment({ driver }: Camera, game: Game): Promise<Buffer> {
  let fullest: Buffer | undefined;
  for (const ticks of BETWEEN_MOMENTS) {
    if (hasBot(game)) await driver.frame.evaluate((count) => autopilot.playFor(count), ticks);
    else await driver.advance(ticks);
    await driver.advance(1);
    if (fullest && (await driver.snapshot()).outcome) break;
    const picture = await driver.page.screenshot();
    if (picture.length > (fullest?.length ?? 0)) fullest = picture;
  }
  return fullest ?? driver.page.screenshot();
}
