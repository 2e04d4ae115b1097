import { parseArgs } from 'node:util';
import { MAX_SEED } from '../src/sim/random.ts';
import { runCommand, wholeNumber } from './command-line.ts';
import { Driver } from './drive/driver.ts';
import { monkey } from './drive/monkey.ts';
import { withBrowser } from './drive/site.ts';

await runCommand('Usage: npm run monkey -- [--events N] [--seed N]', async () => {
  const { values } = parseArgs({
    options: {
      events: { type: 'string', default: '20000' },
      seed: { type: 'string', default: '1' },
    },
  });
  const events = wholeNumber('--events', values.events, 1, 1_000_000);
  const seed = wholeNumber('--seed', values.seed, 0, MAX_SEED);
  await withBrowser(async (browser, site) => {
    const page = await browser.newPage({ viewport: { width: 640, height: 360 }, hasTouch: true });
    const errors: string[] = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    const driver = new Driver(page);
    await driver.open(site.gameUrl());
    const screens = await monkey(driver, seed, events);
    if (errors.length > 0) throw new Error(errors.join('\n'));
    console.log(`${events} events from seed ${seed}: no error, dead end or lost record.`);
    console.log(`Screens reached: ${screens.join(', ')}.`);
  });
});
