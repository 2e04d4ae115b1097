import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.js'],
    maxWorkers: '100%',
    // No module holds state, and loading the games afresh for every file takes longer than the tests.
    isolate: false,
    // Only a guard against hangs: no test is timed.
    testTimeout: 120_000,
    coverage: {
      include: ['src/sim/**', 'src/games/*/rules/**'],
      reporter: ['text-summary'],
      thresholds: { lines: 95 },
    },
  },
});
