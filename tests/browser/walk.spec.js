import { Driver } from '../../scripts/drive/driver.ts';
import { walk } from '../../scripts/drive/walk.ts';
import { GAMES } from '../../src/games/list.ts';
import { expect, test } from './support/fixtures.js';
import { storeFirst } from './support/steps.js';

const SCREENS = `calendar code controls credits cup-games daily editor game-options help lobby menu options
  paused play podium records replay result round-card share standings title track tracks`;

test.use({ viewport: { width: 400, height: 240 } });

test('a walk over every screen, with Back, reloads and a second tab, meets no error or dead end', async ({
  cabinet,
  site,
  context,
  page,
}) => {
  const rounds = GAMES.slice(1).map(({ id }) => [`2026-12-25/${id}`, { score: 9, speed: 100 }]);
  const save = { version: 1, daily: Object.fromEntries(rounds) };
  await storeFirst(page, { 'jam-cabinet': JSON.stringify(save) });
  const tabs = [cabinet, new Driver(await context.newPage())];
  // They start near the screens that are hardest to come upon: a cup's, and the kart's own.
  await tabs[0].open(site.gameUrl());
  await tabs[0].click('party');
  await tabs[1].open(site.gameUrl('game=bumper-kart'));
  const screens = SCREENS.split(/\s+/);
  const { WALK_SEED = 5, WALK_STEPS = 150 } = process.env;
  const plan = { seed: Number(WALK_SEED), steps: Number(WALK_STEPS), screens };
  expect(await walk(tabs, plan)).toEqual(expect.arrayContaining(screens));
});
