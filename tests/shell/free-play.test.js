import { describe, expect, test } from 'vitest';
import { stepAt } from '../../src/shell/contests/arrivals.ts';
import { FreePlay } from '../../src/shell/contests/free-play.ts';
import { hashState } from '../../src/sim/hash.ts';
import { choose, finish, idsOf, KART, openVenue, play, SPEEDWAY, ZOMBIE } from './support.js';

const CLASSIC = 'zombie/classic/-/100';
const classic = (venue, seed) => new FreePlay(venue, ZOMBIE, { mode: 'classic', seed });

describe('what counts', () => {
  test('a win is a record with its run, and says whether its seed was known', () => {
    const venue = openVenue();
    const first = finish(classic(venue, 7), 'regular');
    const second = finish(classic(venue), 'expert');
    const entries = venue.store.save.records[CLASSIC];
    expect(entries).toMatchObject([
      { score: second.score, known: false },
      { score: first.score, seed: 7, known: true },
    ]);
    expect(second.report).toMatchObject({ record: 'New best!', isTriumph: true, medal: 'silver' });
    expect(venue.store.runs.recordRun(CLASSIC, entries[1]).tape.recording.ticks).toBe(
      first.played.run.tick,
    );
    expect(venue.store.save.recent[CLASSIC].map(({ score }) => score)).toEqual([
      first.score,
      second.score,
    ]);
  });

  test('a loss in a mode that ranks wins shows no time, and stores nothing', () => {
    const venue = openVenue();
    expect(finish(classic(venue)).report).toMatchObject({
      score: '',
      medal: undefined,
      goal: 'Only a win sets a record',
    });
    expect(venue.store.save.records).toEqual({});
  });

  test('changed options set no record and offer no challenge', () => {
    const venue = openVenue();
    const contest = new FreePlay(venue, KART, { mode: 'time-trial', seed: 1 });
    const { rules } = choose(contest.intro(), 'game-options');
    rules
      .pickers()
      .find(({ id }) => id === 'option-laps')
      .choose('1');
    const { report } = finish(contest, 'expert');
    expect(report.record).toBe('Records count at the default options only');
    expect(idsOf(report.others)).not.toContain('challenge');
    expect([venue.store.save.records, contest.address().seed]).toEqual([{}, undefined]);
  });

  test('a slowed run has a board of its own, and the title still shows the other, marked', () => {
    const venue = openVenue();
    finish(classic(venue), 'expert');
    venue.store.set('speed', 70);
    expect(classic(venue).intro().target).toMatchObject({
      label: 'Your best at 70% speed',
      note: expect.stringMatching(/^Best at 100% speed: [\d.]+ s$/),
    });
    expect(finish(classic(venue), 'regular').report.record).toBe('New best at 70% speed!');
  });
});

describe('an address', () => {
  const CHOICES = {
    'bumper-kart/mode': 'cup',
    'bumper-kart/track': 'dock',
    'bumper-kart/option/laps': '7',
  };
  const picky = () =>
    openVenue({ 'jam-cabinet': JSON.stringify({ version: 1, choices: CHOICES }) });

  test.each([undefined, 'ice-rink'])('with a seed is one run for everyone (track %s)', (track) => {
    const address = { game: 'bumper-kart', mode: 'race', seed: '5', track };
    const [own, other] = [picky(), openVenue()].map((venue) => stepAt(venue, address).contest);
    expect(own.round().setup).toEqual(other.round().setup);
    expect(own.address()).toEqual({ ...address, track: track ?? 'fairground' });
  });

  test.each([
    [
      { game: 'bumper-kart', mode: 'race', track: 'moon' },
      'Bumper Kart has no track called "moon".',
    ],
    [{ daily: '2026-12-26' }, 'The Daily Five of 26 Dec 2026 has not begun yet.'],
    [{ daily: '2026-02-30' }, 'A date is like 2026-12-25'],
  ])('that is wrong names its cause (%#)', (address, cause) => {
    expect(() => stepAt(openVenue(), address)).toThrow(cause);
  });
});

