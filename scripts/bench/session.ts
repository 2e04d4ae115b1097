// Measures of the whole page over time: latency, idleness and memory.
import type { Browser } from '@playwright/test';
import type { Game } from '../../src/games/game.ts';
import { GAMES } from '../../src/games/list.ts';
import { hashState } from '../../src/sim/hash.ts';
import { itemAt } from '../../src/sim/list.ts';
import { seconds } from '../../src/sim/time.ts';
import { Driver } from '../drive/driver.ts';
import type { Site } from '../drive/site.ts';
import { untouchedState } from '../play-out.ts';
import type { Row } from './measure.ts';

const MINUTES = 30;
const LEAST_SCREEN_CHANGES = 200;
const MAX_GROWTH_MB = 2;
/** Past every game's opening card, and before anything can end its run. */
const UNDER_WAY = seconds(4);

/** Ticks from pressing a game's keys until its state differs from an untouched run's. */
async function latencyOf(driver: Driver, site: Site, game: Game): Promise<number> {
  await driver.open(site.gameUrl(`game=${game.id}&seed=1`));
  await driver.press('Enter');
  const { tick: start } = await driver.until(({ tick }) => tick >= UNDER_WAY);
  await driver.hold(...itemAt(game.controls.actions, 0).keys.slice(0, 1));
  const isChanged = (state: unknown, tick: number): boolean =>
    hashState(state) !== hashState(untouchedState(game, 1, tick));
  const changed = await driver.until(({ state, tick }) => isChanged(state, tick), 1, seconds(2));
  await driver.hold();
  return changed.tick - start;
}

/** Frames drawn in two seconds of pause, and two of being hidden. */
async function idleFrames(driver: Driver): Promise<number> {
  await driver.press('KeyP');
  await driver.advance(5);
  await driver.page.evaluate(`window.drawn = 0;
    document.querySelector('canvas').getContext('2d').setTransform = () => window.drawn++;`);
  await driver.advance(seconds(2));
  await driver.page.evaluate(
    "Object.defineProperty(document, 'visibilityState', { value: 'hidden', configurable: true })",
  );
  await driver.click('menu');
  await driver.advance(seconds(2));
  return Number(await driver.page.evaluate('window.drawn'));
}

/** Each minute visits all five games for twelve seconds, so the first is a fair baseline. */
async function heapGrowth(
  driver: Driver,
  site: Site,
): Promise<{ first: number; last: number; changes: number }> {
  const cdp = await driver.cdp();
  const heaps: number[] = [];
  let changes = 0;
  await driver.open(site.gameUrl());
  for (let minute = 0; minute < MINUTES; minute++) {
    for (const game of GAMES) {
      for (const id of [`game-${game.id}`, 'play']) await driver.click(id);
      const { outcome } = await driver.advance(seconds(60 / GAMES.length));
      await (outcome ? driver.untilResult() : driver.click('pause'));
      await driver.click('menu');
      changes += 4;
    }
    await cdp.send('HeapProfiler.collectGarbage');
    heaps.push((await cdp.send('Runtime.getHeapUsage')).usedSize / 1e6);
  }
  return { first: itemAt(heaps, 0), last: itemAt(heaps, MINUTES - 1), changes };
}

export async function benchSession(browser: Browser, site: Site): Promise<Row[]> {
  const driver = new Driver(await browser.newPage({ viewport: { width: 480, height: 270 } }));
  const latencies: number[] = [];
  for (const game of GAMES) latencies.push(await latencyOf(driver, site, game));
  const drawn = await idleFrames(driver);
  const { first, last, changes } = await heapGrowth(driver, site);
  await driver.page.close();
  return [
    {
      measure: 'press to changed state',
      result: `${latencies.join(', ')} ticks`,
      target: '1 tick',
      met: latencies.every((ticks) => ticks === 1),
    },
    { measure: 'paused or hidden', result: `${drawn} draws`, target: 'none', met: drawn === 0 },
    {
      measure: `heap, ${MINUTES} min, ${changes} screens`,
      result: `${first.toFixed(2)} → ${last.toFixed(2)} MB`,
      target: `≤ +${MAX_GROWTH_MB} MB`,
      met: last - first <= MAX_GROWTH_MB && changes >= LEAST_SCREEN_CHANGES,
    },
  ];
}
