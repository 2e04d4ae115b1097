import { expect, test } from 'vitest';
import { median, playOut } from '../../../scripts/play-out.ts';
import { ZOMBIE } from '../../../src/games/zombie/index.ts';
import { SKILLS } from '../../../src/sim/skill.ts';
import { seconds } from '../../../src/sim/time.ts';
import { setupOf } from './support.js';

const sweep = (mode, skill, runs, limitTicks) =>
  Array.from({ length: runs }, (_, run) =>
    playOut(ZOMBIE, setupOf(mode, run + 1), skill, limitTicks),
  );
const share = (reports, holds) => reports.filter(holds).length / reports.length;

test('the novice bot makes two escapes but does not see dawn', () => {
  const reports = sweep('night', 'novice', 50);
  expect(share(reports, ({ escapes }) => escapes >= 2)).toBeGreaterThanOrEqual(0.8);
  expect(share(reports, ({ won }) => won)).toBeLessThan(0.1);
});

test('the expert bot usually sees dawn, in 90 to 240 seconds', () => {
  const reports = sweep('night', 'expert', 50);
  const wins = reports.filter(({ won }) => won);
  expect(wins.length / reports.length).toBeGreaterThanOrEqual(0.5);
  expect(wins.length / reports.length).toBeLessThanOrEqual(0.95);
  expect(share(wins, ({ ticks }) => ticks >= seconds(90) && ticks <= seconds(240))).toBe(1);
});

test.each([
  ...ZOMBIE.modes.map(({ id, medals }) => [id, id, medals, undefined]),
  ['daily', ZOMBIE.daily.mode, ZOMBIE.daily.medals, ZOMBIE.daily.limitTicks],
])("%s medals lie within a fifth of the three bots' medians", (_, mode, medals, limitTicks) => {
  SKILLS.forEach((skill, place) => {
    const typical = median(sweep(mode, skill, 21, limitTicks).map(({ score }) => score));
    expect(Math.abs(typical / medals[place] - 1)).toBeLessThan(0.2);
  });
});
