// A small sweep. The full one is `npm run simulate`; see docs/games/speedway.md.
import { expect, test } from 'vitest';
import { median, playOut } from '../../../scripts/play-out.ts';
import { createSetup } from '../../../src/games/setup.ts';
import { SPEEDWAY } from '../../../src/games/speedway/index.ts';

const sweep = (mode, skill, runs) =>
  Array.from({ length: runs }, (_, run) =>
    playOut(SPEEDWAY, createSetup(SPEEDWAY, { seed: run + 1, mode }), skill),
  );

test('endless: the novice lasts 20 to 60 s, the expert twice as long, and every run ends', () => {
  const [novice, expert] = [sweep('endless', 'novice', 25), sweep('endless', 'expert', 7)];
  const lasts = (reports) => median(reports.map(({ seconds }) => seconds));
  expect(lasts(novice)).toBeGreaterThanOrEqual(20);
  expect(lasts(novice)).toBeLessThanOrEqual(60);
  expect(lasts(expert)).toBeGreaterThanOrEqual(2 * lasts(novice));
  expect([...novice, ...expert].filter(({ timedOut }) => timedOut)).toEqual([]);
});

test('race: the expert mostly earns extended play, and the novice seldom', () => {
  const share = (reports) => reports.filter(({ extended }) => extended).length / reports.length;
  expect(share(sweep('race', 'expert', 4))).toBeGreaterThanOrEqual(0.7);
  expect(share(sweep('race', 'novice', 5))).toBeLessThanOrEqual(0.2);
});
