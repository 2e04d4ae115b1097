import { defineConfig } from 'vitest/config';

const RULES = ['tests/sim/**/*.test.js', 'tests/games/**/*.test.js'];
/** These play long runs for other reasons, and counting lines would double their time. */
const LONG = ['tests/games/**/{contract,broken-games,medals,legibility,results,*view}.test.js'];
const TEMPLATE = 'scripts/new-game/template/tests/*.test.js';

const project = (test) => ({ extends: true, test });

export default defineConfig({
  test: {
    projects: [
      project({ name: 'rules', include: RULES, exclude: LONG }),
      project({ name: 'rest', include: [...LONG, 'tests/!(sim|games)/**/*.test.js', TEMPLATE] }),
    ],
    maxWorkers: '100%',
    // No module holds state, and loading the games afresh for every file takes longer than the tests.
    isolate: false,
    execArgv: ['--import', new URL('tests/support/load-typescript.js', import.meta.url).href],
    server: { deps: { external: [/\.ts$/] } },
    // Vitest cannot see what imports a file that Node loads.
    forceRerunTriggers: ['**/*.ts'],
    // Only a guard against hangs: no test is timed.
    testTimeout: 300_000,
    coverage: {
      provider: 'custom',
      customProviderModule: 'tests/support/coverage.js',
      include: ['src/sim/**/*.ts', 'src/games/*/rules/**/*.ts'],
      reporter: ['text-summary'],
      thresholds: { lines: 95 },
    },
  },
});
