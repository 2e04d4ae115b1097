// A cheap phone, and the page on it.
import type { Browser } from '@playwright/test';
import { bundle } from '../bundle.ts';
import type { Flight } from '../drive/autopilot.ts';
import { Driver } from '../drive/driver.ts';
import type * as inPage from './in-page.ts';

declare global {
  const realTime: typeof inPage;
}

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3 };
const SLOWDOWN = 4;

export type Frames = Flight['frames'];

/** So many frames in which no key is touched. */
export const idle = (count: number): Frames => Array.from({ length: count }, () => []);

/** Hands out phones that have never seen the page. */
export class Phones {
  private readonly script = bundle(new URL('in-page.ts', import.meta.url), 'realTime');

  constructor(readonly browser: Browser) {}

  async use<Result>(work: (driver: Driver) => Promise<Result>): Promise<Result> {
    const page = await this.browser.newPage(PHONE);
    await page.addInitScript(await this.script);
    return work(new Driver(page)).finally(() => page.close());
  }
}

/** Slowing a page takes a core of its own, so it is done only while measuring. */
export async function slowed<Result>(driver: Driver, work: () => Promise<Result>): Promise<Result> {
  const cdp = await driver.cdp();
  await cdp.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return work().finally(() => cdp.send('Emulation.setCPUThrottlingRate', { rate: 1 }));
}

/** The milliseconds of each frame that was shown, after the first `lead` ticks. */
export function race(driver: Driver, frames: Frames, lead = 0): Promise<number[]> {
  const parts = { before: frames.slice(0, lead), measured: frames.slice(lead) };
  return slowed(driver, () =>
    driver.page.evaluate(async ({ before, measured }) => {
      await realTime.race(before);
      return realTime.race(measured);
    }, parts),
  );
}

export function skip({ page }: Driver, frames: Frames): Promise<void> {
  return page.evaluate((part) => autopilot.skip(part), frames);
}

/** Canvas pixels to a CSS px. */
export function ratioOf({ page }: Driver): Promise<number> {
  return page.evaluate(() => (document.querySelector('canvas')?.width ?? NaN) / innerWidth);
}
