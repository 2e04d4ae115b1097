// What keeping, rebuilding and seeking in a run cost the page.
import type { Browser, CDPSession } from '@playwright/test';
import { GAMES } from '../../src/games/list.ts';
import { writeSave } from '../../src/shell/save/format.ts';
import { dailyGames, dailyKey, DAY, utcDate } from '../../src/shell/sharing/daily.ts';
import { seconds } from '../../src/sim/time.ts';
import { Driver } from '../drive/driver.ts';
import type { Site } from '../drive/site.ts';
import { medianOf, ms, type Row } from './measure.ts';

const [FRAME, JUMP, REBUILD] = [16.7, 200, 1000];
const FIRST_DAY = Date.parse('2016-01-01');
/** The costliest rules, left to run for as long as a cup lasts. */
const LONG_RUN = { query: 'game=bumper-kart&mode=cup&seed=1', ticks: seconds(200) };

function saveOf(years: number): string {
  const rounds = Array.from({ length: 365 * years }, (_, day) => FIRST_DAY + day * DAY).flatMap(
    (at) =>
      dailyGames(GAMES).map(
        (game) => [dailyKey(utcDate(at), game), { score: 2345, speed: 100, at }] as const,
      ),
  );
  return writeSave({ daily: Object.fromEntries(rounds) });
}

/** The main thread's own processor time, which other programs on the machine do not inflate. */
async function timeOf(cdp: CDPSession, work: () => Promise<unknown>): Promise<number> {
  const read = async (): Promise<number> => {
    const { metrics } = await cdp.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'ThreadTime')?.value ?? NaN);
  };
  const before = await read();
  await work();
  return (await read()) - before;
}

export async function benchKeptRuns(browser: Browser, site: Site): Promise<Row[]> {
  const driver = new Driver(await browser.newPage({ viewport: { width: 960, height: 540 } }));
  const cdp = await driver.cdp();
  await cdp.send('Performance.enable');
  const rows: Row[] = [];
  const report = (measure: string, time: number, most: number): void => {
    rows.push({ measure, result: ms(time), target: `< ${most} ms`, met: time < most });
  };

  await driver.open(site.gameUrl());
  for (const years of [1, 10]) {
    await driver.page.evaluate((text) => localStorage.setItem('jam-cabinet', text), saveOf(years));
    await driver.reload();
    const mute = (): Promise<number> => timeOf(cdp, () => driver.press('KeyM'));
    report(`a press that saves, after ${years * 365} days`, await medianOf(mute), FRAME);
  }

  await driver.open(site.gameUrl(LONG_RUN.query));
  await driver.click('play');
  await driver.advance(LONG_RUN.ticks, false);
  await driver.reload();
  const resume = (): Promise<unknown> => driver.click('resume-run').then(() => driver.untilReady());
  report('rebuilding 200 s of a kart cup', await timeOf(cdp, resume), REBUILD);

  await driver.click('resume');
  const { tick } = await driver.untilResult();
  for (const id of ['replay', 'replay-pause']) await driver.click(id);
  const box = await driver.page.locator('[data-id="replay-timeline"]').boundingBox();
  if (!box) throw new Error('The replay has no timeline.');
  const jumps: number[] = [];
  for (const share of [0.93, 0.11, 0.56, 0.29, 0.78, 0.42, 0.67]) {
    const [x, y] = [box.x + box.width * share, box.y + 20];
    jumps.push(
      await timeOf(cdp, () => driver.page.mouse.click(x, y).then(() => driver.advance(1))),
    );
  }
  report(
    `slowest jump in ${Math.round(tick / seconds(1))} s of it, drawn`,
    Math.max(...jumps),
    JUMP,
  );
  await driver.page.close();
  return rows;
}
