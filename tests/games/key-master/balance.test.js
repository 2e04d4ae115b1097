// A small sweep. The figures for 200 seeds come from `npm run simulate`.
import { expect, test } from 'vitest';
import { median, playOut } from '../../../scripts/play-out.ts';
import { KEY_MASTER } from '../../../src/games/key-master/index.ts';
import { Run } from '../../../src/games/run.ts';
import { createSetup } from '../../../src/games/setup.ts';
import { IDLE } from '../../../src/sim/command.ts';

const sweep = (skill, runs, mode) =>
  Array.from({ length: runs }, (_, run) =>
    playOut(KEY_MASTER, createSetup(KEY_MASTER, { seed: run + 1, mode }), skill),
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

test('in the gauntlet every run ends, and skill climbs higher and scores more', () => {
  const [novices, experts] = [sweep('novice', 3, 'gauntlet'), sweep('expert', 3, 'gauntlet')];
  expect(count([...novices, ...experts], 'timedOut')).toBe(0);
  expect(count(experts, 'floor')).toBeGreaterThan(count(novices, 'floor'));
  expect(count(experts, 'score')).toBeGreaterThan(2 * count(novices, 'score'));
});

test.each([
  ['classic', 'classic', undefined, KEY_MASTER.modes[0].medals[0]],
  ['the daily round', 'classic', KEY_MASTER.daily.limitTicks, Infinity],
  ['gauntlet', 'gauntlet', undefined, Infinity],
])('with no input, %s earns no medal on any of 20 seeds', (_, mode, limitTicks, bronzeTime) => {
  for (let seed = 1; seed <= 20; seed++) {
    const run = new Run(
      KEY_MASTER,
      createSetup(KEY_MASTER, { seed, mode }),
      () => IDLE,
      limitTicks,
    );
    // Classic never ends by itself, but once its clock is past bronze no medal is left to win.
    while (!run.outcome && run.score <= bronzeTime) run.step();
    expect(run.outcome).toEqual(
      bronzeTime < Infinity ? undefined : expect.objectContaining({ won: false, score: 0 }),
    );
  }
});
