import type { Browser } from '@playwright/test';
import type { Game } from '../../src/games/game.ts';
import type { Flight } from '../drive/autopilot.ts';
import { Driver } from '../drive/driver.ts';
import { Flights } from '../drive/flights.ts';
import type { Site } from '../drive/site.ts';
import { median } from '../play-out.ts';
import type { Size } from '../shots/tour.ts';
import { costOf, medianOf, meter, ms, REPEATS, waitFrames, type Row } from './measure.ts';

const SMALL = { width: 960, height: 540 };
const LARGE = { width: 1920, height: 1080 };
const FRAMES = 60;
/** Drawn before measuring, so that caches are as full as they would be in play. */
const WARM_UP = 60;
const MAX_CLEARS = 4;
/** A 60 Hz display that drops one frame in a second still counts. */
const LEAST_FPS = 59;

async function clearingCost(browser: Browser, viewport: Size): Promise<number> {
  const page = await browser.newPage({ viewport });
  const cdp = await meter(page);
  await page.setContent(`<body style="margin:0"><canvas width=${viewport.width} height=${viewport.height}></canvas><script>
    const ctx = document.querySelector('canvas').getContext('2d', { alpha: false });
    requestAnimationFrame(function frame() { requestAnimationFrame(frame); ctx.fillRect(0, 0, 9999, 9999); });
  </script>`);
  const time = await medianOf(
    async () => (await costOf(cdp, () => page.evaluate(waitFrames, FRAMES))).task / FRAMES,
  );
  await page.close();
  return time;
}

async function sceneCost(
  driver: Driver,
  { frames, sceneAt }: Flight,
): Promise<{ task: number; fps: number }> {
  const { page } = driver;
  const cdp = await meter(page);
  const show = (from: number, to: number): Promise<number> =>
    page.evaluate((part) => autopilot.show(part), frames.slice(from, to));
  await page.evaluate((part) => autopilot.skip(part), frames.slice(0, sceneAt - WARM_UP));
  await show(sceneAt - WARM_UP, sceneAt);
  const [tasks, rates]: [number[], number[]] = [[], []];
  for (let from = sceneAt; from < frames.length; from += FRAMES) {
    const { task } = await costOf(cdp, async () =>
      rates.push((FRAMES * 1000) / (await show(from, from + FRAMES))),
    );
    tasks.push(task / FRAMES);
  }
  return { task: median(tasks), fps: median(rates) };
}

export async function benchScenes(
  browser: Browser,
  site: Site,
  games: readonly Game[],
): Promise<Row[]> {
  const flights = new Flights(site);
  const [smallClear, largeClear] = [
    await clearingCost(browser, SMALL),
    await clearingCost(browser, LARGE),
  ];
  const rows: Row[] = [];
  for (const game of games) {
    const driver = new Driver(await browser.newPage({ viewport: SMALL }));
    const flight = await flights.find(driver, game, FRAMES * REPEATS);
    await flights.start(driver, game, flight.seed);
    const small = await sceneCost(driver, flight);
    await driver.page.setViewportSize(LARGE);
    await flights.start(driver, game, flight.seed);
    const large = await sceneCost(driver, flight);
    await driver.page.close();
    rows.push(
      {
        measure: `${game.id} at 960×540`,
        result: `${ms(small.task)}, ${(small.task / smallClear).toFixed(1)}× clearing`,
        target: `≤ ${MAX_CLEARS}× ${ms(smallClear)}`,
        met: small.task <= smallClear * MAX_CLEARS,
      },
      {
        measure: '  at 1920×1080',
        result: `${large.fps.toFixed(0)} fps, ${ms(large.task)}`,
        target: `60 fps (clearing ${ms(largeClear)})`,
        met: large.fps >= LEAST_FPS,
      },
    );
  }
  return rows;
}
