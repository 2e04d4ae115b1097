import { PAD } from '../../src/framework/input/pad-buttons.ts';
import { GAMES } from '../../src/games/list.ts';
import { partyModeOf } from '../../src/games/setup.ts';
import { expect, test } from './support/fixtures.js';
import { nameOf, screenOf } from './support/steps.js';

test.use({ viewport: { width: 405, height: 270 }, hasTouch: true });

test('two on keys, one on a pad and one on touch play a cup, through an unplugging and a rematch', async ({
  cabinet,
  site,
}) => {
  let pad = 0;
  async function getReady() {
    await cabinet.press('KeyW', 'ArrowUp');
    await cabinet.tap('seat-4');
    expect((await cabinet.advance(60, false)).screen).toBe('round-card');
    await cabinet.pressPad(pad, PAD.south);
    return cabinet.advance(60, false);
  }

  async function replug() {
    await cabinet.pad(pad, null);
    expect([await screenOf(cabinet), await cabinet.spoken()]).toEqual([
      'paused',
      expect.stringContaining("Duck's gamepad is unplugged"),
    ]);
    await cabinet.pressPad((pad = 2), PAD.south, PAD.start);
    expect([await screenOf(cabinet), await cabinet.spoken()]).toEqual([
      'play',
      expect.stringContaining('Duck is back'),
    ]);
  }

  await cabinet.open(site.gameUrl());
  await cabinet.click('party');
  await cabinet.hold('KeyW', 'ArrowLeft', 'ArrowRight');
  await cabinet.hold();
  await cabinet.pressPad(pad, PAD.south);
  await cabinet.tap('seat-4');
  await cabinet.pressPad(pad, PAD.start);

  const games = GAMES.filter(partyModeOf);
  for (const game of games) {
    expect(await getReady()).toMatchObject({ screen: 'play', game: game.id });
    if (game === games[0]) await replug();
    await cabinet.hold('KeyD', 'ArrowLeft');
    let now = await cabinet.snapshot();
    while (now.screen === 'play') now = await cabinet.advance(600, false);
    await cabinet.hold();
    expect((await cabinet.advance(40, false)).screen).toBe('standings');
    await cabinet.tap('next');
  }

  expect((await cabinet.advance(40)).screen).toBe('podium');
  expect(await cabinet.spoken()).toMatch(/1st: \w+\. .+ 1 cup so far/);
  await cabinet.pressPad(pad, PAD.south);
  expect(await nameOf(cabinet, 'seat-3')).toBe('Duck: Ready? Press A');
  expect(await getReady()).toMatchObject({ screen: 'play', game: games[0].id });
});
