// A small sweep. The figures for 200 seeds come from `npm run simulate`.
import { expect, test } from 'vitest';
import { median, playOut } from '../../../scripts/play-out.ts';
import { KEY_MASTER } from '../../../src/games/key-master/index.ts';
import { createSetup } from '../../../src/games/setup.ts';

const sweep = (skill, runs) =>
  Array.from({ length: runs }, (_, run) =>
    playOut(KEY_MASTER, createSetup(KEY_MASTER, { seed: run + 1 }), skill),
  );
const count = (reports, figure) => reports.reduce((sum, report) => sum + Number(report[figure]), 0);

test('the expert always finishes, and the novice dies more, most of all at the top', () => {
  const [experts, novices] = [sweep('expert', 4), sweep('novice', 8)];
  const medianOf = (reports, figure) => median(reports.map((report) => report[figure]));
  expect(count(experts, 'won')).toBe(experts.length);
  expect(medianOf(experts, 'deaths')).toBeLessThanOrEqual(2);
  expect(medianOf(novices, 'deaths')).toBeGreaterThan(medianOf(experts, 'deaths'));
  expect(medianOf(novices, 'score')).toBeGreaterThan(medianOf(experts, 'score'));
  expect(count(novices, 'firstTry5')).toBeLessThan(count(novices, 'firstTry1'));
  for (const level of [1, 2, 3, 4, 5])
    expect(count(novices, `closeCalls${level}`)).toBeGreaterThan(0);
});
