import type { Browser } from '@playwright/test';
import { costOf, medianOf, meter, ms, waitFrames, type Row } from './measure.ts';
import { LIBRARIES, peerPage, type Library } from './peer-pages.ts';

const FRAMES = 60;
const MAX_OVERHEAD = 1.3;

async function scriptPerFrame(browser: Browser, library: Library, count: number): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 960, height: 540 } });
  const cdp = await meter(page);
  await page.setContent(await peerPage(library, count));
  await page.waitForFunction('window.firstFrame');
  await page.evaluate(waitFrames, FRAMES);
  const time = await medianOf(
    async () => (await costOf(cdp, () => page.evaluate(waitFrames, FRAMES))).script / FRAMES,
  );
  await page.close();
  return time;
}

export async function benchSprites(browser: Browser): Promise<Row[]> {
  const rows: Row[] = [];
  for (const count of [200, 2000]) {
    const times: number[] = [];
    for (const library of LIBRARIES) times.push(await scriptPerFrame(browser, library, count));
    const [bare = NaN, ours = NaN, ...engines] = times;
    rows.push(
      {
        measure: `${count} sprites, script`,
        result: `${ms(ours)}, ${(ours / bare).toFixed(2)}× bare`,
        target: `≤ ${MAX_OVERHEAD}× ${ms(bare)}`,
        met: ours <= bare * MAX_OVERHEAD,
      },
      ...engines.map((time, index) => ({
        measure: `  against ${LIBRARIES[index + 2] ?? ''}`,
        result: ms(ours),
        target: `< ${ms(time)}`,
        met: ours < time,
      })),
    );
  }
  return rows;
}
