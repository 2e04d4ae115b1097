import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.ts';

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  forbidOnly: true,
  // One more than CI's cores, since a test often waits for the browser's next frame.
  workers: 3,
  // Only guards against hangs: the tests run on a fake clock, and none is timed.
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    launchOptions: launchOptions(
      // Nobody listens, and the usual buffer wakes three threads a hundred times a second.
      '--audio-buffer-size=8192',
      // A page lives too briefly to repay V8's last compiler or its helper threads.
      '--js-flags=--no-turbofan --single-threaded-gc',
    ),
    viewport: { width: 960, height: 540 },
  },
});
