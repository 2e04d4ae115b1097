// A run is kept, taken up again, sent, watched and raced.
import { readFile } from 'node:fs/promises';
import { bundle } from '../../scripts/bundle.ts';
import { Driver } from '../../scripts/drive/driver.ts';
import { PAD } from '../../src/framework/input/pad-buttons.ts';
import { RELEASED } from '../support/released.js';
import { expect, test } from './support/fixtures.js';
import {
  buttonOf,
  CLASSIC,
  clickThrough,
  escape,
  importFile,
  nameOf,
  screenOf,
  startRun,
  textsDrawn,
} from './support/steps.js';

const viewport = { width: 400, height: 240 };
test.use({ viewport });

async function shareLine(cabinet) {
  await cabinet.click('challenge');
  await expect(buttonOf(cabinet, 'share-text')).toHaveValue(/JCRUN/);
  return buttonOf(cabinet, 'share-text').inputValue();
}

async function paste(cabinet, line) {
  await cabinet.click('code');
  await buttonOf(cabinet, 'code-text').fill(line);
  await cabinet.click('start');
  await expect.poll(() => screenOf(cabinet)).toBe('title');
}

/** A cup is three races, and takes a minute here, so it is left to `ALL_MODES=1`. */
const isSent = ({ id }) => id !== 'party' && (process.env.ALL_MODES || !id.endsWith('cup'));

const AUTOPILOT = bundle(new URL('../../scripts/drive/autopilot.ts', import.meta.url), 'autopilot');

async function playFor(cabinet, frames) {
  if (await cabinet.frame.evaluate(() => !window.autopilot))
    await cabinet.frame.addScriptTag({ content: await AUTOPILOT });
  await cabinet.frame.evaluate((count) => window.autopilot.playFor(count), frames);
}

test('an unfinished run outlives a reload and Quit, and returns paused at the same tick', async ({
  cabinet,
  site,
}) => {
  await cabinet.open(site.gameUrl('game=speedway&mode=race&seed=1'));
  await cabinet.click('play');
  await playFor(cabinet, 430);
  const left = await cabinet.snapshot();
  await cabinet.reload();
  await cabinet.click('resume-run');
  expect(await cabinet.untilReady()).toEqual({ ...left, screen: 'paused' });

  await cabinet.click('resume');
  await playFor(cabinet, 100);
  const later = await clickThrough(cabinet, 'pause');
  expect(later.tick).toBeGreaterThan(left.tick);
  await clickThrough(cabinet, 'menu', 'game-speedway', 'resume-run');
  expect(await cabinet.untilReady()).toEqual(later);
});

test('a record is watched, raced and sent as a file from Records, after a reload', async ({
  cabinet,
  site,
  page,
}) => {
  await cabinet.open(site.gameUrl(CLASSIC));
  await cabinet.click('play');
  const { outcome } = await escape(cabinet);
  await cabinet.open(site.gameUrl());
  await cabinet.click('records');
  expect(await cabinet.spoken()).toMatch(/3 of \d+ medals.*Known seed/);
  await cabinet.click('watch');
  await cabinet.untilReady();
  expect((await cabinet.until((now) => now.outcome)).outcome).toEqual(outcome);
  await clickThrough(cabinet, 'back', 'challenge');
  const [download] = await Promise.all([page.waitForEvent('download'), cabinet.click('save-run')]);

  expect(await clickThrough(cabinet, 'back', 'race')).toMatchObject({ screen: 'title', seed: 1 });
  await cabinet.click('play');
  await escape(cabinet, { gap: 9 });
  expect(await cabinet.spoken()).toMatch(/[\d.]+ s behind your rival/);
  await clickThrough(cabinet, 'menu', 'code');
  await importFile(cabinet, await readFile(await download.path()), 'Beat your friend', 'open-file');
});

test('the timeline is dragged both ways, stepped and jumped, by touch, keys and pad', async ({
  cabinet,
  site,
}) => {
  await cabinet.open(site.gameUrl(CLASSIC));
  await cabinet.click('play');
  const { tick: length } = await escape(cabinet, { gap: 25 });
  await clickThrough(cabinet, 'replay', 'replay-pause');
  const tickAfter = async (action) => (await action().then(() => cabinet.advance(3))).tick;
  const box = await buttonOf(cabinet, 'replay-timeline').boundingBox();
  const at = (share) => () => cabinet.touch({ x: box.x + box.width * share, y: box.y + 9 });
  expect(Math.abs((await tickAfter(at(0.5))) - length / 2)).toBeLessThan(length / 50);
  expect([await tickAfter(at(1.1)), await tickAfter(at(-0.1))]).toEqual([length, 0]);
  await cabinet.lift();
  const moves = [
    () => cabinet.press('ArrowRight'),
    () => cabinet.press('Period'),
    () => cabinet.pressPad(0, PAD.leftTrigger, PAD.leftTrigger),
    () => cabinet.tap('replay-step'),
    () => cabinet.pressPad(0, PAD.leftBumper),
  ];
  await buttonOf(cabinet, 'replay-timeline').focus();
  const ticks = [];
  for (const move of moves) ticks.push(await tickAfter(move));
  expect(ticks).toEqual([120, 121, 119, 120, 0]);
});

test("a replay's last seconds show the record that stood, not the running score", async ({
  cabinet,
  site,
}) => {
  await cabinet.open(site.gameUrl('game=speedway&seed=3'));
  await cabinet.click('play');
  await cabinet.untilResult();
  await clickThrough(cabinet, 'replay', 'replay-end');
  expect((await textsDrawn(cabinet, () => cabinet.advance(1))).join()).not.toMatch(/high score/i);
});

for (const game of RELEASED) {
  test(`a run of each one-player mode of ${game.id} is pasted into a fresh profile, watched and raced`, async ({
    cabinet,
    site,
    browser,
  }) => {
    const friend = new Driver(await (await browser.newContext({ viewport })).newPage());
    await friend.open(site.gameUrl());
    await cabinet.open(site.gameUrl());
    for (const { id, ranking } of game.modes.filter(isSent)) {
      await cabinet.click(`game-${game.id}`);
      await clickThrough(cabinet, `mode-${id}`, 'play');
      // Where only a win ends a run it has to be won; the rest end by themselves.
      await playFor(cabinet, ranking.winsOnly ? 20_000 : 400);
      await cabinet.until(({ outcome }) => outcome, 900);
      const sent = await cabinet.untilResult();
      await paste(friend, await shareLine(cabinet));
      await clickThrough(cabinet, 'back', 'menu');

      await clickThrough(friend, 'watch', 'replay-end');
      expect((await friend.until(({ outcome }) => outcome, 300)).outcome).toEqual(sent.outcome);
      await friend.click('back');
      expect(await startRun(friend)).toMatchObject({ mode: id, seed: sent.seed });
      await friend.advance(120);
      await friend.goBack();
      await friend.click('menu');
    }
    await friend.page.context().close();
  });
}

test('a link with a run opens it, and a result against it gives the gap and a line back', async ({
  cabinet,
  site,
}) => {
  await cabinet.open(site.gameUrl(CLASSIC));
  await cabinet.click('play');
  await escape(cabinet, { gap: 9 });
  const [code] = (await shareLine(cabinet)).match(/JCRUN\S+/);
  await cabinet.open(`${site.gameUrl('from=chat')}#run=${code}`);
  await cabinet.untilReady();
  await cabinet.click('play');
  await escape(cabinet, { gap: 2 });
  expect(await cabinet.spoken()).toMatch(/You win the challenge!.* s better than your friend's/);
  expect(await nameOf(cabinet, 'challenge')).toBe('Send back');
});
