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
        const shoot = async (name: string): Promise<void> =>
          write(`screenshot-${name}.png`, await camera.driver.page.screenshot());
        await camera.open();
        await camera.driver.advance(15);
        await shoot('title');
        for (const { id } of game.modes) {
          await reachAction(camera, game, id);
          await shoot(id);
        }
      });
    },
    await readFile(path.join(folder, 'index.html')),
  );
}

async function reachAction(camera: Camera, game: Game, mode: string): Promise<void> {
  const { driver } = camera;
  await camera.start(game, mode);
  if (hasBot(game)) await driver.frame.evaluate((ticks) => autopilot.playFor(ticks), seconds(12));
  else await driver.until(({ tick, outcome }) => tick >= seconds(1) || outcome !== null, 10);
  await driver.advance(1);
}
