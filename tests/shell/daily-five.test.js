import { expect, test } from 'vitest';
import { HOVER } from '../../examples/smallest.ts';
import { STAR_CATCHER } from '../../examples/star-catcher.ts';
import { GAMES } from '../../src/games/list.ts';
import { createDailySetup } from '../../src/games/setup.ts';
import {
  attemptAt,
  continueDaily,
  DailyRound,
  openDaily,
} from '../../src/shell/contests/daily-five.ts';
import { streakOf } from '../../src/shell/sharing/daily.ts';
import { choose, finish, KART, openVenue, play, ZOMBIE } from './support.js';

const MIDNIGHT = Date.parse('2026-12-26T00:00:00Z');
const MINUTE = 60_000;
const nextContest = (venue) => continueDaily(venue, openDaily(venue)).contest;

function venueAfter(rounds, at, options) {
  const venue = openVenue({}, options);
  for (const { id } of GAMES.slice(0, rounds))
    venue.store.addDaily(`2026-12-25/${id}`, { score: 10, speed: 100, at });
  return venue;
}

test('a day whose last round ended within the hour is finished for its own date', () => {
  const venue = venueAfter(3, MIDNIGHT - MINUTE);
  venue.world.time = MIDNIGHT + 58 * MINUTE;
  finish(nextContest(venue));
  venue.world.time += 59 * MINUTE;
  const { report } = finish(nextContest(venue));
  expect(choose(report, 'next')).toMatchObject({ to: 'daily-card', daily: { date: '2026-12-25' } });
  expect([openDaily(venue).date, streakOf(GAMES, venue.store.save, '2026-12-26')]).toEqual([
    '2026-12-26',
    1,
  ]);
});

test('after that hour the new day begins, and the old one is practice', () => {
  const venue = venueAfter(3, MIDNIGHT - MINUTE);
  venue.world.time = MIDNIGHT + 60 * MINUTE;
  expect(openDaily(venue).date).toBe('2026-12-26');
  const before = JSON.stringify(venue.store.save);
  const { report } = finish(continueDaily(venue, attemptAt(venue, '2026-12-25')).contest, 'novice');
  expect([report.record, JSON.stringify(venue.store.save)]).toEqual([
    expect.stringMatching(/^Practice: 1 of 5/),
    before,
  ]);
});

test('a title screen that outlasts its day plays it as practice, and offers today', () => {
  const venue = venueAfter(3, MIDNIGHT - MINUTE);
  const contest = nextContest(venue);
  venue.world.time = MIDNIGHT + 90 * MINUTE;
  expect(choose(contest.intro(), 'today').contest.round().date).toBe('2026-12-26');
  finish(contest);
  expect(Object.keys(venue.store.save.daily)).toHaveLength(3);
});

test('a tab that was left behind does not wind the one go back', () => {
  const venue = openVenue();
  const contest = nextContest(venue);
  const round = contest.round();
  for (const ticks of [600, 120]) contest.keep(round, play(round, 'expert', ticks));
  expect(contest.round().soFar.recording.ticks).toBe(600);
});

test('leaving a round gives no fresh go, even across midnight', () => {
  const venue = openVenue();
  venue.world.time = MIDNIGHT - MINUTE;
  const contest = nextContest(venue);
  const round = contest.round();
  contest.keep(round, play(round, 'expert', 300));
  expect(contest.restart(round)).toBeUndefined();

  const reloaded = openVenue(venue.items);
  reloaded.world.time = MIDNIGHT + MINUTE;
  const again = nextContest(reloaded);
  // Play carries on, so the small button only says from where.
  expect(again.intro().playLabel).toBe('Carry on');
  expect(again.intro().extras).toContainEqual(
    expect.objectContaining({ id: 'resume-run', text: '0:05', isUrgent: false }),
  );
  expect(again.round()).toMatchObject({ date: '2026-12-25', soFar: { recording: { ticks: 300 } } });
});

test('of one round finished in two tabs, the later result says that the first counts', () => {
  const first = openVenue();
  const [one, two] = [first, openVenue(first.items)].map(nextContest);
  const counted = finish(one, 'novice').score;
  const { report, score } = finish(two);
  expect(score).not.toBe(counted);
  expect(report.gap).toBe(
    `This go does not count: your first, ${counted.toLocaleString('en')}, does`,
  );
  expect(openVenue(first.items).store.save.daily['2026-12-25/zombie'].score).toBe(counted);
});

test.each([1, 7])('a kart race won before time runs out says so (seed %i)', (seed) => {
  const venue = openVenue();
  const contest = new DailyRound(venue, openDaily(venue), KART);
  const { report, played } = finish(contest, 'expert', {
    ...contest.round(),
    setup: createDailySetup(KART, seed),
  });
  expect([played.run.outcome.won, report.summary.headline]).toEqual([true, 'You win!']);
});

test("a round that time ends shows the game's own summary", () => {
  const venue = openVenue();
  const contest = new DailyRound(venue, openDaily(venue), ZOMBIE);
  const { report, played } = finish(contest, 'expert', {
    ...contest.round(),
    setup: createDailySetup(ZOMBIE, 2),
  });
  expect(played.run.tick).toBe(ZOMBIE.daily.limitTicks);
  expect(report.summary).toEqual(ZOMBIE.daily.timeUp(played.run.state, venue.t));
});

test.each([STAR_CATCHER, HOVER])('a sixth game, $id, is no part of the day', (sixth) => {
  const games = [...GAMES, sixth];
  const venue = venueAfter(5, 0, { games });
  expect(continueDaily(venue, openDaily(venue)).to).toBe('daily-card');
  expect(streakOf(games, venue.store.save, '2026-12-25')).toBe(1);
});
