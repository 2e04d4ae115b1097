// How long the phone waits for the menu, and how much memory the page takes there.
import { readFile } from 'node:fs/promises';
import type { Browser } from '@playwright/test';
import { GAMES } from '../../src/games/list.ts';
import { seconds } from '../../src/sim/time.ts';
import type { Driver } from '../drive/driver.ts';
import type { Site } from '../drive/site.ts';
import { median } from '../play-out.ts';
import { BASELINE } from './baseline.ts';
import { firstFrameOf, postersOf } from './loading.ts';
import type { Builds, Row } from './measure.ts';
import { idle, race, slowed, type Phones } from './phone.ts';

/** Shares of the baseline's. */
const MOST = { startUp: 0.5, memory: 0.6 };

function shareRow(measure: string, now: number, before: number, unit: string, most: number): Row {
  return {
    measure: `Phone: ${measure}`,
    result: `${now.toFixed(0)} ${unit}, ${(now / before).toFixed(2)} of it`,
    baseline: `${before.toFixed(0)} ${unit}`,
    target: `${most} of ${BASELINE}`,
    met: now <= before * most,
  };
}

export async function benchStartUp(phones: Phones, { now, before }: Builds): Promise<Row[]> {
  const once = (site: Site): Promise<{ menu: number; posters: number }> =>
    phones.use((driver) =>
      slowed(driver, async () => ({
        menu: await firstFrameOf(driver.page, site.gameUrl()),
        posters: site === now ? await postersOf(driver.page) : NaN,
      })),
    );
  // By turns, so that a busy moment of the machine's falls on both.
  const pairs = [];
  for (let pair = 0; pair < 3; pair++)
    pairs.push({ ...(await once(now)), was: (await once(before)).menu });
  const [menu = 0, posters = 0, was = 0] = [
    pairs.map((one) => one.menu),
    pairs.map((one) => one.posters),
    pairs.map((one) => one.was),
  ].map(median);
  return [
    shareRow('start-up', menu, was, 'ms', MOST.startUp),
    { measure: '… with its posters', result: `${posters.toFixed(0)} ms`, target: '', met: true },
  ];
}

/** The private memory of the largest renderer, which is the one page that is open. */
async function megabytesOf(browser: Browser, driver: Driver): Promise<number> {
  await (await driver.cdp()).send('HeapProfiler.collectGarbage');
  const cdp = await browser.newBrowserCDPSession();
  const { processInfo } = await cdp.send('SystemInfo.getProcessInfo');
  await cdp.detach();
  let most = 0;
  for (const { id } of processInfo.filter(({ type }) => type === 'renderer')) {
    // A closed page's renderer can be gone by now.
    const status = await readFile(`/proc/${id}/status`, 'utf8').catch(() => '');
    most = Math.max(most, Number(/RssAnon:\s*(\d+)/.exec(status)?.[1] ?? 0) / 1024);
  }
  if (most === 0) throw new Error('Memory is read from /proc, which only Linux has.');
  return most;
}

export async function benchMemory(phones: Phones, builds: Builds): Promise<Row[]> {
  const blank = await phones.use((driver) => megabytesOf(phones.browser, driver));
  const measure = (site: Site): Promise<{ menu: number; toured: number }> =>
    phones.use(async (driver) => {
      const held = async (): Promise<number> => {
        await race(driver, idle(seconds(2.5)));
        return (await megabytesOf(phones.browser, driver)) - blank;
      };
      await driver.open(site.gameUrl());
      const menu = await held();
      for (const { id } of [...GAMES, ...GAMES]) {
        for (const button of [`game-${id}`, 'play']) {
          await driver.click(button);
          await race(driver, idle(seconds(0.6)));
        }
        await driver.advance(seconds(2));
        await driver.click('pause');
        await driver.click('menu');
        await driver.untilUnwound();
      }
      return { menu, toured: await held() };
    });
  const [now, before] = [await measure(builds.now), await measure(builds.before)];
  const over = `over a blank page's ${blank.toFixed(0)} MB`;
  return [
    shareRow(`memory at the menu, ${over}`, now.menu, before.menu, 'MB', MOST.memory),
    shareRow('memory after two tours', now.toured, before.toured, 'MB', MOST.memory),
  ];
}
