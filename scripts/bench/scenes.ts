import type { Browser } from '@playwright/test';
import type { Game } from '../../src/games/game.ts';
import type { Flight } from '../drive/autopilot.ts';
import { Driver } from '../drive/driver.ts';
import { Flights } from '../drive/flights.ts';
import type { Site } from '../drive/site.ts';
import { median } from '../play-out.ts';
import {
  costOf,
  medianOf,
  meter,
  ms,
  REPEATS,
  waitFrames,
  type Builds,
  type Row,
} from './measure.ts';

/** At this size there is only one resolution, the full one. */
const VIEWPORT = { width: 960, height: 540 };
const FRAMES = 30;
/** Drawn before measuring, so that caches are as full as they would be in play. */
const WARM_UP = 45;
const MAX_CLEARS = 4;

async function clearingCost(browser: Browser): Promise<number> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  const cdp = await meter(page);
  await page.setContent(`<body style="margin:0"><canvas width=${VIEWPORT.width} height=${VIEWPORT.height}></canvas><script>
    const ctx = document.querySelector('canvas').getContext('2d', { alpha: false });
    requestAnimationFrame(function frame() { requestAnimationFrame(frame); ctx.fillRect(0, 0, 9999, 9999); });
  </script>`);
  const time = await medianOf(
    async () => (await costOf(cdp, () => page.evaluate(waitFrames, FRAMES))).task / FRAMES,
  );
  await page.close();
  return time;
}

async function sceneCost(driver: Driver, { frames, sceneAt }: Flight): Promise<number> {
  const { page } = driver;
  const cdp = await meter(page);
  const show = (from: number, to: number): Promise<number> =>
    page.evaluate((part) => autopilot.show(part), frames.slice(from, to));
  await page.evaluate((part) => autopilot.skip(part), frames.slice(0, sceneAt - WARM_UP));
  await show(sceneAt - WARM_UP, sceneAt);
  const tasks: number[] = [];
  for (let from = sceneAt; from < frames.length; from += FRAMES)
    tasks.push((await costOf(cdp, () => show(from, from + FRAMES))).task / FRAMES);
  return median(tasks);
}

/** The main thread's time for a frame of each game's busiest scene. */
export async function benchScenes(
  browser: Browser,
  { now, before }: Builds,
  games: readonly Game[],
): Promise<Row[]> {
  const flights = new Flights(now);
  const rows: Row[] = [];
  for (const game of games) {
    const driver = new Driver(await browser.newPage({ viewport: VIEWPORT }));
    const flight = await flights.find(driver, game, FRAMES * REPEATS);
    const measure = async (site: Site): Promise<number> => {
      await flights.open(driver, site.gameUrl(`game=${game.id}&seed=${flight.seed}`));
      await driver.press('Enter');
      return sceneCost(driver, flight);
    };
    const first = await clearingCost(browser);
    const [time, baseline] = [await measure(now), await measure(before)];
    await driver.page.close();
    // One slow clear would flatter every scene.
    const clear = Math.min(first, await clearingCost(browser));
    const inWords = (cost: number): string => `${ms(cost)}, ${(cost / clear).toFixed(1)} clears`;
    rows.push({
      measure: `960×540: ${game.title}`,
      result: inWords(time),
      baseline: inWords(baseline),
      target: `${MAX_CLEARS} clears of ${ms(clear)}`,
      met: time <= clear * MAX_CLEARS,
    });
  }
  return rows;
}
