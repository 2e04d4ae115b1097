// Each game's own build, from a file and on a store's page.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { readSources } from '../../scripts/atlas/sources.ts';
import { buildGame } from '../../scripts/build/one-game.ts';
import { serveSite } from '../../scripts/drive/site.ts';
import { GAMES } from '../../src/games/list.ts';
import { RELEASED } from '../support/released.js';
import { expect, test } from './support/fixtures.js';
import { clickThrough, nameOf } from './support/steps.js';

test.use({ viewport: { width: 400, height: 280 } });

/** A daily round has a time limit, so it ends whatever the player does. */
async function playDailyRound(cabinet, { id, title }) {
  expect(await cabinet.frame.title()).toBe(title);
  expect(await cabinet.snapshot()).toMatchObject({ screen: 'title', game: id });
  await clickThrough(cabinet, 'daily', 'play');
  await cabinet.until(({ tick }) => tick > 0);
  await cabinet.press('ArrowLeft', 'ArrowUp');
  await cabinet.until(({ screen }) => screen === 'result', 600);
  expect(await cabinet.advance(40)).toMatchObject({ game: id, outcome: expect.any(Object) });
  expect(await clickThrough(cabinet, 'home')).toMatchObject({ screen: 'title', game: id });
  expect(await nameOf(cabinet, 'daily')).toBe('Daily round, Done, streak 1');
}

test("each game's own build plays to a result from a file, and in a cross-site frame", async ({
  cabinet,
}, testInfo) => {
  const art = await readSources('sprites');
  for (const game of RELEASED) {
    await test.step(game.title, async () => {
      const file = path.join(
        await buildGame(game, GAMES, art, testInfo.outputPath(game.id)),
        'index.html',
      );
      const page = await readFile(file);
      const others = GAMES.filter((other) => other !== game).map(({ modes }) => modes[0].goal);
      const cabinetOnly = [...others, 'Choose a game.', 'Which games?'];
      expect(cabinetOnly.filter((words) => page.includes(words))).toEqual([]);
      expect(page.includes('Bots are testing the track')).toBe(!!game.editor);

      // All files share one storage, as all games on itch.io do.
      await cabinet.open(pathToFileURL(file).href);
      await playDailyRound(cabinet, game);
      const keys = await cabinet.frame.evaluate(() => Object.keys(localStorage));
      expect(keys).toContain(`jam-cabinet.game.${game.id}`);
      expect(keys).not.toContain('jam-cabinet');

      const site = await serveSite(page);
      await cabinet.open(site.hostUrl()).finally(() => site.close());
      await playDailyRound(cabinet, game);
    });
  }
});
