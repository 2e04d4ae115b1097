import type { CDPSession, Page } from '@playwright/test';
import type { Site } from '../drive/site.ts';
import { median } from '../play-out.ts';

/** One line of the report. */
export interface Row {
  readonly measure: string;
  readonly result: string;
  /** The baseline's result, where it is measured too. */
  readonly baseline?: string;
  readonly target: string;
  readonly met: boolean;
}

/** The present page and the baseline's. */
export interface Builds {
  readonly now: Site;
  readonly before: Site;
}

export const REPEATS = 5;

export async function medianOf(
  measure: () => Promise<number> | number,
  repeats = REPEATS,
): Promise<number> {
  const results: number[] = [];
  for (let repeat = 0; repeat < repeats; repeat++) results.push(await measure());
  return median(results);
}

export async function meter(page: Page): Promise<CDPSession> {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Performance.enable');
  return cdp;
}

/** The milliseconds that the page's main thread spends during `work`: in all, and in script. */
export async function costOf(
  cdp: CDPSession,
  work: () => Promise<unknown>,
): Promise<{ task: number; script: number }> {
  const read = async (): Promise<Map<string, number>> => {
    const { metrics } = await cdp.send('Performance.getMetrics');
    return new Map(metrics.map(({ name, value }) => [name, value * 1000]));
  };
  const before = await read();
  await work();
  const after = await read();
  const spent = (name: string): number => (after.get(name) ?? NaN) - (before.get(name) ?? NaN);
  return { task: spent('TaskDuration'), script: spent('ScriptDuration') };
}

/** Runs in a page: resolves after so many of the display's frames. */
export async function waitFrames(count: number): Promise<void> {
  for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
}

export const ms = (value: number): string => `${value.toFixed(2)} ms`;
