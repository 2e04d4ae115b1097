import { test as base, expect } from '@playwright/test';
import { Driver } from '../../../scripts/drive/driver.ts';
import { serveSite } from '../../../scripts/drive/site.ts';
import { clipCanvases, unplugSpeaker } from './savings.js';

export { byKeys, byTouch, playAsBot } from '../../../scripts/drive/bot-hands.ts';
export { expect };

/** For `test.use`. */
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };

/**
 * `site` gives addresses and `cabinet` is a `Driver`: `await cabinet.open(site.gameUrl('game=ID'))`,
 * or `site.hostUrl(…)` for a cross-site frame. Any error in the page fails the test, unless the
 * test takes it out of `errors`. Canvases stay blank unless the test's title has `@pixels`.
 */
export const test = base.extend({
  browser: [
    async ({ browser }, use) => {
      browser.on('context', (context) => {
        context.addInitScript(unplugSpeaker);
        if (!base.info().tags.includes('@pixels')) context.addInitScript(clipCanvases);
      });
      await use(browser);
    },
    { scope: 'worker' },
  ],
  site: [
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      site.close();
    },
    { scope: 'worker' },
  ],
  errors: [
    async ({ context }, use) => {
      const errors = [];
      context.on('weberror', (error) => errors.push(error.error().message));
      context.on('console', (message) => {
        // Chromium logs each feature that a host denies, though the page handles the refusal.
        const isDenial = message.text().startsWith('Permissions policy violation');
        if (message.type() === 'error' && !isDenial) errors.push(message.text());
      });
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
  cabinet: async ({ page }, use) => {
    await use(new Driver(page));
  },
});
