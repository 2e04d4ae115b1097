import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.ts';

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Only guards against hangs: the tests run on a fake clock, and none is timed.
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    // Nobody listens, and the usual buffer wakes three threads a hundred times a second.
    launchOptions: launchOptions('--audio-buffer-size=8192'),
    viewport: { width: 960, height: 540 },
  },
});
