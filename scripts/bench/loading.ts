import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import { GAMES } from '../../src/games/list.ts';
import { BUILT_PAGE } from '../drive/site.ts';
import { medianOf, type Row } from './measure.ts';
import { peerPage } from './peer-pages.ts';

const MAX_KB = 320;
const MOST_OF_PHASER = 0.8;
const SLOW_LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 7.5e5 / 8,
};
/** Set once the menu has been through a whole frame, as Phaser's page sets it on its first. */
const WATCH_MENU = `requestAnimationFrame(function watch() {
  if (window.cabinet?.snapshot().screen !== 'menu') requestAnimationFrame(watch);
  else requestAnimationFrame(() => setTimeout(() => (window.firstFrame = performance.now())));
});`;

/** After a slow start the posters follow the menu, at worst one a frame. */
const AWAIT_POSTERS = `(async () => {
  while (document.querySelector('[aria-busy]')) await new Promise(requestAnimationFrame);
  for (let frame = 0; frame < ${GAMES.length + 2}; frame++) await new Promise(requestAnimationFrame);
  return performance.now();
})()`;

/** Milliseconds from asking for the page until its menu is complete. */
export const postersOf = (page: Page): Promise<number> => page.evaluate<number>(AWAIT_POSTERS);

/** Milliseconds from asking for a page to the end of its first frame. */
export async function firstFrameOf(page: Page, url: string): Promise<number> {
  await page.addInitScript(WATCH_MENU);
  await page.goto(url);
  return Number(await (await page.waitForFunction('window.firstFrame')).jsonValue());
}

async function secondsTo(
  browser: Browser,
  zipped: Buffer,
  last?: typeof postersOf,
): Promise<number> {
  const server = createServer((_, response) => {
    response
      .writeHead(200, { 'Content-Type': 'text/html', 'Content-Encoding': 'gzip' })
      .end(zipped);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const seconds = await medianOf(async () => {
    const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('Network.enable');
    await cdp.send('Network.emulateNetworkConditions', SLOW_LINE);
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    const firstFrame = await firstFrameOf(page, url);
    const time = (await last?.(page)) ?? firstFrame;
    await page.close();
    return time / 1000;
  }, 3);
  server.close();
  return seconds;
}

export async function benchLoading(browser: Browser): Promise<Row[]> {
  const ours = gzipSync(await readFile(BUILT_PAGE), { level: 9 });
  const phaser = gzipSync(await peerPage('Phaser', 1), { level: 9 });
  const ourTime = await secondsTo(browser, ours);
  const postersTime = await secondsTo(browser, ours, postersOf);
  const phaserTime = await secondsTo(browser, phaser);
  const kb = ({ length }: Buffer): string => `${Math.round(length / 1000)} KB`;
  return [
    {
      measure: 'The page, gzip',
      result: `${kb(ours)} (Phaser page ${kb(phaser)})`,
      target: `≤ ${MAX_KB} KB`,
      met: ours.length <= MAX_KB * 1000,
    },
    {
      measure: 'The menu on 1.6 Mbit/s',
      result: `${ourTime.toFixed(2)} s, ${(ourTime / phaserTime).toFixed(2)} of Phaser's`,
      target: `${MOST_OF_PHASER} of Phaser's ${phaserTime.toFixed(2)} s`,
      met: ourTime <= phaserTime * MOST_OF_PHASER,
    },
    { measure: '… with its posters', result: `${postersTime.toFixed(2)} s`, target: '', met: true },
  ];
}