describe('a rival', () => {
  test('stays through Restart, the title and a reload, and the result gives the gap', () => {
    const venue = openVenue();
    const contest = classic(venue);
    const first = finish(contest, 'expert');
    const { round } = choose(first.report, 'same-seed');
    const rounds = [
      round,
      contest.restart(round).choose().round,
      contest.leave().contest.round(),
      classic(openVenue(venue.items)).round(),
    ];
    for (const { setup, rival, known } of rounds)
      expect([setup.seed, rival.score, known]).toEqual([first.round.setup.seed, first.score, true]);

    const { report } = finish(contest, 'regular');
    expect([report.gap, report.main.id]).toEqual([
      expect.stringMatching(/^[\d.]+ s behind your rival$/),
      'same-seed',
    ]);
    expect(choose(report, 'retry').round).toMatchObject({ known: false });
    expect(contest.round().rival).toBeUndefined();
  });

  test('is offered on the title as the best run, and gives way to a run that beats it', () => {
    const venue = openVenue();
    const slow = finish(classic(venue), 'regular');
    const contest = classic(openVenue(venue.items));
    choose(contest.intro(), 'rival');
    expect(contest.round().rival.score).toBe(slow.score);
    const quick = finish(contest, 'expert');
    expect(quick.report.gap).toMatch(/^You beat your rival by [\d.]+ s$/);
    expect(contest.round().rival.score).toBe(quick.score);
    choose(contest.intro(), 'rival');
    expect(contest.round().rival).toBeUndefined();
  });

  test('in a time trial is the best on the track, not the last run', () => {
    const contest = new FreePlay(openVenue(), KART, { mode: 'time-trial' });
    const best = finish(contest, 'expert');
    const last = finish(contest, 'novice', choose(best.report, 'retry').round);
    expect(last.score).toBeGreaterThan(best.score);
    expect(choose(last.report, 'same-seed').round.rival.score).toBe(best.score);
  });

  test('is left alone by a run that does not race it, and follows a change of speed', () => {
    const venue = openVenue();
    const contest = classic(venue);
    const { round } = choose(finish(contest, 'expert').report, 'same-seed');
    choose(finish(classic(venue, 7), 'regular').report, 'retry');
    const restart = contest.restart(round);
    venue.store.set('speed', 80);
    expect(restart.choose().round).toMatchObject({
      setup: round.setup,
      speed: 80,
      rival: { score: round.rival.score },
    });
    expect(contest.intro().target.label).toBe('Your rival');
  });

  test('is named by Restart, which says that the run begins again', () => {
    const contest = classic(openVenue());
    expect(contest.restart(contest.round()).label).toBe('New run from the start');
    const { round } = choose(finish(contest, 'expert').report, 'same-seed');
    expect(contest.restart(round).label).toBe('Same run from the start');
  });
});

describe('an unfinished run', () => {
  function leaveAt(venue, tick) {
    const contest = new FreePlay(venue, SPEEDWAY, { mode: 'race' });
    const round = contest.round();
    const played = play(round, 'expert', tick);
    contest.keep(round, played, true);
    return played;
  }

  test('is rebuilt to the same tick after a reload, from any mode, and is offered only once', () => {
    const venue = openVenue();
    const left = leaveAt(venue, 1500);
    const reloaded = openVenue(venue.items);
    const contest = new FreePlay(reloaded, SPEEDWAY, { mode: 'endless' });
    const { round } = choose(contest.intro(), 'resume-run');
    expect(hashState(play(round, undefined, 0).run.state)).toBe(hashState(left.run.state));

    const { score, report } = finish(contest, 'expert', round);
    expect(reloaded.store.save.records['speedway/race/-/100']).toMatchObject([{ score }]);
    expect(report.isNewBest).toBe(true);
    expect(idsOf(contest.intro().extras)).not.toContain('resume-run');
  });

  test('of a kart that is not home is no record, and its seat is still the one in hand', () => {
    const venue = openVenue();
    const contest = new FreePlay(venue, KART, { mode: 'race', seed: 1 });
    const round = contest.round();
    const moved = { ...round, setup: { ...round.setup, seats: round.setup.seats.toReversed() } };
    contest.keep(moved, play(moved, 'expert', 900), true);
    expect(venue.store.save.records).toEqual({});
    expect([...choose(contest.intro(), 'resume-run').round.party.keys()]).toEqual([3]);
  });

  test('that was a best when it was left keeps its score and its run', () => {
    const venue = openVenue();
    const { run } = leaveAt(venue, 1500);
    leaveAt(venue, 10);
    const [entry] = venue.store.save.records['speedway/race/-/100'];
    expect(entry.score).toBe(run.score);
    expect(venue.store.runs.recordRun('speedway/race/-/100', entry).ticks).toBe(1500);
  });
});
