// A small sweep. The full one is `npm run simulate`; see docs/games/speedway.md.
import { expect, test } from 'vitest';
import { median, playOut } from '../../../scripts/play-out.ts';
import { createSetup } from '../../../src/games/setup.ts';
import { SPEEDWAY } from '../../../src/games/speedway/index.ts';
import { RACE } from '../../../src/games/speedway/rules/tuning.ts';
import { drive } from './drive.js';

const sweep = (skill, runs) =>
  Array.from({ length: runs }, (_, run) =>
    playOut(SPEEDWAY, createSetup(SPEEDWAY, { seed: run + 1 }), skill),
  );

test('endless: the novice lasts 20 to 60 s, the expert twice as long, and every run ends', () => {
  const [novice, expert] = [sweep('novice', 25), sweep('expert', 7)];
  const lasts = (reports) => median(reports.map(({ seconds }) => seconds));
  expect(lasts(novice)).toBeGreaterThanOrEqual(20);
  expect(lasts(novice)).toBeLessThanOrEqual(60);
  expect(lasts(expert)).toBeGreaterThanOrEqual(2 * lasts(novice));
  expect([...novice, ...expert].filter(({ timedOut }) => timedOut)).toEqual([]);
});

test('race: the expert mostly earns extended play, and the novice seldom', () => {
  // The first flag settles it, so the extension itself is not played.
  const earns = (skill, seed) => {
    const state = SPEEDWAY.rules.create({ seed, mode: 'race' });
    drive(state, RACE.ticks, SPEEDWAY.createBot(skill, seed, 0));
    return state.race.extension === 'running';
  };
  const share = (skill, runs) =>
    Array.from({ length: runs }, (_, run) => earns(skill, run + 1)).filter(Boolean).length / runs;
  expect(share('expert', 12)).toBeGreaterThanOrEqual(0.7);
  expect(share('novice', 5)).toBeLessThanOrEqual(0.2);
});
