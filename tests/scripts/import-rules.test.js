import { expect, test } from 'vitest';
import { importFaults } from '../../scripts/import-rules.ts';

const faultsOf = (imports) => importFaults(new Map(Object.entries(imports)));

test('a circle is named, and two ways to one file are no circle', () => {
  expect(faultsOf({ a: ['b', 'c'], b: ['d'], c: ['d'], d: [] })).toEqual([]);
  expect(faultsOf({ a: ['b'], b: ['c'], c: ['d'], d: ['b'] })).toEqual([
    'Import circle: b → c → d → b',
  ]);
});

test.each([
  ['flow', ['flow', 'screens', 'contests', 'ui', 'save']],
  ['screens', ['ui', 'save']],
  ['contests', ['contests', 'save']],
  ['ui', ['ui', 'save']],
])('%s may import only %j', (from, allowed) => {
  const passing = ['flow', 'screens', 'contests', 'ui', 'save'].filter(
    (to) => faultsOf({ [`src/shell/${from}/a.ts`]: [`src/shell/${to}/b.ts`] }).length === 0,
  );
  expect(passing).toEqual(allowed);
});

test('the overlay may import the shell, and only tests may import the overlay', () => {
  const dev = 'src/dev/bench.ts';
  expect(faultsOf({ [dev]: ['src/shell/cabinet.ts', 'src/main.ts', 'src/dev/take.ts'] })).toEqual(
    [],
  );
  expect(faultsOf({ 'tests/dev/bench.test.js': [dev] })).toEqual([]);
  for (const file of [
    'src/main.ts',
    'src/shell/cabinet.ts',
    'src/games/a/index.ts',
    'examples/a.ts',
  ]) {
    expect(faultsOf({ [file]: [dev] })).toEqual([
      `${file} imports ${dev}, which no build may hold.`,
    ]);
  }
});
